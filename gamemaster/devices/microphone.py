"""A microphone at its own rate, read as 16 kHz mono."""

import time
from queue import Empty, Full, Queue
from typing import Self

import soxr

from gamemaster.devices.portaudio import BLOCK_SECONDS, Stream
from gamemaster.sound import HEARING_RATE, Samples

LONGEST_BACKLOG = 2.0
DEAD_AFTER = 2.5  # a live microphone always picks up some hiss


class Microphone:
    def __init__(self, name: str | None) -> None:
        self._blocks: Queue[Samples] = Queue(int(LONGEST_BACKLOG / BLOCK_SECONDS))
        self._last_signal = time.monotonic()
        self.overflowed = False  # audio was lost because the reader fell behind
        self.stream = Stream("input", name, self._keep)
        self._resampler = soxr.ResampleStream(self.stream.rate, HEARING_RATE, 1, quality="MQ")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stream.close()

    @property
    def silent(self) -> bool:
        return time.monotonic() - self._last_signal > DEAD_AFTER

    @property
    def backlog(self) -> float:
        return self._blocks.qsize() * BLOCK_SECONDS

    def read(self, timeout: float) -> Samples | None:
        try:
            frames = self._blocks.get(timeout=timeout)
        except Empty:
            return None
        block: Samples = self._resampler.resample_chunk(frames.mean(axis=1))
        return block

    def drop_backlog(self) -> None:
        while self.read(timeout=0) is not None:
            pass
        self.overflowed = False

    def _keep(self, frames: Samples, _rate: int) -> None:
        if frames.any():
            self._last_signal = time.monotonic()
        try:
            self._blocks.put_nowait(frames.copy())
        except Full:
            self.overflowed = True
