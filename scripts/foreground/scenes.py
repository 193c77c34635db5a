"""Minutes at made-up tables, where players speak over a neighbour, babble or dishes.

Players and neighbours are drawn from the same voices, so that no kind of voice comes to mean either.
"""

from collections.abc import Sequence

import numpy as np
from scipy.signal import fftconvolve, lfilter

from gamemaster.hearing.gate import TICK, TICK_SAMPLES
from gamemaster.sound import HEARING_RATE, Samples, Sound
from scripts.hearing_benchmark.rooms import dishes, seat

TICKS = round(64 / TICK)

_LENGTH = TICKS * TICK_SAMPLES
_SPEEDS = (0.85, 0.93, 1.0, 1.08, 1.18)
_AUDIBLE = 0.003  # of the power of the loudest tick
_COMMA = round(0.36 / TICK)  # a shorter pause is part of the speech


class Scenes:
    def __init__(self, kinds_of_speech: Sequence[Sequence[Samples]]) -> None:
        """Each kind is drawn from equally often, however many clips it has."""
        self._chance = np.random.default_rng(0)
        self._kinds = [
            [
                Sound(clip, round(HEARING_RATE * speed)).at_rate(HEARING_RATE)
                for clip in kind
                for speed in _SPEEDS
            ]
            for kind in kinds_of_speech
        ]
        self._dishes = _level(dishes(self._chance))
        self._babble = _level(sum(self._talk([self._seat()]) for _ in range(10)))

    def draw(self) -> tuple[Samples, Samples]:
        """The sound, and for each tick whether a player is speaking."""
        chance = self._chance
        seats = [self._seat() for _ in range(4)]
        sound, speaking = self._players(seats)
        kind = chance.choice(["neighbour", "babble", "dishes"], p=(0.7, 0.15, 0.15))
        if kind == "neighbour":
            sound += self._talk(seats) * self._gain(-9, -4)
        noise = (
            self._dishes if kind == "dishes" or (kind == "neighbour" and chance.choice(2)) else self._babble
        )
        noise = np.resize(np.roll(noise, chance.integers(len(noise))), _LENGTH)
        below = {"neighbour": (-45, -16), "babble": (-15, -5), "dishes": (-45, -8)}[kind]
        sound += self._coloured(noise) * self._gain(*below)
        return (sound * self._gain(-45, -15)).astype(np.float32), speaking

    def _players(self, seats: list[Samples]) -> tuple[Samples, Samples]:
        sound, speaking, at = np.zeros(_LENGTH, np.float32), np.zeros(TICKS, np.float32), 0
        wait = self._chance.choice([2.5, 4, 8])
        while True:
            at += round(self._chance.uniform(0.8, wait) / TICK)
            speech = self._phrase()
            audible = np.flatnonzero((power := _power(speech)) > _AUDIBLE * power.max())
            if at + len(power) > TICKS:
                return sound, speaking
            _add(sound, self._in_room(speech, seats) * self._gain(-4.5, 4.5), at * TICK_SAMPLES)
            for run in np.split(audible, np.flatnonzero(np.diff(audible) > _COMMA) + 1):
                speaking[at + run[0] : at + run[-1] + 1] = 1
            at += len(power)

    def _phrase(self) -> Samples:
        """A clip, cut at a dip to the length of a word or a sentence."""
        clip = self._clip()
        power, shortest = _power(clip), self._chance.choice([7, 7, 12, 20, 30, 45, 70])
        if len(power) <= shortest + 8:
            return clip
        return clip[: (shortest + 1 + power[shortest : shortest + 8].argmin()) * TICK_SAMPLES]

    def _talk(self, seats: list[Samples]) -> Samples:
        sound, at = np.zeros(_LENGTH, np.float32), 0
        while at < _LENGTH:
            speech = self._clip()
            _add(sound, self._in_room(speech, seats) * self._gain(-1, 1), at)
            at += len(speech) + round(self._chance.exponential(0.1) * HEARING_RATE)
        return sound

    def _clip(self) -> Samples:
        kind = self._kinds[self._chance.integers(len(self._kinds))]
        return kind[self._chance.integers(len(kind))]

    def _seat(self) -> Samples:
        response = seat(self._chance.uniform(0.12, 0.65), self._chance.uniform(-6, 14), self._chance)
        # Early reflections, which colour a voice as a table top and walls do
        reflections = self._chance.integers(20, 500, 8)
        response[reflections] += response[0] * self._chance.normal(0, 0.25, len(reflections))
        return response.astype(np.float32)

    def _in_room(self, speech: Samples, seats: list[Samples]) -> Samples:
        rung = fftconvolve(speech, self._coloured(seats[self._chance.integers(len(seats))]))
        return rung / np.sqrt(np.mean(rung[: len(speech)] ** 2))

    def _coloured(self, sound: Samples) -> Samples:
        zeros, poles = ([1, *self._chance.uniform(-0.45, 0.45, 2)] for _ in range(2))
        return _level(lfilter(zeros, poles, sound))

    def _gain(self, lowest: float, highest: float) -> float:
        return float(10 ** (self._chance.uniform(lowest, highest) / 20))


def trimmed(clip: Samples) -> Samples:
    audible = np.flatnonzero((power := _power(clip)) > _AUDIBLE * power.max())
    return clip[audible[0] * TICK_SAMPLES : (audible[-1] + 1) * TICK_SAMPLES]


def _power(sound: Samples) -> Samples:
    return np.mean(np.pad(sound, (0, -len(sound) % TICK_SAMPLES)).reshape(-1, TICK_SAMPLES) ** 2, axis=1)


def _level(sound: Samples) -> Samples:
    return (sound / np.sqrt(np.mean(sound**2))).astype(np.float32)


def _add(audio: Samples, sound: Samples, at: int) -> None:
    audio[at : at + len(sound)] += sound[: len(audio) - at]
