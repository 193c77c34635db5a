"""The real network, on flite's synthetic voices in a simulated kitchen."""

import numpy as np
import pytest
import soundfile

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.game.pieces import Named
from gamemaster.hearing.listener import Speech
from gamemaster.hearing.voiceprints import model
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.networks import open_network
from gamemaster.sound import HEARING_RATE
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.rooms import room
from scripts.hearing_benchmark.voices import Voice
from scripts.voiceprint_benchmark.people import as_heard
from tests.hearing.voiceprints.stand_ins import MODEL, needs_model

pytestmark = needs_model

PLAYERS = {"Maria": Voice("flite", "slt"), "Peter": Voice("flite", "rms"), "Isaac": Voice("flite", "awb")}
STRANGER, HOST = Voice("flite", "kal16"), Voice("espeak", "en-us")


def said(voice, text):
    return as_heard(read_audio(voice.say(text)), 0, room("kitchen"), np.random.default_rng(0))


class Rectified:
    def __init__(self, path):
        self._network = open_network(path)
        self.get_inputs = self._network.get_inputs

    def run(self, *arguments):
        return [self._network.run(*arguments)[0].clip(0)]


@pytest.mark.parametrize("opener", [open_network, Rectified])
def test_short_answers_teach_it_who_accuses(opener, monkeypatch, request):
    monkeypatch.setattr(model, "open_network", opener)
    namer = Namer(network := model.VoiceprintModel(MODEL))
    for player, voice in PLAYERS.items():
        for answer in (f"I'm {player}.", "Show me.", "I'm done."):
            namer.learn_from(said(voice, answer), player)
    voices = (*PLAYERS.values(), STRANGER, HOST)
    accusations = [Speech(Heard(Intent.ACCUSE), said(each, "I accuse Grandpa."), False) for each in voices]
    maria, *others = (namer.name(each, list(map(Named, PLAYERS))).by for each in accusations)
    assert others == ["Peter", "Isaac", None, None]
    assert maria in ("Maria", None)
    if network.scale < 1:
        request.applymarker(pytest.mark.xfail(strict=True, reason="a rectified copy is not sure of her"))
    assert maria == "Maria"


def test_hear_says_who_spoke(gamemaster, vosk_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_VOICEPRINT_MODEL", str(MODEL))
    for player, voice in PLAYERS.items():
        learnt = said(voice, "We went down to the harbour before breakfast.")
        soundfile.write(tmp_path / f"{player}.wav", learnt, HEARING_RATE)
    spoken = [read_audio(voice.say("I am the spy.")) for voice in (*PLAYERS.values(), STRANGER)]
    soundfile.write(
        tmp_path / "a.wav", np.concatenate([np.pad(each, HEARING_RATE) for each in spoken]), HEARING_RATE
    )
    options = ("hear", "--expect", "talk", "--players", "Maria,Peter,Isaac,Zoe", "--model", vosk_folder)
    outcome = gamemaster(*options, "--voiceprints", tmp_path, tmp_path / "a.wav")
    assert [(line["intent"], line["by"]) for line in outcome.events] == [
        ("spy", by) for by in (*PLAYERS, None)
    ]
    assert "has no Zoe.wav" in outcome.err
