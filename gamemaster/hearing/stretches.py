"""Cutting the sound of the room into stretches of speech, and transcribing each as it comes."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from gamemaster.hearing.gate import TICK, Gate, loudness
from gamemaster.hearing.recogniser import Decoder, Guess, Word
from gamemaster.sound import Samples

S = dict(pause=5, lead=7, longest=12.0, gain=1.0)


@dataclass(frozen=True)
class Stretch:
    guesses: tuple[Guess, ...]  # timed from the start of listening
    start: float
    end: float  # of the speech, not of the pause after it
    samples: Samples


class Stretches:
    """Silence is never decoded. A pause ends a stretch at once, where a decoder would wait 0.8 s."""

    def __init__(self) -> None:
        self.now = 0.0
        self._gate = Gate()
        self._decoder: Decoder | None = None
        self._lead_in: deque[Samples] = deque(maxlen=S["lead"])
        self._ticks: list[Samples] = []
        self._quiet = 0

    @property
    def under_way(self) -> float:
        """The length of the open stretch, in seconds."""
        return len(self._ticks) * TICK

    def so_far(self) -> str:
        return self._decoder.so_far() if self._decoder and self._ticks else ""

    def restart(self, decoder: Decoder) -> None:
        if self._ticks:
            self.cut()
        self._lead_in.clear()
        self._decoder = decoder

    def hear(self, tick: Samples, host_speaking: bool) -> Stretch | None:
        self.now += TICK
        level = loudness(tick)
        if not host_speaking:  # cancelling its echo also takes some of the room's noise away
            self._gate.learn(level)
        self._lead_in.append(tick)
        if self._decoder is None:
            return None
        if not self._ticks:
            if self._gate.opens(level):
                self._ticks, self._quiet = list(self._lead_in), 0
                self._decoder.feed(np.concatenate(self._ticks) * S["gain"])
            return None
        self._ticks.append(tick)
        self._quiet = 0 if self._gate.stays_open(level) else self._quiet + 1
        ended = self._decoder.feed(tick * S["gain"])
        too_long = self.under_way > S["longest"] or (self.under_way > S["longest"] / 2 and self._quiet > 1)
        return self.cut() if ended or too_long or self._quiet >= S["pause"] else None

    def cut(self) -> Stretch:
        assert self._decoder
        start = self.now - self.under_way
        guesses = tuple(
            Guess(tuple(Word(w.text, start + w.start, start + w.end) for w in guess.words), guess.score)
            for guess in self._decoder.finish()
        )
        stretch = Stretch(guesses, start, self.now - self._quiet * TICK, np.concatenate(self._ticks))
        self._ticks = []
        while len(self._lead_in) > self._quiet:  # no word is to be heard twice
            self._lead_in.popleft()
        return stretch
