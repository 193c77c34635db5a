"""Kaldi's MFCC in PyTorch, so that training can follow what Vosk would hear back to the sound."""

from functools import cache

import numpy as np
import torch
from scipy.fft import dct
from torch import Tensor

from gamemaster.hearing.acoustic_model import HIGHEST, LOWEST, MELS
from gamemaster.sound import HEARING_RATE

_WINDOW, _HOP, _FFT = 400, 160, 512


def cepstra(samples: Tensor) -> Tensor:
    dithered = samples * 32768 + torch.randn_like(samples)
    frames = (dithered[:, 1:] - 0.97 * dithered[:, :-1]).unfold(1, _WINDOW, _HOP)
    bins = torch.view_as_real(torch.fft.rfft(frames * torch.hann_window(_WINDOW, False) ** 0.85, _FFT))
    filters, cosines = _tables()
    return (bins.square().sum(-1) @ filters).log() @ cosines


@cache
def _tables() -> tuple[Tensor, Tensor]:
    mels = np.log1p(np.fft.rfftfreq(_FFT, 1 / HEARING_RATE) / 700)[:, None]
    centres, width = np.linspace(np.log1p(LOWEST / 700), np.log1p(HIGHEST / 700), MELS + 2, retstep=True)
    filters = np.maximum(0, 1 - np.abs(mels - centres[1:-1]) / width)
    cosines = dct(np.eye(MELS), norm="ortho") * (1 + 11 * np.sin(np.pi * np.arange(MELS) / 22))
    return torch.tensor(filters).float(), torch.tensor(cosines).float()
