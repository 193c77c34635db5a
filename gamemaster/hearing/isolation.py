"""Takes the room's noise, its ringing and a neighbour's talk out of a player's words.

It is a small convolutional network, which `scripts/training` trains. It knows no words of any language.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gamemaster.hearing.weights import Weights, sigmoid
from gamemaster.sound import Samples

WEIGHTS = Weights("isolation")
REACHES = (1, 2, 4, 8, 16, 1, 2, 4)  # frames that each layer looks back and ahead
LEAST_GAIN = 0.03

_HOP = 256
WINDOW = np.sqrt(np.hanning(2 * _HOP + 1)[:-1]).astype(np.float32)
# The first bin of each band. The low ones are narrow enough to part the harmonics of two voices.
_BANDS = np.concatenate([[0], np.arange(3, 40), np.geomspace(40, 240, 34).round()]).astype(int)
WIDTHS = np.diff([*_BANDS, _HOP + 1])
_SYLLABLE = 8  # frames
_FLOOR = 1e-7

BANDS = len(_BANDS)
FEATURES = 2 * BANDS


def isolated(samples: Samples) -> Samples:
    bins = spectrum(samples)
    gains = LEAST_GAIN + (1 - LEAST_GAIN) * sigmoid(WEIGHTS.convolved(features(band_powers(bins)), REACHES))
    halves = np.fft.irfft(bins * np.repeat(gains, WIDTHS, axis=1)) * WINDOW
    return (halves[1:, :_HOP] + halves[:-1, _HOP:]).ravel()[: len(samples)].astype(np.float32)


def spectrum(samples: Samples) -> np.ndarray:
    padded = np.pad(samples, (_HOP, _HOP + -len(samples) % _HOP))
    return np.fft.rfft(sliding_window_view(padded, len(WINDOW))[::_HOP] * WINDOW)


def band_powers(bins: np.ndarray) -> Samples:
    return np.add.reduceat(np.abs(bins) ** 2, _BANDS, axis=1).astype(np.float32)


def loudest(powers: Samples) -> float:
    """The power that lasts for a syllable, which the clink of a dish does not."""
    frames = np.pad(powers.mean(axis=1), (0, _SYLLABLE), "edge")
    return float(np.median(sliding_window_view(frames, _SYLLABLE), axis=1).max()) + 1e-12


def features(powers: Samples) -> Samples:
    """Each band against the loudest syllable, and against its own usual noise."""
    levels = np.log(powers / loudest(powers) + _FLOOR) / 4
    return np.hstack([levels + 1.5, levels - np.quantile(levels, 0.2, axis=0)], dtype=np.float32)
