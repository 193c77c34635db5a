"""The kind of network that isolation and the spotter both are. `Weights.convolved` runs it in the game."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import dropout, pad


class Convolutions(torch.nn.Module):
    def __init__(
        self, inputs: int, width: int, outputs: int, reaches: Sequence[int], dropped: float = 0
    ) -> None:
        super().__init__()
        self._reaches, self._dropped = reaches, dropped
        self.input = torch.nn.Linear(inputs, width)
        self.layers = torch.nn.ModuleList(torch.nn.Linear(3 * width, width) for _ in reaches)
        self.output = torch.nn.Linear(width, outputs)

    def forward(self, features: Tensor) -> Tensor:
        signal, frames = self.input(dropout(features, self._dropped)), features.shape[1]
        for layer, reach in zip(self.layers, self._reaches, strict=True):
            active = pad(dropout(signal.relu(), self._dropped / 2), (0, 0, reach, reach))
            signal = signal + layer(torch.cat([active.narrow(1, at * reach, frames) for at in range(3)], 2))
        return self.output(signal)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **{name: value.half().numpy() for name, value in self.state_dict().items()})
