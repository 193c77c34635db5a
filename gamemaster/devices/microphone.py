"""A microphone at its own rate, read as 16 kHz mono."""

from queue import Empty, Full, Queue
from typing import Self

import soxr

from gamemaster.devices.portaudio import BLOCK_SECONDS, Stream
from gamemaster.sound import HEARING_RATE, Samples

LONGEST_BACKLOG = 5.0  # seconds: a slow machine can take three to build a decoder
MUTED_AFTER = 2.0  # seconds of zeros; a live microphone picks up some hiss
# Unless it has a noise gate, which shows as short bursts of sound with zeros between them.
GATE_CLOSED = 0.1
GATE_BURSTS = 3
LONGEST_BURST = 15.0


class MuteDetector:
    """Tells a muted microphone from one with a noise gate, by the runs of zeros in its samples."""

    def __init__(self) -> None:
        self._zeros = self._burst = 0.0
        self._bursts = 0

    @property
    def muted(self) -> bool:
        return self._zeros > MUTED_AFTER and self._bursts < GATE_BURSTS

    def add(self, seconds: float, sounding: bool) -> None:
        if not sounding:
            self._zeros += seconds
            return
        if self._zeros > GATE_CLOSED:
            self._bursts, self._burst = self._bursts + 1, 0.0
        self._zeros, self._burst = 0.0, self._burst + seconds
        if self._burst > LONGEST_BURST:
            self._bursts = 0


class Microphone:
    def __init__(self, name: str | None) -> None:
        self._blocks: Queue[Samples] = Queue(int(LONGEST_BACKLOG / BLOCK_SECONDS))
        self.mute_detector = MuteDetector()
        self.overflowed = False  # audio was lost because the reader fell behind
        self.stream = Stream("input", name, self._enqueue)
        self._resampler = soxr.ResampleStream(self.stream.rate, HEARING_RATE, 1, quality="MQ")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stream.close_unless_stalled()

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

    def drop_backlog(self) -> int:
        """Discard the unread audio, and give the count of its samples."""
        dropped = 0
        while (block := self.read(timeout=0)) is not None:
            dropped += len(block)
        self.overflowed = False
        return dropped

    def _enqueue(self, frames: Samples) -> None:
        self.mute_detector.add(BLOCK_SECONDS, bool(frames.any()))
        try:
            self._blocks.put_nowait(frames.copy())
        except Full:
            self.overflowed = True
