"""How much a sound is like what the loudspeaker played.

Spectra are compared, not waveforms, since a canceller and a small loudspeaker both change the waveform of an
echo. They leave its pitch and its vowels.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gamemaster.sound import HEARING_RATE, Samples

_FRAME = 0.08  # seconds: long enough to part the harmonics of a low voice
_HOP = round(0.02 * HEARING_RATE)
_WINDOW = np.hanning(round(_FRAME * HEARING_RATE)).astype(np.float32)
_SPEECH = slice(round(100 * _FRAME), round(3500 * _FRAME))
_RINGING = 0.64  # of the power that a room keeps from one hop to the next


def likeness(sound: Samples, played: Samples) -> float:
    """The best correlation, up to 1, between the sound and any piece of what was played, which is longer."""
    echo = _power(played)
    for at in range(1, len(echo)):
        echo[at] += _RINGING * echo[at - 1]
    heard = np.sqrt(_power(sound)).ravel()
    pieces = sliding_window_view(np.sqrt(echo).ravel(), len(heard))[:: echo.shape[1]]
    heard, pieces = heard - heard.mean(), pieces - pieces.mean(axis=1, keepdims=True)
    energies = np.sum(pieces**2, axis=1)
    # A piece that is all but silent has no echo, whatever its shape.
    scales = np.sqrt((energies + energies.max() / 1000) * (heard @ heard))
    return float(np.max(pieces @ heard / scales)) if scales.all() else 0.0


def _power(samples: Samples) -> Samples:
    frames = sliding_window_view(np.pad(samples, (0, max(0, len(_WINDOW) - len(samples)))), len(_WINDOW))
    return np.asarray(np.abs(np.fft.rfft(frames[::_HOP] * _WINDOW)[:, _SPEECH]) ** 2)
