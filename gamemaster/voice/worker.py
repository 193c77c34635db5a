"""A speech engine in a process of its own, where it can hang, leak or print without harm to the game.

The game sends (text, words a minute) and gets a WAV file. If it sends None meanwhile, it may get no bytes.
"""

import io
import json
import os
import sys
import tempfile
import threading
import wave
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue

_RAM_DISK = Path("/dev/shm")  # spares the SD card, and works when the disk is full
_PIPER_WORDS_A_MINUTE = 165


class _Espeak:
    def __init__(self, voice: str) -> None:
        import pyttsx3
        from pyttsx3.drivers import _espeak

        self._wait = _espeak.Synchronize
        self._engine = pyttsx3.init("espeak")
        self._engine.setProperty("voice", voice)

    def render(self, text: str, words_a_minute: int) -> bytes:
        # runAndWait cancels what espeak has yet to do, so the rate is sent at once, and waited for.
        self._engine.proxy.setBusy(False)
        self._engine.setProperty("rate", words_a_minute)
        self._wait()
        folder = _RAM_DISK if _RAM_DISK.is_dir() else None
        with tempfile.NamedTemporaryFile(suffix=".wav", dir=folder) as file:
            self._engine.save_to_file(text, file.name)
            self._engine.runAndWait()
            self._wait()  # runAndWait can return before the file is written
            return file.read()

    def set_interrupted(self, interrupted: bool) -> None:
        """Do nothing: a line takes espeak a few hundredths of a second."""


class _Piper:
    def __init__(self, weights: str) -> None:
        os.nice(5)  # rendering ahead takes minutes, and hearing comes first
        import onnxruntime
        import piper

        options, self._run_options = onnxruntime.SessionOptions(), onnxruntime.RunOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # nor may idle threads spin
        session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        session.run = partial(session.run, run_options=self._run_options)  # piper passes none of its own
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{weights}.json").read_bytes()))
        self._voice, self._config = piper.PiperVoice(session=session, config=config), piper.SynthesisConfig()

    def render(self, text: str, words_a_minute: int) -> bytes:
        self._config.length_scale = _PIPER_WORDS_A_MINUTE / words_a_minute
        file = io.BytesIO()
        try:
            with wave.open(file, "wb") as wav:
                self._voice.synthesize_wav(text, wav, self._config)
        except Exception:
            if self._run_options.terminate:
                return b""
            raise
        return file.getvalue()

    def set_interrupted(self, interrupted: bool) -> None:
        self._run_options.terminate = interrupted


def serve(descriptor: str, kind: str, voice: str) -> None:
    engine = _Piper(voice) if kind == "piper" else _Espeak(voice)
    game = Connection(int(descriptor))
    jobs: SimpleQueue[tuple[str, int] | None] = SimpleQueue()

    def receive() -> None:
        with suppress(EOFError, OSError):
            while True:
                job = game.recv()
                engine.set_interrupted(job is None)
                if job:
                    jobs.put(job)
        jobs.put(None)

    threading.Thread(target=receive, daemon=True).start()
    while job := jobs.get():
        game.send_bytes(engine.render(*job))


if __name__ == "__main__":
    serve(*sys.argv[1:])
