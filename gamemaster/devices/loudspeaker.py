"""A loudspeaker that stays open, since some swallow the first words after a silence."""

from collections import deque

import numpy as np
import soxr

from gamemaster.devices.microphone import LONGEST_BACKLOG
from gamemaster.devices.portaudio import BLOCK_SECONDS, Stream
from gamemaster.sound import HEARING_RATE, Samples, Sound

_SLACK_BLOCKS = 6  # both devices deliver their blocks in bursts


class Loudspeaker:
    def __init__(self, name: str | None) -> None:
        self._playing: deque[tuple[Samples, str]] = deque()  # the blocks still to go, each with its label
        self._played: deque[tuple[Samples, str]] = deque(maxlen=int(LONGEST_BACKLOG / BLOCK_SECONDS))
        self._unread = np.zeros(0, np.float32)
        self._label = ""
        self.stream = Stream("output", name, self._fill)
        self._resampler = soxr.ResampleStream(self.stream.rate, HEARING_RATE, 1, quality="LQ")

    @property
    def remaining(self) -> float:
        return len(self._playing) * BLOCK_SECONDS

    def play(self, sound: Sound, label: str) -> None:
        samples, size = sound.at_rate(self.stream.rate), int(self.stream.rate * BLOCK_SECONDS)
        self._playing = deque((samples[at : at + size], label) for at in range(0, len(samples), size))

    def cut(self) -> None:
        self._playing = deque()

    def played(self, count: int, backlog: float) -> tuple[Samples, str]:
        """What was played while the microphone took its next `count` samples, and its label.

        The two devices keep their own time. What runs ahead of the microphone's backlog is
        dropped, since an echo can only be cancelled by a reference that comes before it.
        """
        in_step = backlog / BLOCK_SECONDS + 1
        if len(self._played) > in_step + _SLACK_BLOCKS:
            while len(self._played) > in_step:
                self._played.popleft()
        while len(self._unread) < count and self._played:
            block, self._label = self._played.popleft()
            self._unread = np.concatenate((self._unread, self._resampler.resample_chunk(block)))
        samples, self._unread = self._unread[:count], self._unread[count:]
        return np.pad(samples, (0, count - len(samples))), self._label

    def _fill(self, frames: Samples) -> None:
        playing = self._playing  # `play` and `cut` replace it, so only this callback ever changes one
        block, label = playing.popleft() if playing else (np.zeros(0, np.float32), "")
        frames.fill(0)
        frames[: len(block)] = block[:, np.newaxis]
        self._played.append((frames[:, 0].copy(), label))
