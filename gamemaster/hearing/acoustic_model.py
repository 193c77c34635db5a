"""The network inside the small English Vosk model, read from Kaldi's `final.mdl`.

Vosk gives out only words. The spotter needs what the network made of the sounds, before any grammar.
The speaker's i-vector is left at zero, which is the average speaker.
"""

import struct
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np

from gamemaster.sound import Samples

MELS, LOWEST, HIGHEST = 40, 20, 7600  # as the model's `mfcc.conf` sets them

_LAYERS = range(2, 13)
_THINNED_AT, _THINNING = 5, 3  # from this layer on, only every third frame is needed
_BYPASS = 0.75


class AcousticModel:
    """Frames run along the last axis but one. `arrays` is numpy, or PyTorch where gradients are needed."""

    def __init__(self, file: Path, arrays: ModuleType = np) -> None:
        parts = file.read_bytes().split(b"<ComponentName> ")[1:]
        self._components = {part.split(b" ", 1)[0].decode(): part for part in parts}
        self._arrays = arrays
        self._array = cache(self._read_array)

    def bottleneck(self, cepstra: Samples) -> Samples:
        """The narrow layer at the top, for each 30 ms."""
        slope = self._at(cepstra, 1) - self._at(cepstra, -1)
        bend = self._at(cepstra, 2) + self._at(cepstra, -2) - 2 * cepstra
        signal = self._normalised("delta", self._arrays.concatenate([cepstra, slope, bend], -1))
        signal = self._normalised("tdnn1.batchnorm", self._affine("tdnn1.affine", signal).clip(0))
        for layer in _LAYERS:
            name, step = f"tdnnf{layer}", _THINNING if layer >= _THINNED_AT else 1
            signal = signal[..., ::step, :] if layer == _THINNED_AT else signal
            narrow = self._over_time(f"{name}.linear", signal, step)
            change = self._over_time(f"{name}.affine", narrow, step).clip(0)
            signal = self._normalised(f"{name}.batchnorm", change) + _BYPASS * signal
        return signal @ self._array("prefinal-l", "Params").T

    def phone_scores(self, cepstra: Samples) -> Samples:
        """The logits of each part of a phone, for each 30 ms."""
        top = self.bottleneck(cepstra)
        signal = self._normalised(
            "prefinal-xent.batchnorm1", self._affine("prefinal-xent.affine", top).clip(0)
        )
        signal = signal @ self._array("prefinal-xent.linear", "Params").T
        return self._affine("output-xent.affine", self._normalised("prefinal-xent.batchnorm2", signal))

    def _over_time(self, name: str, signal: Samples, step: int) -> Samples:
        part, at = self._find(name, "TimeOffsets")
        (count,) = struct.unpack_from("<xi", part, at)
        shifted = [
            self._at(signal, offset // step) for offset in struct.unpack_from(f"<5x{count}i", part, at)
        ]
        return self._affine(name, self._arrays.concatenate(shifted, -1))

    def _at(self, signal: Samples, offset: int) -> Samples:
        return self._arrays.roll(signal, -offset, -2) if offset else signal

    def _affine(self, name: str, signal: Samples) -> Samples:
        """Weights beyond the signal's width are the i-vector's."""
        product = signal @ self._array(name, "LinearParams")[:, : signal.shape[-1]].T
        return product + bias if len(bias := self._array(name, "BiasParams")) else product

    def _normalised(self, name: str, signal: Samples) -> Samples:
        spread: Samples = (self._array(name, "StatsVar") + 1e-3) ** 0.5
        return (signal - self._array(name, "StatsMean")) / spread

    def _read_array(self, name: str, field: str) -> Samples:
        """After "FM " or "FV ", each dimension is a byte and an integer, and then come the floats."""
        part, at = self._find(name, field)
        header = struct.Struct("<3xxixi" if part.startswith(b"FM", at) else "<3xxi")
        shape = header.unpack_from(part, at)
        stored = np.frombuffer(part, np.float32, np.prod(shape), at + header.size).reshape(shape)
        aligned: Samples = self._arrays.asarray(stored.copy())
        return aligned

    def _find(self, name: str, field: str) -> tuple[bytes, int]:
        part, label = self._components[name], f"<{field}> ".encode()
        return part, part.index(label) + len(label)
