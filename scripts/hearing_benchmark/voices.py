"""Synthetic speakers. Each sentence is rendered once, and kept in audio/generated."""

import hashlib
import subprocess
import wave
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from unicodedata import normalize

import numpy as np
import soundfile

from gamemaster.sound import HEARING_RATE, Sound
from scripts.hearing_benchmark.corpus import read_audio

AUDIO = Path(__file__).resolve().parents[2] / "audio"
GENERATED = AUDIO / "generated"

_PIPER_VOICES = "https://huggingface.co/rhasspy/piper-voices/resolve/main"
_AUDIBLE = 0.02  # of the peak; delays are counted from the last sample above it


@dataclass(frozen=True)
class Voice:
    engine: str
    name: str
    speed: float = 1.0  # as of a tape: the pitch and the size of the speaker change with it

    def say(self, text: str) -> Path:
        digest = hashlib.sha256(f"{self}{text}".encode()).hexdigest()[:16]
        path = GENERATED / self.engine / f"{digest}.wav"
        if not path.exists():
            self._render(text, path)
        return path

    def _render(self, text: str, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, suffix=".wav", delete=False) as file:
            draft = Path(file.name)  # renamed once whole, since tests run side by side
        _ENGINES[self.engine](self.name, text, draft)
        samples = Sound(read_audio(draft), round(HEARING_RATE * self.speed)).at_rate(HEARING_RATE)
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


def _piper(voice: str, text: str, path: Path) -> None:
    with wave.open(str(path), "wb") as wav:
        _piper_voice(voice).synthesize_wav(text, wav)


@lru_cache(maxsize=3)
def _piper_voice(voice: str) -> Any:
    import pooch
    from piper import PiperVoice

    locale, speaker, quality = voice.split("-")
    folder = f"{_PIPER_VOICES}/{locale[:2]}/{locale}/{speaker}/{quality}"
    for name in (f"{voice}.onnx", f"{voice}.onnx.json"):
        pooch.retrieve(f"{folder}/{name}", None, name, GENERATED / "voices")
    return PiperVoice.load(GENERATED / "voices" / f"{voice}.onnx")


_ENGINES = {"flite": flite, "espeak": _espeak, "piper": _piper}
