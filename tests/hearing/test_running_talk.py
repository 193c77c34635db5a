"""An interrupt has to sound more like one in running talk than after a silence."""

from dataclasses import replace
from math import inf

import pytest

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.candidates import by_templates
from gamemaster.hearing.running_talk import RunningTalk
from gamemaster.hearing.spotter import Spotter
from gamemaster.hearing.utterance import Span, Utterance
from gamemaster.hearing.vosk_recogniser import VoskDecoder
from tests.hearing.synthetic import at, meanings, speech
from tests.hearing.test_candidates import IN_PLAY, wording
from tests.hearing.test_interrupts import stopped_for

TALK = ("It was lovely and warm by the river.", 0.4, "We stayed there for most of the afternoon.")


def turn(start, end, level=-20.0):
    return Utterance(start, start, end, level, Span(start, end), amid_talk=False)


@pytest.mark.parametrize(
    ("before", "began"),
    [
        ([], 10),
        ([turn(2, 5), turn(6, 9)], 2),
        ([turn(1, 4), turn(6, 9)], 6),
        ([turn(2, 8)], 10),
        ([turn(2, 9, level=-35)], 10),
        ([turn(2, 9), turn(9.2, 9.6, level=-35)], 2),
    ],
    ids=["none", "turns", "an earlier break", "a break", "far off", "a murmur between turns"],
)
def test_talk_runs_back_to_its_last_break(before, began):
    talk = RunningTalk()
    for each in before:
        talk.add(each)
    assert talk.began(turn(10, 11)) == began


def test_a_voice_that_stands_out_is_no_part_of_the_talk():
    talk = RunningTalk()
    talk.add(turn(2, 9.9))
    assert talk.began(replace(turn(10, 11), busy=True)) == inf


@pytest.mark.parametrize(
    ("said", "chance", "transcript", "spotted", "in_talk"),
    [
        ("okay i accuse peter", 0.9, "okay i accuse peter", 0.0, True),
        ("okay i accuse peter", 0.5, "okay i accuse peter", 0.0, True),
        ("okay i accuse peter", 0.5, "okay i think peter", 0.0, False),
        ("okay i accuse peter", 0.5, "okay i think peter is the spy", 0.0, False),
        ("okay i accuse peter", 0.2, "okay i accuse peter", 0.0, False),
        ("okay i accuse peter", 0.2, "okay i accuse peter", 5.0, True),
        ("okay i'm the spy", 0.7, "okay i'm the spy", -2.6, False),
        ("okay i'm the spy", 1.0, "okay i'm the spy", -5.0, False),
        ("okay i'm the spy", 1.0, "okay i'm the spy", -4.0, True),
        ("okay i'm the spy", 0.5, "okay i'm the spy", None, False),
        ("okay i'm the spy", 0.7, "okay i'm the spy", None, True),
        ("okay i accuse you", 0.5, "okay i accuse you", 0.0, False),
        ("okay i accuse you", 0.9, "okay i accuse you", 0.0, True),
        ("game master i accuse peter", 0.2, "game master i accuse peter", 0.0, True),
    ],
)
def test_in_running_talk_plain_words_around_it_do_not_make_up_for_its_sound(
    said, chance, transcript, spotted, in_talk
):
    found, guesses = [by_templates(wording(said, chance), IN_PLAY)], [wording(transcript)]
    assert stopped_for(found, guesses, spotted, talk_began=0)
    assert bool(stopped_for(found, guesses, spotted, talk_began=-10)) is in_talk


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [("I accuse Peter.", (Intent.ACCUSE, "Peter")), ("Okay, I'm the spy.", (Intent.SPY, None))],
)
def test_a_clear_interrupt_needs_no_break(listener, sentence, expected):
    listener.listen_for(at(Expect.TALK))
    assert meanings(listener.feed(speech(*TALK, 0.4, sentence))) == [expected]


@pytest.mark.parametrize(("pause", "is_taken"), [(0.7, False), (2.0, True)])
def test_a_doubtful_one_does_even_if_the_turn_has_just_passed(listener, monkeypatch, pause, is_taken):
    monkeypatch.setattr(VoskDecoder, "trust", 0.35)
    monkeypatch.setattr(Spotter, "log_odds", lambda *_: 0.0)
    sound, talk = speech(*TALK, pause, "Okay, I accuse Peter."), len(speech(*TALK, 0.5)) - len(speech()) // 2
    heard = []
    for part in (sound[:talk], sound[talk:]):
        listener.listen_for(at(Expect.TALK))
        heard += listener.feed(part)
    assert ((Intent.ACCUSE, "Peter") in meanings(heard)) is is_taken
