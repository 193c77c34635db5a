"""Keeping the game master from hearing itself."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.beliefs import Belief
from gamemaster.hearing.gate import TICK
from gamemaster.hearing.phrasebook import Phrasebook
from gamemaster.hearing.sentence import Words, words_of
from gamemaster.hearing.speex import Canceller
from gamemaster.languages.spelling import spoken
from gamemaster.sound import Samples

_TIMING_ERROR = 0.15  # seconds, in a recogniser's word times
_LINES_KEPT = 12


@dataclass
class _Line:
    text: str
    start: float
    end: float


class OwnVoice:
    def __init__(self) -> None:
        self._lines: deque[_Line] = deque(maxlen=_LINES_KEPT)

    def cancel(self, microphone: Samples, played: Samples, saying: str, now: float) -> Samples:
        if saying:
            if not self._lines or self._lines[-1].text != saying or self._lines[-1].end < now - TICK:
                self._lines.append(_Line(saying, now, now))
            self._lines[-1].end = now + TICK
        return self._canceller.cancel(microphone, played)

    def said(self, belief: Belief, book: Phrasebook) -> bool:
        """What the canceller lets through is known by its words."""
        began = belief.words[0].start
        return any(
            _could_give(belief, words_of(spoken(line.text, book.language)), book)
            for line in self._lines
            if line.start - _TIMING_ERROR < began < line.end + _TIMING_ERROR
        )

    @cached_property
    def _canceller(self) -> Canceller:
        return Canceller()


def _could_give(belief: Belief, line: Words, book: Phrasebook) -> bool:
    """The line has a phrase with that meaning, or the word that the meaning hangs on."""
    meanings = {(each.phrase.intent, each.phrase.value) for each in book.answers.within(line)}
    if (belief.intent, belief.value) in meanings:
        return True
    cues = book.cues("name" if belief.intent is Intent.ASK else "keyword")
    heard = tuple(word.text for word in belief.words)
    return bool({each.phrase for each in cues.within(line)} & {each.phrase for each in cues.within(heard)})
