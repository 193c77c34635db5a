"""The small English Vosk model's network in PyTorch, so that training can ask what Vosk would hear.

It reads Kaldi's binary `final.mdl`. The speaker's i-vector is left at zero, which is the average speaker.
"""

import struct
from functools import cache
from pathlib import Path

import numpy as np
import torch
from scipy.fft import dct
from torch import Tensor
from torch.nn.functional import linear, pad

from gamemaster.sound import HEARING_RATE

_WINDOW, _HOP, _FFT, _MELS = 400, 160, 512, 40
_I_VECTOR = 30
_LAYERS = range(2, 13)
_THINNED_AT, _THINNING = 5, 3  # from this layer on, only every third frame is needed
_BYPASS = 0.75


class AcousticModel:
    def __init__(self, folder: Path) -> None:
        parts = (folder / "am" / "final.mdl").read_bytes().split(b"<ComponentName> ")[1:]
        self._components = {part.split(b" ", 1)[0].decode(): part for part in parts}
        self._array = cache(self._read_array)

    def log_chances(self, samples: Tensor) -> Tensor:
        """Of each part of a phone, in each 30 ms of each recording."""
        now = _cepstra(samples)
        slope, bend = _at(now, 1) - _at(now, -1), _at(now, 2) + _at(now, -2) - 2 * now
        signal = pad(self._normalised("delta", torch.cat([now, slope, bend], 2)), (0, _I_VECTOR))
        signal = self._normalised("tdnn1.batchnorm", self._affine("tdnn1.affine", signal).relu())
        for layer in _LAYERS:
            name, step = f"tdnnf{layer}", _THINNING if layer >= _THINNED_AT else 1
            signal = signal[:, ::step] if layer == _THINNED_AT else signal
            change = self._over_time(f"{name}.affine", self._over_time(f"{name}.linear", signal, step), step)
            signal = self._normalised(f"{name}.batchnorm", change.relu()).add(signal, alpha=_BYPASS)
        signal = self._affine("prefinal-xent.affine", linear(signal, self._array("prefinal-l", "Params")))
        signal = self._normalised("prefinal-xent.batchnorm1", signal.relu())
        signal = linear(signal, self._array("prefinal-xent.linear", "Params"))
        signal = self._normalised("prefinal-xent.batchnorm2", signal)
        return self._affine("output-xent.affine", signal).log_softmax(2)

    def _over_time(self, name: str, signal: Tensor, step: int) -> Tensor:
        part, at = self._find(name, "TimeOffsets")
        (count,) = struct.unpack_from("<xi", part, at)
        offsets = struct.unpack_from(f"<5x{count}i", part, at)
        return self._affine(name, torch.cat([_at(signal, offset // step) for offset in offsets], 2))

    def _affine(self, name: str, signal: Tensor) -> Tensor:
        bias = self._array(name, "BiasParams")
        return linear(signal, self._array(name, "LinearParams"), bias if len(bias) else None)

    def _normalised(self, name: str, signal: Tensor) -> Tensor:
        scale = (self._array(name, "StatsVar") + 1e-3).rsqrt()
        return torch.addcmul(-self._array(name, "StatsMean") * scale, signal, scale)

    def _read_array(self, name: str, field: str) -> Tensor:
        """After "FM " or "FV ", each dimension is a byte and an integer, and then come the floats."""
        part, at = self._find(name, field)
        header = struct.Struct("<3xxixi" if part.startswith(b"FM", at) else "<3xxi")
        shape = header.unpack_from(part, at)
        return torch.tensor(np.frombuffer(part, np.float32, np.prod(shape), at + header.size).reshape(shape))

    def _find(self, name: str, field: str) -> tuple[bytes, int]:
        part, label = self._components[name], f"<{field}> ".encode()
        return part, part.index(label) + len(label)


def _at(signal: Tensor, offset: int) -> Tensor:
    return signal.roll(-offset, 1) if offset else signal


def _cepstra(samples: Tensor) -> Tensor:
    """Kaldi's MFCC, as the model's `mfcc.conf` sets it."""
    dithered = samples * 32768 + torch.randn_like(samples)
    frames = (dithered[:, 1:] - 0.97 * dithered[:, :-1]).unfold(1, _WINDOW, _HOP)
    bins = torch.view_as_real(torch.fft.rfft(frames * torch.hann_window(_WINDOW, False) ** 0.85, _FFT))
    filters, cosines = _tables()
    return (bins.square().sum(-1) @ filters).log() @ cosines


@cache
def _tables() -> tuple[Tensor, Tensor]:
    mels = np.log1p(np.fft.rfftfreq(_FFT, 1 / HEARING_RATE) / 700)[:, None]
    centres, width = np.linspace(np.log1p(20 / 700), np.log1p(7600 / 700), _MELS + 2, retstep=True)
    filters = np.maximum(0, 1 - np.abs(mels - centres[1:-1]) / width)
    cosines = dct(np.eye(_MELS), norm="ortho") * (1 + 11 * np.sin(np.pi * np.arange(_MELS) / 22))
    return torch.tensor(filters).float(), torch.tensor(cosines).float()
