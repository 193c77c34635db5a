"""A speech engine in a process of its own, where it can hang, leak or print without harm to the game."""

import io
import os
import sys
import tempfile
import wave
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

Render = Callable[[str, int], bytes]  # text and words a minute, to a WAV file

_RAM_DISK = Path("/dev/shm")  # spares the SD card, and works when the disk is full
_PIPER_WORDS_A_MINUTE = 165


def _espeak(voice: str) -> Render:
    import pyttsx3
    from pyttsx3.drivers import _espeak

    engine = pyttsx3.init("espeak")
    engine.setProperty("voice", voice)

    def render(text: str, words_a_minute: int) -> bytes:
        # runAndWait cancels what espeak has yet to do, so the rate is sent at once, and waited for.
        engine.proxy.setBusy(False)
        engine.setProperty("rate", words_a_minute)
        _espeak.Synchronize()
        with tempfile.NamedTemporaryFile(
            suffix=".wav", dir=_RAM_DISK if _RAM_DISK.is_dir() else None
        ) as file:
            engine.save_to_file(text, file.name)
            engine.runAndWait()
            _espeak.Synchronize()  # runAndWait can return before the file is written
            return file.read()

    return render


def _piper(weights: str) -> Render:
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(weights)

    def render(text: str, words_a_minute: int) -> bytes:
        pace = SynthesisConfig(length_scale=_PIPER_WORDS_A_MINUTE / words_a_minute)
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            voice.synthesize_wav(text, wav, pace)
        return file.getvalue()

    return render


def serve(descriptor: str, engine: str, voice: str) -> None:
    if engine == "piper":
        os.nice(5)  # rendering ahead takes minutes, and hearing comes first
    render = {"espeak": _espeak, "piper": _piper}[engine](voice)
    with Connection(int(descriptor)) as game, suppress(EOFError, OSError):
        while True:
            game.send_bytes(render(*game.recv()))


if __name__ == "__main__":
    serve(*sys.argv[1:])
