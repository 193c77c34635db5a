"""Keeps a live listener from falling behind its microphone, by telling it when to do without a slow stage."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LATEST = 1.4  # seconds behind: a later reply would seem no reply
_PROMPTLY = 0.55  # with the pause before it and the reading after it, a reply then starts within 1.2 s
_LEARNING_RATE = 0.3


class Pace:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._heard_until: float | None = None  # on that clock. None for a recording, which waits
        self._cost = 0.0  # seconds that it takes to decode one of audio

    @property
    def live(self) -> bool:
        return self._heard_until is not None

    def set_behind(self, seconds: float | None) -> None:
        self._heard_until = None if seconds is None else self._clock() - seconds

    def allows(self, seconds: float, *, spare: bool = False) -> bool:
        """True if there is time to decode this much audio again. `spare` time would keep nobody waiting."""
        if self._heard_until is None:
            return True
        behind = self._clock() - self._heard_until + seconds * self._cost
        if behind < _LATEST:
            return not spare or behind < _PROMPTLY
        self._cost *= 1 - _LEARNING_RATE / 3  # or one stall of the machine would rule it out for good
        return False

    @contextmanager
    def decoding(self, seconds: float) -> Iterator[None]:
        began = self._clock()
        yield
        self._cost += _LEARNING_RATE * ((self._clock() - began) / seconds - self._cost)
