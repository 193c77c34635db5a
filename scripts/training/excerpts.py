"""A player's phrase at a made-up table, as the microphone gets it and as it should sound."""

import numpy as np
from scipy.signal import fftconvolve

from gamemaster.sound import HEARING_RATE, Samples
from scripts.training.sounds import Sounds, add

LENGTH = 2 * HEARING_RATE

_LEVEL = 0.06
_EARLY, _FADE = 300, 250  # samples of a room's ringing that are kept, and in which the rest dies away
_TALKS = 60


class Excerpts:
    def __init__(self, sounds: Sounds, length: int = LENGTH) -> None:
        self._sounds, self._chance, self._length = sounds, sounds.chance, length
        self._talks = [sounds.talk([sounds.seat() for _ in range(4)]) for _ in range(_TALKS)]

    def draw(self) -> tuple[Samples, Samples]:
        heard, wanted = np.zeros((2, self._length), np.float32)
        at = round(self._chance.uniform(0.15, 0.6) * HEARING_RATE)
        speech, seat = self._speech()[: self._length - at], self._sounds.coloured(self._sounds.seat())
        early = seat * np.exp(-np.maximum(np.arange(len(seat)) - _EARLY, 0) / _FADE)
        rung = fftconvolve(speech, seat)
        level = np.sqrt(np.mean(rung[: len(speech)] ** 2))
        add(heard, rung / level, at)
        add(wanted, fftconvolve(speech, early) / level, at)
        return ((heard + self.background()) * _LEVEL).astype(np.float32), wanted * _LEVEL

    def _speech(self) -> Samples:
        """It may go on after a pause, or trail off, and is the player's all the same."""
        sounds, chance = self._sounds, self._chance
        speech = sounds.phrase() if chance.random() < 0.6 else sounds.clip()
        if len(speech) < HEARING_RATE and chance.random() < 0.25:
            pause = np.zeros(round(chance.uniform(0.05, 0.3) * HEARING_RATE))
            speech = np.concatenate([speech, pause, sounds.clip() * sounds.gain(-6, 3)])
        speech = speech[: self._length]
        return speech * np.linspace(1, sounds.gain(-10, 0) if chance.random() < 0.3 else 1, len(speech))

    def background(self) -> Samples:
        gain, kind = self._sounds.gain, self._chance.choice(3, p=(0.45, 0.2, 0.35))
        if kind == 0:
            noise = self._babble() if self._chance.choice(2) else self._dishes()
            return self._talk() * gain(-12, -1) + noise * gain(-45, -16)
        return self._babble() * gain(-16, -2) if kind == 1 else self._dishes() * gain(-30, -5)

    def _talk(self) -> Samples:
        return self._part(self._talks[self._chance.integers(_TALKS)])

    def _babble(self) -> Samples:
        guests = sum(self._talk() for _ in range(self._chance.integers(4, 14)))
        return self._sounds.shaped(guests + self._part(self._sounds.dishes) * self._sounds.gain(-25, 0))

    def _dishes(self) -> Samples:
        hiss = self._chance.standard_normal(self._length)
        return self._sounds.shaped(self._part(self._sounds.dishes) if self._chance.random() < 0.7 else hiss)

    def _part(self, sound: Samples) -> Samples:
        at = self._chance.integers(len(sound) - self._length)
        return sound[at : at + self._length]
