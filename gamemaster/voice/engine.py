"""Renders one line at a time in a worker process, which is replaced if it hangs or gives nothing."""

import io
import subprocess
import sys
from contextlib import suppress
from multiprocessing import Pipe

import numpy as np
import soundfile

from gamemaster.sound import Sound

ATTEMPTS = 2
PEAK = 0.5  # leaves room for "louder"
_TIMEOUTS = {"espeak": 4.0, "piper": 30.0}  # seconds, with time to start on a small machine
_WORKER = (sys.executable, "-P", "-m", "gamemaster.voice.worker")
_MARKUP = str.maketrans("[]<>", "    ")  # the engines read these as phonemes or tags


class Engine:
    def __init__(self, kind: str, voice: str) -> None:
        self._kind, self._voice = kind, voice
        self._closed = False
        self._start()

    def render(self, text: str, words_a_minute: int) -> Sound | None:
        for _ in range(ATTEMPTS):
            if sound := self._attempt(text.translate(_MARKUP), words_a_minute):
                return sound
            self._stop()
            self._connection.close()
            if not self._closed:
                with suppress(OSError):  # no memory for a process just now: the next attempt tries again
                    self._start()
        return None

    def close(self) -> None:
        """Stop the worker. Another thread may call this, and a render under way then gives up."""
        self._closed = True
        self._stop()

    def _attempt(self, text: str, words_a_minute: int) -> Sound | None:
        try:
            self._connection.send((text, words_a_minute))
            if not self._connection.poll(_TIMEOUTS[self._kind]):
                return None
            samples, rate = soundfile.read(io.BytesIO(self._connection.recv_bytes()), dtype="float32")
        except (EOFError, OSError, soundfile.SoundFileError):
            return None
        if not samples.any():
            return None
        samples *= PEAK / np.abs(samples).max()
        # An answer can only be told from the echo once the line has really ended.
        audible = np.flatnonzero(np.abs(samples) > PEAK / 100)
        return Sound(samples[audible[0] : audible[-1] + 1], rate)

    def _start(self) -> None:
        self._connection, theirs = Pipe()
        with theirs:
            self.worker = subprocess.Popen(
                [*_WORKER, str(theirs.fileno()), self._kind, self._voice],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,  # Ctrl-C is for the game, which then closes this
            )

    def _stop(self) -> None:
        self.worker.kill()
        self.worker.wait()
