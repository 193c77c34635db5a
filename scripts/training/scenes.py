"""Minutes at made-up tables, where players speak over a neighbour, babble or dishes."""

from math import ceil

import numpy as np

from gamemaster.hearing.gate import TICK, TICK_SAMPLES
from gamemaster.sound import Samples
from scripts.training.sounds import LENGTH, TICKS, Sounds, add, audible_ticks

_COMMA = round(0.36 / TICK)  # a shorter pause is part of the speech


def draw_scene(sounds: Sounds) -> tuple[Samples, Samples]:
    """The sound, and for each tick whether a player is speaking."""
    chance = sounds.chance
    seats = [sounds.seat() for _ in range(4)]
    sound, speaking = _players(sounds, seats)
    kind = chance.choice(["neighbour", "babble", "dishes"], p=(0.7, 0.15, 0.15))
    if kind == "neighbour":
        sound += sounds.talk(seats) * sounds.gain(-9, -4)
    noise = sounds.dishes if kind == "dishes" or (kind == "neighbour" and chance.choice(2)) else sounds.babble
    noise = np.resize(np.roll(noise, chance.integers(len(noise))), LENGTH)
    below = {"neighbour": (-45, -16), "babble": (-15, -5), "dishes": (-45, -8)}[kind]
    sound += sounds.coloured(noise) * sounds.gain(*below)
    return (sound * sounds.gain(-45, -15)).astype(np.float32), speaking


def _players(sounds: Sounds, seats: list[Samples]) -> tuple[Samples, Samples]:
    sound, speaking, at = np.zeros(LENGTH, np.float32), np.zeros(TICKS, np.float32), 0
    wait = sounds.chance.choice([2.5, 4, 8])
    while True:
        at += round(sounds.chance.uniform(0.8, wait) / TICK)
        speech = sounds.phrase()
        audible, ticks = audible_ticks(speech), ceil(len(speech) / TICK_SAMPLES)
        if at + ticks > TICKS:
            return sound, speaking
        add(sound, sounds.in_room(speech, seats) * sounds.gain(-4.5, 4.5), at * TICK_SAMPLES)
        for run in np.split(audible, np.flatnonzero(np.diff(audible) > _COMMA) + 1):
            speaking[at + run[0] : at + run[-1] + 1] = 1
        at += ticks
