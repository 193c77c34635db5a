"""Synthetic speakers. Each sentence is rendered once, and kept in audio/generated."""

import hashlib
import json
import subprocess
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from unicodedata import normalize

import numpy as np
import soundfile

from gamemaster.sound import HEARING_RATE
from scripts.hearing_benchmark.corpus import read_audio

AUDIO = Path(__file__).resolve().parents[2] / "audio"
GENERATED = AUDIO / "generated"

_PIPER = "https://huggingface.co/rhasspy/piper-voices/resolve/main"
_KOKORO = "https://huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/main"
_KOKORO_RATE = 24_000
_AUDIBLE = 0.02  # of the peak; delays are counted from the last sample above it


@dataclass(frozen=True)
class Voice:
    engine: str
    name: str

    def say(self, text: str) -> Path:
        digest = hashlib.sha256(f"{self.name} {text}".encode()).hexdigest()[:16]
        path = GENERATED / self.engine / f"{digest}.wav"
        if not path.exists():
            self.render(text, path)
        return path

    def render(self, text: str, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, suffix=".wav", delete=False) as file:
            draft = Path(file.name)  # renamed once whole, since tests run side by side
        _ENGINES[self.engine](self.name, text, draft)
        samples = read_audio(draft)
        peak = np.abs(samples).max()
        audible = np.flatnonzero(np.abs(samples) > _AUDIBLE * peak)
        soundfile.write(draft, samples[audible[0] : audible[-1] + 1] / peak / 2, HEARING_RATE)
        draft.replace(path)


def flite(voice: str, text: str, path: Path) -> None:
    unaccented = normalize("NFKD", text).encode("ascii", "ignore").decode()
    respelled = unaccented.replace("I'm", "Ime")  # or flite rhymes it with "him"
    subprocess.run(["flite", "-voice", voice, "-t", respelled, "-o", path], check=True)


def _espeak(voice: str, text: str, path: Path) -> None:
    subprocess.run(["espeak-ng", "-v", voice, "-w", path, text], check=True)


def _piper(voice: str, text: str, path: Path, noise: float | None = None) -> None:
    """With no noise it says a sentence a little more evenly."""
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    locale, speaker, quality = voice.split("-")
    model = f"{_PIPER}/{locale[:2]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    config = PiperConfig.from_dict(json.loads(_download(f"{model}.json").read_bytes()))
    manner = SynthesisConfig(noise_scale=noise, noise_w_scale=noise)
    network = _network(model) if noise == 0 else _load(model, seed=zlib.crc32(text.encode()))
    sentences = PiperVoice(network, config).synthesize(text, manner)
    soundfile.write(path, np.concatenate([each.audio_float_array for each in sentences]), config.sample_rate)


def _kokoro(voice: str, text: str, path: Path) -> None:
    ids = json.loads(_download(f"{_KOKORO}/tokenizer.json").read_bytes())["model"]["vocab"]
    sentences = _phonemes("en" if voice.startswith("b") else "en-us", text)
    phonemes = [ids[each] for each in " ".join(map("".join, sentences)) if each in ids]
    styles = np.fromfile(_download(f"{_KOKORO}/voices/{voice}.bin"), np.float32).reshape(-1, 1, 256)
    inputs = {"input_ids": [[0, *phonemes, 0]], "style": styles[len(phonemes)], "speed": [1.0]}
    (samples,) = _network(f"{_KOKORO}/onnx/model.onnx").run(None, inputs)
    soundfile.write(path, samples.ravel(), _KOKORO_RATE)


def _phonemes(accent: str, text: str) -> list[list[str]]:
    """Through Piper's own espeak: starting a second one leaves both reading freed memory."""
    from piper import PhonemeType, PiperConfig, PiperVoice

    config = PiperConfig(0, 0, _KOKORO_RATE, accent, {}, PhonemeType.ESPEAK)
    return PiperVoice(None, config).phonemize(text)


@cache
def _network(address: str) -> Any:
    return _load(address)


def _load(address: str, seed: int | None = None) -> Any:
    """onnxruntime seeds a network's noise only as it loads, which is quick if it is not optimised."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    if seed is not None:
        onnxruntime.set_seed(seed)
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(_download(address), options)


def _download(address: str) -> Path:
    import pooch

    return Path(pooch.retrieve(address, None, address.rpartition("/")[2], GENERATED / "voices"))


_ENGINES: dict[str, Callable[[str, str, Path], None]] = {
    "flite": flite,
    "espeak": _espeak,
    "piper": _piper,
    "steady": partial(_piper, noise=0.0),
    "kokoro": _kokoro,
}
