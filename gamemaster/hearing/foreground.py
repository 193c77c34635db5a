"""Finds where a player speaks over a neighbour's talk, from the level, onset and voice.

It also tells whether there is a neighbour at all, or only players who take turns.
It is a small recurrent network, which `scripts/training` trains. It knows no words of any language.
"""

import numpy as np

from gamemaster.hearing.gate import TICK, TICK_SAMPLES
from gamemaster.hearing.weights import Weights, sigmoid
from gamemaster.sound import Samples

WEIGHTS = Weights("foreground")
HINDSIGHT = 16  # ticks that each step judges anew: an onset is clearest once the voice has been heard
LAYERS, WIDTH = 2, 128

_HOP = TICK_SAMPLES // 2
_WINDOW = np.hanning(TICK_SAMPLES).astype(np.float32)
# The first bin of each band. The low ones are narrow enough to part the harmonics of two voices.
_BANDS = np.concatenate([np.arange(3, 40), np.geomspace(40, 290, 35).round()]).astype(int)
_MEMORY = round(12 / TICK)
_FLOOR = 1e-6

FEATURES = 2 * len(_BANDS) + 2


class Spectra:
    """The network's input: each tick's spectrum, against the loudness that has been usual at the table."""

    def __init__(self) -> None:
        self._tail = np.zeros(_HOP, np.float32)
        self._usual = np.zeros(2)  # the mean of the power, and of its logarithm
        self._ticks = 0

    def of(self, samples: Samples) -> Samples:
        """One row for each tick of the samples, which follow on from the last."""
        halves = np.concatenate([self._tail, samples]).reshape(-1, _HOP)
        self._tail = halves[-1]
        bins = np.abs(np.fft.rfft(np.hstack([halves[:-1], halves[1:]]) * _WINDOW)) ** 2
        bands = np.add.reduceat(bins, _BANDS, axis=1).reshape(-1, 2 * len(_BANDS)) + _FLOOR
        rows = np.empty((len(bands), FEATURES), np.float32)
        for row, power, mean in zip(rows, np.log(bands), bands.mean(axis=1), strict=True):
            self._ticks += 1
            self._usual += ((mean, np.log(mean)) - self._usual) / min(self._ticks, _MEMORY)
            usual = np.log(self._usual[0])
            row[:-2], row[-2:] = power - usual, (np.log(mean) - usual, self._usual[1] - usual)
        return np.asarray(rows.clip(-12) / 3 + 1)


class Foreground:
    def __init__(self) -> None:
        self.neighbour = 0.0  # the chance that somebody is talking on beneath the players
        self._spectra = Spectra()
        self._states = np.zeros((LAYERS, 2, WIDTH), np.float32)

    def follow(self, tick: Samples) -> Samples:
        """The chance that a player is speaking, in each of the last ticks up to this one."""
        signal = np.maximum(WEIGHTS.linear("input", self._spectra.of(tick)[0]), 0)
        for layer, (output, cell) in enumerate(self._states):  # an LSTM
            gates = WEIGHTS.linear(f"memory{layer}", np.concatenate([signal, output])).reshape(4, -1)
            take, keep, _, give = sigmoid(gates)
            cell[:] = keep * cell + take * np.tanh(gates[2])
            signal = output[:] = give * np.tanh(cell)
        chances = sigmoid(WEIGHTS.linear("output", signal))
        self.neighbour = float(chances[HINDSIGHT])
        return chances[:HINDSIGHT]
