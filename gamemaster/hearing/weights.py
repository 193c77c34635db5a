"""A small network's trained layers, which numpy applies."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from gamemaster.sound import Samples


class Weights:
    def __init__(self, name: str) -> None:
        self.path = Path(__file__).with_name(f"{name}.npz")

    def linear(self, layer: str, signal: Samples) -> Samples:
        return signal @ self._stored[f"{layer}.weight"].T + self._stored[f"{layer}.bias"]

    def convolved(self, signal: Samples, reaches: Sequence[int]) -> Samples:
        """Through layers that each add what they find so many frames back, now, and so many ahead."""
        signal = self.linear("input", signal)
        for layer, reach in enumerate(reaches):
            active = np.pad(np.maximum(signal, 0), ((reach, reach), (0, 0)))
            before_now_and_after = np.hstack([active[at * reach :][: len(signal)] for at in range(3)])
            signal += self.linear(f"layers.{layer}", before_now_and_after)
        return self.linear("output", signal)

    @cached_property
    def _stored(self) -> dict[str, Samples]:
        with np.load(self.path) as stored:
            return {name: stored[name].astype(np.float32) for name in stored}


def sigmoid(values: Samples) -> Samples:
    return np.asarray((np.tanh(values / 2) + 1) / 2)
