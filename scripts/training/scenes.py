"""Minutes at made-up tables, where players take turns, or speak over a neighbour, babble or dishes."""

from math import ceil, nan
from typing import NamedTuple

import numpy as np

from gamemaster.hearing.gate import TICK, TICK_SAMPLES
from gamemaster.sound import Samples
from scripts.training.sounds import LENGTH, TICKS, Sounds, add, audible_ticks

_COMMA = round(0.36 / TICK)  # a shorter pause is part of the speech
_KINDS = {"neighbour": 0.5, "babble": 0.1, "dishes": 0.15, "turns": 0.25}
# The range of the noise's decibels, and the chance that it is babble and not dishes
_NOISE = {
    "neighbour": ((-45, -14), 0.4),
    "babble": ((-15, -5), 1.0),
    "dishes": ((-35, -8), 0.0),
    "turns": ((-35, -8), 0.25),
}
_WHOLE_SENTENCES = 0.2  # of what players say. The rest is cut to a word or a phrase


class Scene(NamedTuple):
    sound: Samples
    speaking: Samples  # for each tick, whether a player is. It is nan where everybody is a player
    neighbour: Samples  # and whether somebody talks on beneath the players


def draw_scene(sounds: Sounds) -> Scene:
    """One kind of table that turns into another, so that a network learns to change its mind."""
    seats, turn = [sounds.seat() for _ in range(4)], sounds.chance.integers(TICKS)
    first, second = (_one_kind(sounds, seats) for _ in range(2))
    sound, *labels = (
        np.concatenate([before[:at], after[at:]], dtype=np.float32)
        for before, after, at in zip(first, second, (turn * TICK_SAMPLES, turn, turn), strict=True)
    )
    return Scene(sound * sounds.gain(-45, -15), *labels)


def _one_kind(sounds: Sounds, seats: list[Samples]) -> Scene:
    chance = sounds.chance
    kind = chance.choice(list(_KINDS), p=list(_KINDS.values()))
    if kind == "turns":
        sound, speaking = _players(sounds, seats, (0.05, chance.choice([0.6, 1, 2])), whole=0.8)
        speaking[:] = nan
    else:
        sound, speaking = _players(sounds, seats, (0.8, chance.choice([2.5, 4, 8, 14])), _WHOLE_SENTENCES)
    if kind == "neighbour":
        sound += sounds.talk(seats, breath=chance.choice([0.05, 0.1, 0.3])) * sounds.gain(-9, -4)
    decibels, babbles = _NOISE[kind]
    noise = sounds.shaped(sounds.babble) if chance.random() < babbles else sounds.clatter()
    sound += np.resize(np.roll(noise, chance.integers(len(noise))), LENGTH) * sounds.gain(*decibels)
    return Scene(sound, speaking, np.full(TICKS, kind == "neighbour", np.float32))


def _players(
    sounds: Sounds, seats: list[Samples], gaps: tuple[float, float], whole: float
) -> tuple[Samples, Samples]:
    sound, speaking, at = np.zeros(LENGTH, np.float32), np.zeros(TICKS, np.float32), 0
    while True:
        at += round(sounds.chance.uniform(*gaps) / TICK)
        speech = sounds.clip() if sounds.chance.random() < whole else sounds.phrase()
        audible, ticks = audible_ticks(speech), ceil(len(speech) / TICK_SAMPLES)
        if at + ticks > TICKS:
            return sound, speaking
        add(sound, sounds.in_room(speech, seats) * sounds.gain(-4.5, 4.5), at * TICK_SAMPLES)
        for run in np.split(audible, np.flatnonzero(np.diff(audible) > _COMMA) + 1):
            speaking[at + run[0] : at + run[-1] + 1] = 1
        at += ticks
