"""A small network's trained layers, which numpy applies."""

from functools import cached_property
from pathlib import Path

import numpy as np

from gamemaster.sound import Samples


class Weights:
    def __init__(self, name: str) -> None:
        self.path = Path(__file__).with_name(f"{name}.npz")

    def linear(self, layer: str, signal: Samples) -> Samples:
        return signal @ self._stored[f"{layer}.weight"].T + self._stored[f"{layer}.bias"]

    @cached_property
    def _stored(self) -> dict[str, Samples]:
        with np.load(self.path) as stored:
            return {name: stored[name].astype(np.float32) for name in stored}


def sigmoid(values: Samples) -> Samples:
    return np.asarray((np.tanh(values / 2) + 1) / 2)
