"""Telling speech from the room's own noise, by loudness."""

from collections import deque

import numpy as np

from gamemaster.sound import HEARING_RATE, Samples

TICK = 0.04  # seconds: audio is judged in pieces of this length
TICK_SAMPLES = round(TICK * HEARING_RATE)

G = dict(rise=6.0, stay=4.0, fall=22.0, lo=200, hi=2000, pct=0.25)

_WINDOW = np.hamming(TICK_SAMPLES).astype(np.float32)
_SILENCE = -80.0
_MEMORY = round(6 / TICK)


def loudness(tick: Samples) -> float:
    """Decibels in the band of vowels, which leaves out hum below and the clink of dishes above."""
    band = np.fft.rfft(tick * _WINDOW)[round(G["lo"] * TICK) : round(G["hi"] * TICK)]
    power = np.vdot(band, band).real * 5 / TICK_SAMPLES**2
    return max(_SILENCE, 10 * float(np.log10(power + 1e-12)))


class Gate:
    def __init__(self) -> None:
        self._levels = deque([_SILENCE] * 3, maxlen=_MEMORY)
        self._peak = _SILENCE
        self.floor = _SILENCE

    def learn(self, level: float) -> None:
        self._levels.append(level)
        self.floor = sorted(self._levels)[int(len(self._levels) * G["pct"])]

    def opens(self, level: float) -> bool:
        self._peak = level
        return level > self.floor + G["rise"]

    def stays_open(self, level: float) -> bool:
        """Far below the speaker's own peak is the room ringing, or someone further off."""
        self._peak = max(level, self._peak - 6 * TICK)
        return level > max(self.floor + G["stay"], self._peak - G["fall"])
