"""Keeping the game master from hearing itself."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from pywebrtc_audio import EchoCanceller

from gamemaster.game.pieces import folded
from gamemaster.hearing.gate import TICK
from gamemaster.hearing.recogniser import Word
from gamemaster.sound import HEARING_RATE, Samples

# In seconds
_LONGEST_LAG = 0.3  # from the loudspeaker back to the listener, with the room's ringing
_TIMING_ERROR = 0.15  # in a recogniser's word times


@dataclass
class _Line:
    text: str
    start: float
    end: float


class OwnVoice:
    def __init__(self) -> None:
        self._canceller = EchoCanceller(HEARING_RATE)
        self._lines: deque[_Line] = deque(maxlen=12)

    def cancel(self, microphone: Samples, played: Samples, saying: str, now: float) -> Samples:
        if saying:
            if not self._lines or self._lines[-1].text != saying or self._lines[-1].end < now - TICK:
                self._lines.append(_Line(saying, now, now))
            self._lines[-1].end = now + TICK
        return self._canceller.process(microphone, played)

    def audible(self, now: float) -> bool:
        return bool(self._lines) and now < self._lines[-1].end + _LONGEST_LAG

    def said(self, words: Sequence[Word]) -> bool:
        """What the canceller lets through is known by its words."""
        phrase = folded("".join(word.text for word in words))
        return any(
            line.start - _TIMING_ERROR < words[0].start < line.end + _TIMING_ERROR
            and phrase in folded(line.text)
            for line in self._lines
        )
