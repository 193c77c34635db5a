"""python -m scripts.training.foreground RECORDINGS: a folder of real people's sentences."""

import argparse
from pathlib import Path

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from torch.nn.functional import binary_cross_entropy_with_logits

from gamemaster.hearing.foreground import FEATURES, HINDSIGHT, LAYERS, WEIGHTS, WIDTH, Spectra
from scripts.training.descent import descend
from scripts.training.scenes import draw_scene
from scripts.training.sounds import TICKS, Sounds

BATCH = 32
STRETCH = 200  # ticks in each example

# The last output, for the neighbour, would otherwise count for little beside all the rest.
_WORTH = torch.tensor([1.0] * HINDSIGHT + [HINDSIGHT / 4])


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.input = torch.nn.Linear(FEATURES, WIDTH)
        self.memory = torch.nn.LSTM(WIDTH, WIDTH, LAYERS, batch_first=True)
        self.output = torch.nn.Linear(WIDTH, HINDSIGHT + 1)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return self.output(self.memory(self.input(features).relu())[0])

    def save(self, path: Path) -> None:
        """With each layer's two matrices side by side, as the game multiplies them."""
        stored = {name: value for name, value in self.state_dict().items() if "memory" not in name}
        for layer, (from_input, from_output, bias, other_bias) in enumerate(self.memory.all_weights):
            stored[f"memory{layer}.weight"] = torch.hstack([from_input, from_output])
            stored[f"memory{layer}.bias"] = bias + other_bias
        np.savez_compressed(path, **{name: value.detach().half().numpy() for name, value in stored.items()})


def examples(recordings: Path, count: int) -> tuple[torch.Tensor, torch.Tensor]:
    sounds = Sounds(recordings, sentences=64)
    features = torch.empty(count, TICKS, FEATURES, dtype=torch.half)
    labels = torch.empty(count, TICKS, HINDSIGHT + 1)
    for at in range(count):
        scene = draw_scene(sounds)
        lately = sliding_window_view(np.pad(scene.speaking, (HINDSIGHT - 1, 0)), HINDSIGHT)
        features[at] = torch.tensor(Spectra().of(scene.sound))
        labels[at] = torch.tensor(np.column_stack([lately, scene.neighbour]))
    return features, labels


def train(features: torch.Tensor, labels: torch.Tensor, steps: int) -> Network:
    network = Network()

    def loss() -> torch.Tensor:
        scenes = torch.randint(len(features), (BATCH, 1))
        ticks = torch.randint(TICKS - STRETCH, (BATCH, 1)) + torch.arange(STRETCH)
        with torch.autocast("cpu", torch.bfloat16):
            guessed = network(features[scenes, ticks].float())
        wanted = labels[scenes, ticks]
        worth = _WORTH * ~wanted.isnan()
        return binary_cross_entropy_with_logits(guessed.float(), wanted.nan_to_num(), worth)

    descend(network, loss, steps, 4e-3)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, help="searched for .ogg files, each of one speaker")
    parser.add_argument("--scenes", type=int, default=1500, help="of about a minute each")
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--to", type=Path, default=WEIGHTS.path)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    train(*examples(options.recordings, options.scenes), options.steps).save(options.to)


if __name__ == "__main__":
    main()
