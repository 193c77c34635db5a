"""Cutting the sound of the room into stretches of speech, and transcribing each as it comes."""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from math import inf

import numpy as np
import soxr

from gamemaster.hearing.gate import TICK, Gate
from gamemaster.hearing.recogniser import Decoder, Guess, Word
from gamemaster.sound import HEARING_RATE, Samples

# In ticks
_LEAD_IN = 12  # the gate opens late, and a recogniser likes to hear the room first
_PAUSE = 5
_LONG = 150  # after this, any dip is a place to cut
_DIP = 2
_LONGEST = 300
_GLANCE_EVERY = 13  # about as often as a decoder has news

_USUAL_LEVEL = -20.0  # decibels


@dataclass(frozen=True)
class Stretch:
    start: float  # seconds from the start of listening
    end: float  # of the speech, not of the pause after it
    level: float  # of its loudest syllable, in decibels
    guesses: tuple[Guess, ...]


class Stretches:
    """Silence is never decoded. A pause ends a stretch at once, where a decoder would wait 0.8 s."""

    def __init__(self, decoder: Decoder, gate: Gate) -> None:
        self.so_far = ""  # the words of the open stretch
        self._decoder = decoder
        self._gate = gate
        self._tape: deque[Samples] = deque(maxlen=_LONGEST)
        self._unheard = 0  # ticks since speech last ended
        self._length = 0
        self._level = -inf

    @property
    def under_way(self) -> float:
        """The length of the open stretch, in seconds."""
        return self._length * TICK

    def hear(self, tick: Samples) -> bool:
        """True when a stretch has come to its end, and should be cut."""
        self._tape.append(tick)
        self._unheard += 1
        if not self._length and not self._gate.opens:
            return False
        fresh = 1 if self._length else min(self._unheard, _LEAD_IN)
        self._decoder.feed(self._last(fresh))
        self._length += fresh
        self._level = max(self._level, self._gate.level)
        if self._gate.stays_open:
            self._unheard = 0
        if self._length % _GLANCE_EVERY == 0:
            self.so_far = self._decoder.so_far()
        return self._unheard >= (_PAUSE if self._length < _LONG else _DIP) or self._length >= _LONGEST

    def cut(self, now: float) -> Stretch:
        start, end = now - self.under_way, now - self._unheard * TICK
        stretch = Stretch(start, end, self._level, _retimed(self._decoder.finish(), start))
        self._length, self._level, self.so_far = 0, -inf, ""
        return stretch

    def again(self, seconds: float, now: float, level: float, speed: float) -> tuple[Guess, ...]:
        """Transcribe the last seconds once more, as a tape played at another speed."""
        samples = self._last(round(seconds / TICK))
        self._decoder.feed(
            soxr.resample(samples, HEARING_RATE * speed, HEARING_RATE) * 10 ** ((_USUAL_LEVEL - level) / 20)
        )
        return _retimed(self._decoder.finish(), now - len(samples) / HEARING_RATE, speed)

    def _last(self, ticks: int) -> Samples:
        return np.concatenate(list(islice(reversed(self._tape), ticks))[::-1])


def _retimed(guesses: list[Guess], start: float, speed: float = 1.0) -> tuple[Guess, ...]:
    def retimed(word: Word) -> Word:
        return Word(word.text, start + speed * word.start, start + speed * word.end)

    return tuple(Guess(tuple(map(retimed, guess.words)), guess.score) for guess in guesses)
