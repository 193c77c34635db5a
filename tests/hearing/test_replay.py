"""`gamemaster hear` opens the same prompt as the game had."""

import json
import shlex
from dataclasses import replace

import pytest
import soundfile

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.recording import Recorder
from gamemaster.languages import load_language
from tests.hearing.synthetic import NAMES, RATE, at, speech

ON_PETER = replace(at(Expect.VOTE), also=frozenset({Intent.ALL_YES}), suspect="Peter")


@pytest.mark.parametrize(
    ("listening", "sentence", "meaning"),
    [
        (at(Expect.TALK), "I accuse Grandpa Joe.", ("accuse", "Grandpa Joe")),
        (replace(at(Expect.TALK), called=True), "How much time is left?", ("time", None)),
        (at(Expect.VOTE), "Go ahead.", ("yes", None)),
        (ON_PETER, "I think it is Peter.", ("yes", None)),
        (replace(at(Expect.PLAYER), also=frozenset({Intent.SAME})), "Same as Maria.", ("same", "Maria")),
    ],
)
def test_a_recording_replays_to_what_was_heard(
    vosk, vosk_folder, tmp_path, gamemaster, listening, sentence, meaning
):
    recorder = Recorder(tmp_path / "kept here")
    listener = Listener(vosk, load_language("en"), recorder)
    listener.listen_for(listening)
    listener.feed(speech(sentence))
    recorder.close()
    notes = tmp_path / "kept here" / f"0001-{listening.expect}.jsonl"
    command, noted = map(json.loads, notes.read_text().splitlines())
    replayed = gamemaster(*shlex.split(command["replay"])[1:], "--model", vosk_folder)
    assert (noted["intent"], noted["value"]) == meaning
    assert replayed.events == [noted | {"by": None}]


def test_a_vote_is_one_on_a_suspect_unless_it_is_told_otherwise(gamemaster, vosk_folder, tmp_path):
    soundfile.write(tmp_path / "a.wav", speech("We all agree.", 2, "Go ahead."), RATE)
    heard = gamemaster("hear", "--expect", "vote", "--model", vosk_folder, tmp_path / "a.wav")
    assert [line["intent"] for line in heard.events] == ["all_yes"]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [("--also", "yes,perhaps", "not a list of intents"), ("--suspect", "Ben", "not among --players")],
)
def test_a_prompt_that_cannot_be_is_refused(gamemaster, option, value, cause):
    assert cause in gamemaster("hear", "--expect", "vote", "--players", NAMES, option, value, "a.wav").refusal
