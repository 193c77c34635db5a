"""Telling speech from the room's own noise, by loudness."""

from collections import deque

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
_STEADY = 4.5  # a voice can stay within this for a second, and only a noise for a whole moment
_MOMENT = round(1.6 / TICK)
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
        self._moment: deque[float] = deque(maxlen=_MOMENT)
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
        self._moment.append(level)
        moment = sorted(self._moment)
        low, high = _quantile(moment, 0.1), _quantile(moment, 0.8)
        if len(moment) == _MOMENT and high - low < _STEADY and low > self.noise + 1:
            self._room = deque(moment, maxlen=_MEMORY)  # a tap has been turned on
        self.noise = _quantile(sorted(self._room), _NOISE_QUANTILE)

    def _bar(self, rise: float) -> float:
        return max(self.noise + rise, self._peak - _FALL_TO_CLOSE)


def _quantile(ordered: list[float], share: float) -> float:
    return ordered[int(len(ordered) * share)]
