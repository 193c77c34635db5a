"""python -m scripts.training.isolation RECORDINGS: a folder of real people's sentences.

The network first learns to give back the player's spectrum. Then it learns to make Vosk hear the same phones
as in the player's voice alone, which is what counts.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import kl_div

from gamemaster.hearing import isolation
from gamemaster.hearing.acoustic_model import AcousticModel
from scripts.hearing_benchmark.__main__ import TEST_MODEL
from scripts.training.cepstra import cepstra
from scripts.training.convolutions import Convolutions
from scripts.training.descent import descend
from scripts.training.excerpts import LENGTH, Excerpts
from scripts.training.sounds import Sounds

WIDTH = 128
_AS_HEARD = 0.15  # loudness goes with about this power of the power
_HISS = 1e-4  # a recogniser has never met perfect silence


class Network(Convolutions):
    def __init__(self) -> None:
        super().__init__(isolation.FEATURES, WIDTH, isolation.BANDS, isolation.REACHES)

    def forward(self, features: Tensor) -> Tensor:
        return isolation.LEAST_GAIN + (1 - isolation.LEAST_GAIN) * super().forward(features).sigmoid()


def learn_spectra(network: Network, excerpts: Excerpts, steps: int) -> None:
    def examples() -> Iterator[tuple[np.ndarray, ...]]:
        for _ in range(3 * steps):
            heard, wanted = (isolation.band_powers(isolation.spectrum(each)) for each in excerpts.draw())
            level = isolation.loudest(heard)
            yield isolation.features(heard), heard / level, wanted / level

    features, heard, wanted = map(_stacked, zip(*examples(), strict=True))

    def loss() -> Tensor:
        batch = torch.randint(len(features), (16,))
        given = network(features[batch]) ** 2 * heard[batch]
        error = (given + 1e-5) ** _AS_HEARD - (wanted[batch] + 1e-5) ** _AS_HEARD
        return 100 * (error**2 * (1 + (error < 0))).mean()  # lost speech is worse than noise left in

    descend(network, loss, steps, 2e-3)


def learn_phones(network: Network, excerpts: Excerpts, vosk: AcousticModel, steps: int) -> None:
    def log_chances(samples: Tensor) -> Tensor:
        return vosk.phone_scores(cepstra(samples)).log_softmax(2)

    def loss() -> Tensor:
        heard, alone = zip(*(excerpts.draw() for _ in range(8)), strict=True)
        bins = [isolation.spectrum(each) for each in heard]
        gains = network(_stacked([isolation.features(isolation.band_powers(each)) for each in bins]))
        kept = _stacked(bins) * gains.repeat_interleave(torch.tensor(isolation.WIDTHS), 2)
        early, late = (torch.fft.irfft(kept) * torch.tensor(isolation.WINDOW)).chunk(2, 2)
        given = log_chances((early[:, 1:] + late[:, :-1]).flatten(1)[:, :LENGTH])
        wanted = log_chances(_stacked(alone) + _HISS * torch.randn(len(alone), LENGTH))
        return kl_div(given.flatten(0, 1), wanted.flatten(0, 1), reduction="batchmean", log_target=True)

    descend(network, loss, steps, 7e-4)


def _stacked(arrays: list[np.ndarray] | tuple[np.ndarray, ...]) -> Tensor:
    stack = torch.from_numpy(np.stack(arrays))
    return stack.cfloat() if stack.is_complex() else stack.float()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, help="searched for .ogg files, each of one speaker")
    parser.add_argument("--model", type=Path, default=TEST_MODEL)
    parser.add_argument("--steps", type=int, nargs=2, default=(3000, 3500), metavar=("SPECTRA", "PHONES"))
    parser.add_argument("--to", type=Path, default=isolation.WEIGHTS.path)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # the chances of unlikely phones would slow every product
    network, excerpts = Network(), Excerpts(Sounds(options.recordings, sentences=100))
    learn_spectra(network, excerpts, options.steps[0])
    learn_phones(
        network, excerpts, AcousticModel(options.model / "am" / "final.mdl", torch), options.steps[1]
    )
    network.save(options.to)


if __name__ == "__main__":
    main()
