"""The form in which audio passes between the parts."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]  # mono, from -1 to 1

HEARING_RATE = 16_000
FULL_SCALE = 32_767  # of 16-bit samples


@dataclass(frozen=True)
class Sound:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at_rate(self, rate: int) -> Samples:
        resampled: Samples = soxr.resample(self.samples, self.rate, rate)
        return resampled


def as_integers(samples: Samples) -> NDArray[np.int16]:
    return np.array(samples.clip(-1, 1) * FULL_SCALE, np.int16)
