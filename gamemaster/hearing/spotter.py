"""A second opinion on "I accuse" and "I'm the spy", from their sound alone.

A grammar rounds "I'm the shy one" to the nearest phrase it has. This small network, which `scripts/training`
trains on such near misses, reads the top of Vosk's own network, and has no grammar to sway it.
"""

from hashlib import sha256
from pathlib import Path

import kaldi_native_fbank as kaldi
import numpy as np

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.acoustic_model import HIGHEST, LOWEST, MELS, AcousticModel
from gamemaster.hearing.isolation import isolated
from gamemaster.hearing.weights import Weights
from gamemaster.sound import HEARING_RATE, Samples

WEIGHTS = Weights("spotter")
REACHES = (1, 2, 4, 8, 8)  # frames that each layer looks back and ahead
KINDS = (Intent.ACCUSE, Intent.SPY)
# Which of its outputs say that a kind is meant, that its words are said at all, and that they open a clause.
# The first alone rests too much on the words before, which `in_context` judges better.
OUTPUTS = {Intent.ACCUSE: [0, 2, 4], Intent.SPY: [1, 3, 4]}

_TRAINED_ON = "75370a0137f9daf8f469dedd7daa4513ae7a621f03240c6e512e2b50b656a7b6"  # the SHA-256 of its model
_PEAK = 13000  # on the 16-bit scale that Kaldi expects
_MARGIN = HEARING_RATE // 10
_HISS = 4.0  # the model has never met perfect silence


class Spotter:
    def __init__(self, model: AcousticModel) -> None:
        self._model = model

    def log_odds(self, samples: Samples, kind: Intent) -> float:
        """That this interrupt is said, and meant, somewhere in the sound."""
        frames = WEIGHTS.convolved(self.features(samples), REACHES)
        return float(np.logaddexp.reduce(frames[:, OUTPUTS[kind]]).mean())

    def features(self, samples: Samples) -> Samples:
        voice = np.pad(isolated(samples), _MARGIN)
        hiss = np.random.default_rng(0).normal(0, _HISS, len(voice))
        return self._model.bottleneck(_cepstra(voice * _PEAK / (np.abs(voice).max() or 1) + hiss))


def spotter_for(file: Path) -> Spotter | None:
    """None for any other model, whose layers would mean something else."""
    return Spotter(AcousticModel(file)) if sha256(file.read_bytes()).hexdigest() == _TRAINED_ON else None


def _cepstra(samples: np.ndarray) -> Samples:
    options = kaldi.MfccOptions()
    options.frame_opts.dither, options.use_energy = 0, False
    options.num_ceps = options.mel_opts.num_bins = MELS
    options.mel_opts.low_freq, options.mel_opts.high_freq = LOWEST, HIGHEST
    cepstra = kaldi.OnlineMfcc(options)
    cepstra.accept_waveform(HEARING_RATE, samples.tolist())
    return np.array([cepstra.get_frame(at) for at in range(cepstra.num_frames_ready)], np.float32)
