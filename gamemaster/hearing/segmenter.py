"""Cuts the sound of the room into utterances, at its pauses."""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from math import inf

import numpy as np

from gamemaster.hearing.gate import TICK, Gate
from gamemaster.sound import Samples

# In ticks
_LEAD_IN = 12  # the gate opens late, and a recogniser likes to hear the room first
_PAUSE = 5  # a decoder would wait four times as long
_LONG, _DIP = 150, 2  # in a long utterance, any dip is a place to cut
_LONGEST = 300


@dataclass(frozen=True)
class Utterance:
    samples: Samples  # from the start, and on through the pause that ended it
    start: float  # seconds from the start of listening
    end: float  # of the speech
    level: float  # of its loudest syllable, in decibels


class Segmenter:
    def __init__(self, gate: Gate) -> None:
        self.length = 0  # of the open utterance, in ticks
        self._gate = gate
        self._tape: deque[Samples] = deque(maxlen=_LONGEST)
        self._quiet = 0  # ticks since speech last ended
        self._level = -inf

    def add(self, tick: Samples) -> Samples | None:
        """Give the samples that the open utterance has gained, or None between utterances."""
        self._tape.append(tick)
        self._quiet += 1
        if not self.length and not self._gate.opens:
            return None
        fresh = 1 if self.length else min(self._quiet, _LEAD_IN)
        self.length += fresh
        self._level = max(self._level, self._gate.level)
        if self._gate.stays_open:
            self._quiet = 0
        return self.last(fresh)

    @property
    def ended(self) -> bool:
        return self._quiet >= (_PAUSE if self.length < _LONG else _DIP) or self.length >= _LONGEST

    def cut(self, now: float) -> Utterance:
        length, level, self.length, self._level = self.length, self._level, 0, -inf
        return Utterance(self.last(length), now - length * TICK, now - self._quiet * TICK, level)

    def last(self, ticks: int) -> Samples:
        return np.concatenate(list(islice(reversed(self._tape), ticks))[::-1])
