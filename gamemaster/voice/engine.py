"""Renders one line at a time in a worker process, which is replaced if it hangs or gives nothing."""

import io
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from multiprocessing import Pipe

import numpy as np
import soundfile

from gamemaster.sound import Sound

PEAK = 0.5  # leaves room for "louder"
_WORKER = (sys.executable, "-P", "-m", "gamemaster.voice.worker")
_MARKUP = str.maketrans("[]<>", "    ")  # the engines read these as phonemes or tags
_POLL_SECONDS = 0.01
_CHARACTERS_A_WORD = 5.5


@dataclass(frozen=True)
class Limits:
    attempts: int
    starting_seconds: float  # allowed for a new worker to load, on a small machine
    spare_seconds: float  # allowed for a line, beyond the time that it takes to say
    cache_bytes: int  # a minute of speech is 2.6 MB


LIMITS = {
    "espeak": Limits(attempts=2, starting_seconds=2, spare_seconds=3, cache_bytes=16_000_000),
    # Loading it again would keep the table waiting, when espeak can take over at once.
    "piper": Limits(attempts=1, starting_seconds=20, spare_seconds=2, cache_bytes=32_000_000),
}


class AbandonedError(Exception):
    """The caller stopped wanting the line before it had been rendered."""


class Engine:
    def __init__(self, kind: str, voice: str) -> None:
        self.kind, self._voice = kind, voice
        self.limits = LIMITS[kind]
        self._closed = False
        self._start()

    def render(
        self,
        text: str,
        words_a_minute: int,
        abandon: Callable[[], bool] = lambda: False,
        *,
        urgent: bool = True,
    ) -> Sound | None:
        """The line's sound, or None if the engine fails, or is slower than speech on an urgent line.

        Raises AbandonedError if `abandon`, which is asked every so often, answers True in time.
        """
        job = (text.translate(_MARKUP), words_a_minute)
        seconds = len(text) / _CHARACTERS_A_WORD / words_a_minute * 60 if urgent else inf
        for _ in range(self.limits.attempts):
            with suppress(EOFError, OSError, soundfile.SoundFileError):
                if sound := _trimmed(self._ask_worker(job, seconds, abandon)):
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

    def _start(self) -> None:
        self._starting = True
        self._connection, theirs = Pipe()
        with theirs:
            self.worker = subprocess.Popen(
                [*_WORKER, str(theirs.fileno()), self.kind, self._voice],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,  # Ctrl-C is for the game, which then closes this
            )

    def _ask_worker(self, job: tuple[str, int], seconds: float, abandon: Callable[[], bool]) -> bytes:
        if abandon():
            raise AbandonedError
        self._connection.send(job)
        spare = self.limits.spare_seconds + (self.limits.starting_seconds if self._starting else 0)
        deadline, interrupted = time.monotonic() + seconds + spare, False
        while not self._connection.poll(_POLL_SECONDS):
            if time.monotonic() > deadline:
                raise TimeoutError
            if not interrupted and abandon():
                self._connection.send(None)
                deadline, interrupted = min(deadline, time.monotonic() + spare), True
        wav = self._connection.recv_bytes()
        self._starting = False
        if interrupted and not wav:
            raise AbandonedError
        return wav

    def _stop(self) -> None:
        self.worker.kill()
        self.worker.wait()


def _trimmed(wav: bytes) -> Sound | None:
    """The sound at a set level, without the silence around it. None if it is all silence."""
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    if not samples.any():
        return None
    samples *= PEAK / np.abs(samples).max()
    # An answer can only be told from the echo once the line has really ended.
    audible = np.flatnonzero(np.abs(samples) > PEAK / 100)
    return Sound(samples[audible[0] : audible[-1] + 1], rate)
