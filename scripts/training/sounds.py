"""Draws the parts of a made-up table: speech, seats and noise.

Players and neighbours are drawn from the same voices, so that no kind of voice comes to mean either.
"""

from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve, lfilter

from gamemaster.hearing.gate import TICK, TICK_SAMPLES
from gamemaster.sound import HEARING_RATE, Samples, Sound
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.recipes import Recipe
from scripts.hearing_benchmark.rooms import dishes, seat

TICKS = round(64 / TICK)  # in a stretch of talk
LENGTH = TICKS * TICK_SAMPLES

_SPEEDS = (0.85, 0.93, 1.0, 1.08, 1.18)
_CLATTER = 2**18  # samples
_AUDIBLE = 0.003  # of the power of the loudest tick


class Sounds:
    def __init__(self, recordings: Path, sentences: int) -> None:
        """Real people and the practice recipe's voices are drawn from equally often, if there are both."""
        real = [_trimmed(read_audio(path)) for path in sorted(recordings.rglob("*.ogg"))]
        paths = {clip.path for session in Recipe("practice", sentences).sessions() for clip in session.clips}
        self._kinds = [
            [
                Sound(clip, round(HEARING_RATE * speed)).at_rate(HEARING_RATE)
                for clip in kind
                for speed in _SPEEDS
            ]
            for kind in (real, [read_audio(path) for path in sorted(paths)])
            if kind
        ]
        self.chance = np.random.default_rng(0)
        self.dishes = levelled(dishes(self.chance))
        self.babble = levelled(sum(self.talk([self.seat()]) for _ in range(10)))

    def clip(self) -> Samples:
        kind = self._kinds[self.chance.integers(len(self._kinds))]
        return kind[self.chance.integers(len(kind))]

    def phrase(self) -> Samples:
        """A clip, cut at a dip to the length of a word or a sentence."""
        clip = self.clip()
        power, shortest = _power(clip), self.chance.choice([7, 7, 12, 20, 30, 45, 70])
        if len(power) <= shortest + 8:
            return clip
        return clip[: (shortest + 1 + power[shortest : shortest + 8].argmin()) * TICK_SAMPLES]

    def talk(self, seats: list[Samples], breath: float = 0.1) -> Samples:
        """`breath` is the mean of the seconds between two sentences."""
        sound, at = np.zeros(LENGTH, np.float32), 0
        while at < LENGTH:
            speech = self.clip()
            add(sound, self.in_room(speech, seats) * self.gain(-1, 1), at)
            at += len(speech) + round(self.chance.exponential(breath) * HEARING_RATE)
        return sound

    def seat(self) -> Samples:
        response = seat(self.chance.uniform(0.12, 0.65), self.chance.uniform(-6, 14), self.chance)
        # Early reflections, which colour a voice as a table top and walls do
        reflections = self.chance.integers(20, 500, 8)
        response[reflections] += response[0] * self.chance.normal(0, 0.25, len(reflections))
        return response.astype(np.float32)

    def in_room(self, speech: Samples, seats: list[Samples]) -> Samples:
        rung = fftconvolve(speech, self.coloured(seats[self.chance.integers(len(seats))]))
        return rung / np.sqrt(np.mean(rung[: len(speech)] ** 2))

    def coloured(self, sound: Samples) -> Samples:
        zeros, poles = ([1, *self.chance.uniform(-0.45, 0.45, 2)] for _ in range(2))
        return levelled(lfilter(zeros, poles, sound))

    def shaped(self, noise: Samples) -> Samples:
        """With a tilt and bumps of its own, as from any tap, fan or next room."""
        bins = np.fft.rfft(noise)
        octaves = np.log2(np.linspace(100, HEARING_RATE / 2, len(bins)))
        knots = self.chance.normal(0, 4, 8) + np.arange(8) * self.chance.uniform(-4, 1)
        decibels = np.interp(octaves, np.linspace(octaves[0], octaves[-1], len(knots)), knots)
        return levelled(np.fft.irfft(bins * 10 ** (decibels / 20)))

    def clatter(self) -> Samples:
        """A kitchen at work: dishes, and a few noises that each swell and fade at a pace of their own."""
        times = np.arange(_CLATTER) / HEARING_RATE
        sound = self.shaped(np.roll(self.dishes, self.chance.integers(len(self.dishes)))[:_CLATTER])
        for _ in range(self.chance.integers(4)):
            knots = np.arange(0, times[-1], self.chance.choice([0.06, 0.15, 0.5, 2]))
            decibels = np.interp(times, knots, self.chance.normal(0, self.chance.uniform(2, 8), len(knots)))
            noise = self.shaped(self.chance.standard_normal(_CLATTER)) * 10 ** (decibels / 20)
            sound += levelled(noise) * self.gain(-6, 8)
        return levelled(sound)

    def gain(self, lowest: float, highest: float) -> float:
        """Between so many decibels."""
        return float(10 ** (self.chance.uniform(lowest, highest) / 20))


def audible_ticks(speech: Samples) -> np.ndarray:
    return np.flatnonzero((power := _power(speech)) > _AUDIBLE * power.max())


def levelled(sound: Samples) -> Samples:
    return (sound / np.sqrt(np.mean(sound**2))).astype(np.float32)


def add(audio: Samples, sound: Samples, at: int) -> None:
    audio[at : at + len(sound)] += sound[: len(audio) - at]


def _trimmed(clip: Samples) -> Samples:
    audible = audible_ticks(clip)
    return clip[audible[0] * TICK_SAMPLES : (audible[-1] + 1) * TICK_SAMPLES]


def _power(sound: Samples) -> Samples:
    return np.mean(np.pad(sound, (0, -len(sound) % TICK_SAMPLES)).reshape(-1, TICK_SAMPLES) ** 2, axis=1)
