"""The second opinion on interrupts, with its committed weights, in a voice that it was not trained on."""

import numpy as np
import pytest

from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.seating import parse_players
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.spotter import spotter_for
from gamemaster.hearing.vosk_recogniser import VoskRecogniser
from gamemaster.languages import load_language
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.voices import Voice
from tests.hearing.synthetic import in_room


def in_the_kitchen(sentence, seconds_around=0.4):
    said = read_audio(Voice("steady", "en_US-ljspeech-medium").say(sentence))
    return in_room("kitchen", said, seconds_around, seconds_around)


@pytest.fixture(scope="module")
def spotter(vosk_folder):
    return spotter_for(vosk_folder / "am" / "final.mdl")


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Right, I'm the spy!", {Intent.SPY}),
        ("I am the spy, everybody.", {Intent.SPY}),
        ("Stop, I accuse Peter.", {Intent.ACCUSE}),
        ("I'd like to accuse Maria.", {Intent.ACCUSE}),
        ("I'm the shy one.", set()),
        ("I made this pie.", set()),
        ("I am not the spy.", set()),
        ("I choose Peter.", set()),
        ("I'll choose Maria.", set()),
        ("Excuse me, I accuse Peter.", {Intent.ACCUSE}),
        ("Basically, I'm the spy.", {Intent.SPY}),
        pytest.param(
            "Basically I'm the spy.",
            {Intent.SPY},
            marks=pytest.mark.xfail(strict=True, reason="with no pause, it runs on as a report does"),
        ),
    ],
)
def test_it_tells_an_interrupt_from_what_sounds_like_one(spotter, sentence, expected):
    sound, kinds = in_the_kitchen(sentence), (Intent.ACCUSE, Intent.SPY)
    assert {kind for kind in kinds if spotter.log_odds(sound, kind) > 0} == expected


@pytest.mark.parametrize("length", [1, 8000])
def test_silence_is_no_interrupt(spotter, length):
    assert spotter.log_odds(np.zeros(length, np.float32), Intent.SPY) < 0


def test_another_model_has_no_spotter(vosk_folder, tmp_path):
    other = tmp_path / "final.mdl"
    other.write_bytes((vosk_folder / "am" / "final.mdl").read_bytes() + b" ")
    assert spotter_for(other) is None


@pytest.mark.parametrize(
    ("sentence", "asked"),
    [("I'm the spy.", [Intent.SPY]), ("Accuse Peter.", [Intent.ACCUSE]), ("Let's vote on Peter.", [])],
)
def test_the_listener_asks_it_only_about_words_that_it_was_trained_on(
    vosk_folder, monkeypatch, sentence, asked
):
    recogniser, kinds = VoskRecogniser(vosk_folder), []
    monkeypatch.setattr(recogniser.spotter, "log_odds", lambda _, kind: kinds.append(kind) or 0.0)
    listener = Listener(recogniser, load_language("en"))
    listener.listen_for(Listening(Expect.TALK, parse_players("Maria,Peter,Lucy")))
    assert len(listener.feed(in_the_kitchen(sentence, seconds_around=2))) == 1
    assert kinds == asked
