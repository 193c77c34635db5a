"""The network that takes the room out of a player's words, with its committed weights."""

import numpy as np
import pytest

from gamemaster.hearing.isolation import isolated
from gamemaster.sound import HEARING_RATE
from tests.hearing.synthetic import spoken

LEAD_IN = HEARING_RATE // 2


def said(voice, text):
    samples = spoken(text, voice)
    return samples / samples.std() / 20


def decibels(signal, noise):
    return 20 * np.log10(signal.std() / noise.std())


@pytest.fixture(scope="module")
def player():
    return np.pad(said("rms", "I accuse Maria."), LEAD_IN)


@pytest.mark.parametrize("noise", ["hiss", "neighbour"])
def test_the_player_comes_out_further_above_the_room(player, noise):
    if noise == "hiss":
        room = np.random.default_rng(0).standard_normal(len(player)) / 40
    else:
        room = (
            np.resize(said("slt", "We only ever go there when the weather is warm enough."), len(player)) / 2
        )
    voice = isolated((player + room).astype(np.float32))
    kept = player * (voice @ player) / (player @ player)
    assert decibels(kept, voice - kept) > decibels(player, room) + 3


def test_how_loud_the_microphone_is_makes_no_difference(player):
    assert isolated(player / 50) * 50 == pytest.approx(isolated(player), abs=1e-3)


@pytest.mark.parametrize("length", [1, 255, 256, 257, 8000])
def test_silence_of_any_length_stays_silence_of_that_length(length):
    assert isolated(np.zeros(length, np.float32)).tolist() == [0] * length
