"""The chime that stops the clock, and the bell at zero."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from gamemaster.dialogue.cues import Signal
from gamemaster.sound import Samples, Sound
from gamemaster.voice.engine import PEAK

_RATE = 22_050
_GLASS = {1.0: 1.0, 2.0: 0.3}  # partials: multiple of the pitch, and strength
_BRASS = {1.0: 1.0, 2.4: 0.6, 3.9: 0.35, 5.4: 0.2}


@cache
def sound_of(signal: Signal) -> Sound:
    if signal is Signal.CHIME:
        strikes = [_strike(880, _GLASS, 0.12), _strike(1320, _GLASS, 0.28)]
    else:
        strikes = [_strike(660, _BRASS, seconds) for seconds in (0.3, 0.3, 1.0)]
    samples = np.concatenate(strikes)
    return Sound(samples * (PEAK / np.abs(samples).max()), _RATE)


def _strike(pitch: float, partials: Mapping[float, float], seconds: float) -> Samples:
    time = np.arange(int(seconds * _RATE)) / _RATE
    tone = sum(
        strength * np.sin(2 * np.pi * pitch * multiple * time) for multiple, strength in partials.items()
    )
    envelope = np.minimum(time / 0.003, 1) * (1 - time / seconds) ** 2  # no click at either end
    return (tone * envelope).astype(np.float32)
