"""Since when the table has been talking with no break."""

from collections import deque
from math import inf

from gamemaster.hearing import thresholds
from gamemaster.hearing.utterance import Utterance

_KEPT = 12  # utterances, which are more than it takes to show that talk is running


class RunningTalk:
    def __init__(self) -> None:
        self._spoken: deque[Utterance] = deque(maxlen=_KEPT)

    def add(self, utterance: Utterance) -> None:
        """Only one that has words, since dishes are no talk."""
        self._spoken.append(utterance)

    def began(self, utterance: Utterance) -> float:
        """The start of the talk that this utterance is part of. A voice that stands out is part of none."""
        if utterance.stands_out:
            return inf
        began = utterance.under_way
        for earlier in reversed(self._spoken):
            if began - earlier.end > thresholds.BREAK_IN_TALK:
                break
            if earlier.level > utterance.level - thresholds.SAME_TABLE:
                began = min(began, earlier.under_way)
        return began
