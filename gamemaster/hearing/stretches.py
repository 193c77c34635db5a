"""Cutting the sound of the room into stretches of speech, and transcribing each as it comes."""

from collections import deque
from dataclasses import dataclass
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
_LONGEST = 300
_GLANCE_EVERY = 13  # about as often as a decoder has news

_USUAL_LEVEL = -20.0


@dataclass(frozen=True)
class Stretch:
    samples: Samples
    start: float  # seconds from the start of listening
    end: float  # of the speech, not of the pause after it
    level: float  # of its loudest syllable, in decibels
    clearance: float  # of that above the room's noise
    guesses: tuple[Guess, ...]


class Stretches:
    """Silence is never decoded. A pause ends a stretch at once, where a decoder would wait 0.8 s."""

    def __init__(self, decoder: Decoder, gate: Gate) -> None:
        self.so_far = ""  # the words of the open stretch
        self._decoder = decoder
        self._gate = gate
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN)
        self._ticks: list[Samples] = []
        self._quiet = 0
        self._level = -inf

    @property
    def under_way(self) -> float:
        """The length of the open stretch, in seconds."""
        return len(self._ticks) * TICK

    def hear(self, tick: Samples) -> bool:
        """True when a stretch has come to its end, and should be cut."""
        self._lead_in.append(tick)
        if not self._ticks and not self._gate.opens:
            return False
        fresh = [tick] if self._ticks else self._lead_in
        self._decoder.feed(np.concatenate(fresh) * GAIN)
        self._ticks += fresh
        self._level = max(self._level, self._gate.level)
        self._quiet = 0 if self._gate.stays_open else self._quiet + 1
        length = len(self._ticks)
        if length % _GLANCE_EVERY == 0:
            self.so_far = self._decoder.so_far()
        return self._quiet >= (_PAUSE if length < _LONG else 2) or length >= _LONGEST

    def cut(self, now: float) -> Stretch:
        start, end = now - self.under_way, now - self._quiet * TICK
        guesses = _retimed(self._decoder.finish(), start)
        clearance = self._level - self._gate.noise
        stretch = Stretch(np.concatenate(self._ticks), start, end, self._level, clearance, guesses)
        while len(self._lead_in) > self._quiet:  # no word is to be heard twice
            self._lead_in.popleft()
        self._ticks, self._level, self.so_far = [], -inf, ""
        return stretch

    def again(self, stretch: Stretch, speed: float) -> tuple[Guess, ...]:
        """Transcribe a stretch that was just cut once more, as a tape played at another speed."""
        samples = soxr.resample(stretch.samples, HEARING_RATE * speed, HEARING_RATE)
        self._decoder.feed(samples * 10 ** ((_USUAL_LEVEL - stretch.level) / 20))
        return _retimed(self._decoder.finish(), stretch.start, speed)


GAIN = 1


def _retimed(guesses: list[Guess], start: float, speed: float = 1.0) -> tuple[Guess, ...]:
    def retimed(word: Word) -> Word:
        return Word(word.text, start + speed * word.start, start + speed * word.end)

    return tuple(Guess(tuple(map(retimed, guess.words)), guess.score) for guess in guesses)
