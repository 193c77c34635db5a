"""Telling speech from the room's own noise, by loudness."""

from collections import deque
from math import inf

import numpy as np

from gamemaster.sound import HEARING_RATE, Samples

TICK = 0.04  # seconds: audio is judged in pieces of this length
TICK_SAMPLES = round(TICK * HEARING_RATE)

# Levels are in decibels.
_SILENCE = -80.0
_RISE_TO_OPEN = 6.5  # above the room's noise
_RISE_TO_STAY = 4.5
_FALL_TO_CLOSE = 22.0  # this far below the speaker's own peak is the room ringing, or someone further off
_PEAK_DECAY = 6 * TICK
_SYLLABLE = 3  # ticks; the clink of a dish is shorter
_STEADY = 4.5  # a sound that stays within this for long enough is a noise
_SWELL_LASTS = round(0.64 / TICK)  # long enough for one that is too faint to open the gate
_TAP_LASTS = round(1.6 / TICK)  # and for a louder one, since a drawn-out word can stay level for a second
_MEMORY = round(8 / TICK)
_NOISE_QUANTILE = 0.25  # even a lively table is between words for this much of the time

_VOWELS = slice(round(100 * TICK), round(1200 * TICK))  # hum lies below them, and dishes above
_WINDOW = np.hamming(TICK_SAMPLES).astype(np.float32)
_FULL_SCALE = TICK_SAMPLES * float(_WINDOW @ _WINDOW) / 2


def loudness(tick: Samples) -> float:
    band = np.fft.rfft(tick * _WINDOW)[_VOWELS]
    return max(_SILENCE, 10 * float(np.log10(np.vdot(band, band).real / _FULL_SCALE + 1e-12)))


class Gate:
    def __init__(self) -> None:
        self.noise = _SILENCE
        self._room = deque([_SILENCE] * _SYLLABLE, maxlen=_MEMORY)  # speech can come with the first sample
        self._latest = deque([_SILENCE] * _SYLLABLE, maxlen=_SYLLABLE)
        self._lately: deque[float] = deque(maxlen=_TAP_LASTS)
        self._peak = _SILENCE

    def follow(self, tick: Samples) -> None:
        self._latest.append(loudness(tick))
        self._peak = max(self.level, self._peak - _PEAK_DECAY)
        self._learn(self._latest[-1])

    @property
    def level(self) -> float:
        """The loudness that has lasted for a syllable."""
        return min(self._latest)

    @property
    def stirring(self) -> bool:
        """A sound has begun that may turn out to be speech."""
        return self._latest[-1] > self._bar(_RISE_TO_OPEN)

    @property
    def opens(self) -> bool:
        return self.level > self._bar(_RISE_TO_OPEN)

    @property
    def stays_open(self) -> bool:
        return self._latest[-1] > self._bar(_RISE_TO_STAY)

    def _learn(self, level: float) -> None:
        self._room.append(level)
        self._lately.append(level)
        self._start_anew_if_steady(_TAP_LASTS, inf)
        self._start_anew_if_steady(_SWELL_LASTS, _RISE_TO_OPEN)
        self.noise = _quantile(sorted(self._room), _NOISE_QUANTILE)

    def _start_anew_if_steady(self, ticks: int, most_rise: float) -> None:
        """The room has grown louder, so its earlier levels no longer count."""
        moment = sorted(list(self._lately)[-ticks:])
        low, high = _quantile(moment, 0.1), _quantile(moment, 0.8)
        if len(moment) == ticks and high - low < _STEADY and 1 < low - self.noise < most_rise:
            self._room = deque(moment, maxlen=_MEMORY)

    def _bar(self, rise: float) -> float:
        return max(self.noise + rise, self._peak - _FALL_TO_CLOSE)


def _quantile(ordered: list[float], share: float) -> float:
    return ordered[int(len(ordered) * share)]
