"""The network that takes a print of a voice: CAM++, by 3D-Speaker."""

from pathlib import Path

import kaldi_native_fbank
import numpy as np

from gamemaster.errors import UserError
from gamemaster.hearing.voiceprints.prints import Vectors, Voiceprint, unit
from gamemaster.hearing.voiceprints.thresholds import LONGEST_CLIP, RECTIFIED, ROOM_IN_CLIP, SHORTEST_CLIP
from gamemaster.networks import open_network
from gamemaster.sound import HEARING_RATE, Samples

_BANDS = 80
_SILENT = 1e-4  # of full scale


class VoiceprintModel:
    def __init__(self, path: Path) -> None:
        """`path` is the model's file, or a folder with no other model in it."""
        files = sorted(path.glob("*.onnx")) if path.is_dir() else [path]
        if len(files) != 1:
            raise UserError(f"{path} should hold one .onnx file, the voice-print model")
        self._network = open_network(files[0])
        try:
            trial = self._embed(np.sin(np.arange(HEARING_RATE // 2, dtype=np.float32) ** 1.2))
        except Exception as error:  # onnxruntime's errors share no narrower class
            raise UserError(f"{files[0]} is not a voice-print model") from error
        # Some copies of the network end in a rectifier that the makers' does not have.
        self.scale = RECTIFIED if trial.min() == 0 else 1.0

    def take(self, clip: Samples) -> Voiceprint | None:
        """The print of the clip's beginning. None if there is too little in it."""
        clip = clip[: round(LONGEST_CLIP * HEARING_RATE)]
        seconds = len(clip) / HEARING_RATE
        if seconds < SHORTEST_CLIP or not np.abs(clip).max() > _SILENT:
            return None
        vector = self._embed(clip)
        vector[vector == 0] = -vector[vector > 0].mean()  # the best guess at what a rectifier dropped
        speech = max(seconds - ROOM_IN_CLIP, SHORTEST_CLIP)
        return Voiceprint(unit(vector), speech) if np.isfinite(vector).all() else None

    def _embed(self, clip: Samples) -> Vectors:
        bands = _filter_banks(clip)
        (name,) = (each.name for each in self._network.get_inputs())
        (vector,) = self._network.run(None, {name: (bands - bands.mean(axis=0))[np.newaxis]})[0]
        return np.reshape(vector, len(vector))


def _filter_banks(clip: Samples) -> Vectors:
    options = kaldi_native_fbank.FbankOptions()
    options.frame_opts.dither = 0
    options.mel_opts.num_bins = _BANDS
    banks = kaldi_native_fbank.OnlineFbank(options)
    banks.accept_waveform(HEARING_RATE, clip.tolist())
    return np.array([banks.get_frame(frame) for frame in range(banks.num_frames_ready)], np.float32)
