"""How the segmenter tells a neighbour, players who take turns and far babble apart."""

from itertools import chain, repeat

import numpy as np
import pytest

from gamemaster.hearing.foreground import HINDSIGHT, Foreground
from gamemaster.hearing.gate import Gate
from gamemaster.hearing.segmenter import Segmenter
from gamemaster.sound import HEARING_RATE
from scripts.hearing_benchmark.rooms import room
from scripts.hearing_benchmark.takes import ticks
from tests.hearing.synthetic import spoken

LEAD_UP = 12  # seconds
LONG_SENTENCE = "Game master, could you please tell all of us how much time is left in this round?"


def utterances(place, sentence, voice="rms", decibels=0):
    """Those that end while it is said, or just after."""
    player = place.from_seat(0, spoken(sentence, voice), decibels)
    sound, segmenter, found = np.pad(player, (LEAD_UP * HEARING_RATE, HEARING_RATE)), Segmenter(), []
    for _, tick in ticks(sound + place.background[: len(sound)]):
        if segmenter.add(tick) is not None and segmenter.ended:
            found.append(segmenter.cut())
    return [each for each in found if LEAD_UP < each.end < LEAD_UP + len(player) / HEARING_RATE]


def gate_after(sound, place):
    gate, sound = Gate(), np.pad(sound, (LEAD_UP * HEARING_RATE, 0))
    for _, tick in ticks(sound + place.background[: len(sound)]):
        gate.follow(tick)
    return gate


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
@pytest.mark.parametrize("name", ["quiet", "kitchen"])
def test_no_part_of_one_long_sentence_is_taken_for_a_neighbour(name, voice):
    found = utterances(room(name), LONG_SENTENCE, voice)
    assert {(each.overlapped, each.background) for each in found} == {(False, False)}


def test_a_player_over_a_neighbour_is_found_within_the_talk():
    (found,) = (each for each in utterances(room("crosstalk"), "I accuse Peter.") if each.stands_out)
    assert found.player.start == pytest.approx(LEAD_UP, abs=0.2)


@pytest.mark.parametrize(("decibels", "faint"), [(0, False), (-8, True)])
def test_a_voice_no_louder_than_the_babble_is_faint(decibels, faint):
    assert {each.faint for each in utterances(room("party"), "Maria.", decibels=decibels)} == {faint}


@pytest.mark.parametrize(("before", "found"), [(0.1, False), (0.95, True)])
def test_a_middling_chance_of_a_neighbour_changes_nothing(monkeypatch, before, found):
    def follow(foreground, tick):
        chances = really_follow(foreground, tick)
        foreground.neighbour = next(neighbour)
        return chances

    really_follow, neighbour = Foreground.follow, chain([before], repeat(0.7))
    monkeypatch.setattr(Foreground, "follow", follow)
    assert any(each.overlapped for each in utterances(room("crosstalk"), "I accuse Peter.")) == found


def test_without_a_neighbour_a_pause_ends_an_utterance_whatever_the_network_says(monkeypatch):
    monkeypatch.setattr(Foreground, "follow", lambda *_: np.ones(HINDSIGHT, np.float32))
    (found,) = utterances(room("kitchen"), "Maria.")
    assert found.start == pytest.approx(LEAD_UP, abs=0.6)


@pytest.mark.parametrize("seconds", [0.7, 1.0, 1.2])
def test_a_drawn_out_word_is_not_taken_for_the_noise_of_the_room(seconds):
    times = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    assert gate_after(0.05 * np.sin(2 * np.pi * 220 * times), room("kitchen")).stays_open


def test_a_running_tap_is_the_noise_of_the_room_within_two_seconds():
    water = 0.05 * np.random.default_rng(0).standard_normal(2 * HEARING_RATE)
    assert not gate_after(water, room("quiet")).stays_open


def test_a_slight_swell_of_the_noise_does_not_hold_the_gate_open_for_a_second():
    place, since = room("quiet"), LEAD_UP * HEARING_RATE
    twice_as_loud = place.background[since : since + round(0.9 * HEARING_RATE)]
    assert not gate_after(twice_as_loud, place).stays_open
