"""Keeps the game master from hearing itself: subtracts its echo, and recognises what is left of it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.candidates import Candidate
from gamemaster.hearing.gate import TICK
from gamemaster.hearing.lag import Aligner
from gamemaster.hearing.likeness import likeness
from gamemaster.hearing.speex import Canceller
from gamemaster.hearing.wordings import Wording
from gamemaster.sound import HEARING_RATE, Samples
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import Sentence, parse, words_of
from gamemaster.understanding.table_talk import INTERRUPTS

Cancel = Callable[[Samples, Samples], tuple[Samples, Samples]]  # as `Canceller.cancel`

_TIMING_ERROR = 0.15  # seconds, in a recogniser's word times
_LINES_KEPT = 12
_TICKS_KEPT = round(14 / TICK)  # longer than any utterance

_LONGEST_DELAY = 1.5  # seconds from a word to its echo, even through a wireless loudspeaker

# The likeness to the loudspeaker at which a sound is its echo. An answer can be asked for again; an interrupt
# cannot.
_ECHO_IN_ITS_OWN_WORDS = 0.42
_ECHO_IN_AN_ANSWER = 0.5
_ECHO_IN_AN_INTERRUPT = 0.75

# Players say these as soon as a line tells them to. Not so a vote or a name: one that is said again while
# it is read back would count for the next player.
_PROMPTED = frozenset(
    {Intent.SHOW, Intent.DONE, Intent.READY, Intent.RESUME, Intent.PLAY_AGAIN, Intent.ONE_MORE}
    | {Intent.EVERYONE, Intent.ALL_YES}
)


@dataclass
class _Line:
    text: str  # as the voice was given it, with numbers and names spelt by sound
    start: float
    end: float


class EchoFilter:
    def __init__(self, cancel: Cancel | None = None) -> None:
        self._cancel = cancel or self._subtract
        self._lines: deque[_Line] = deque(maxlen=_LINES_KEPT)
        self._tape: deque[tuple[Samples, Samples]] = deque(maxlen=_TICKS_KEPT)
        self._taped_until = 0.0
        self._aligner = Aligner()

    def cancel(self, microphone: Samples, played: Samples, saying: str, now: float) -> Samples:
        if saying:
            if not self._lines or self._lines[-1].text != saying or self._lines[-1].end < now - TICK:
                self._lines.append(_Line(saying, now, now))
            self._lines[-1].end = now + TICK
        left, filtered = self._cancel(microphone, played)
        self._tape.append((left, played))  # the filter would make an echo less like itself
        self._taped_until = now + TICK
        return filtered

    def said(self, candidate: Candidate, book: Phrasebook) -> bool:
        """True if the line that was playing has the candidate's words, and no player would say them too."""
        if candidate.intent is Intent.UNCLEAR and self.repeats(Wording(candidate.words)):
            return True
        return candidate.intent not in _PROMPTED and self._has_words_of(candidate, book)

    def repeats(self, wording: Wording) -> bool:
        """True if the line that was playing has every one of these words."""
        lines = self._lines_at(wording.words[0].start)
        return any(set(wording.text) <= set(words_of(line.text)) for line in lines)

    def echoes_in(self, candidate: Candidate, book: Phrasebook) -> bool:
        """True if the candidate has the loudspeaker's sound: "is accused" can be heard as "Isaac"."""
        start, end = candidate.words[0].start, candidate.words[-1].end
        if not self._lines_at(start):
            return False
        (left, _), (_, played) = self._taped(start, end), self._taped(start - _LONGEST_DELAY, end)
        if self._has_words_of(candidate, book):
            return not played.any() or likeness(left, played) > _ECHO_IN_ITS_OWN_WORDS
        limit = _ECHO_IN_AN_INTERRUPT if candidate.intent in INTERRUPTS else _ECHO_IN_AN_ANSWER
        return likeness(left, played) > limit

    def was_under(self, candidate: Candidate) -> bool:
        """True if a line was playing at any moment of the candidate."""
        start, end = candidate.words[0].start, candidate.words[-1].end
        return any(line.start < end and start < line.end + _TIMING_ERROR for line in self._lines)

    def _has_words_of(self, candidate: Candidate, book: Phrasebook) -> bool:
        lines = self._lines_at(candidate.words[0].start)
        return any(_could_give(candidate, parse(line.text), book) for line in lines)

    def _taped(self, start: float, end: float) -> Samples:
        """What was left of the microphone in that time, and what was played."""
        tape = np.concatenate(self._tape, axis=1)
        first, last = (tape.shape[1] - round((self._taped_until - at) * HEARING_RATE) for at in (start, end))
        return np.asarray(tape[:, max(0, first) : max(0, last)])

    def _lines_at(self, began: float) -> list[_Line]:
        return [line for line in self._lines if line.start - _TIMING_ERROR < began < line.end + _TIMING_ERROR]

    def _subtract(self, microphone: Samples, played: Samples) -> tuple[Samples, Samples]:
        return self._canceller.cancel(microphone, self._aligner.delayed(microphone, played))

    @cached_property
    def _canceller(self) -> Canceller:
        return Canceller()


def _could_give(candidate: Candidate, line: Sentence, book: Phrasebook) -> bool:
    """The line has a phrase with that meaning, or the word that the meaning hangs on."""
    heard = tuple(word.text for word in candidate.words)
    phrases = [each.phrase for each in book.answers.within(line.words)]
    if line.question_marks:  # "Is that your final answer?" has a way to say yes, but "yes" is not its echo
        phrases = [each for each in phrases if each.value or not set(each.words).isdisjoint(heard)]
    if any((each.intent, each.value) == (candidate.intent, candidate.value) for each in phrases):
        return True
    cues = book.cues("name" if candidate.intent is Intent.ASK else "keyword")
    in_line = {each.phrase for each in cues.within(line.words)}
    return any(each.phrase in in_line for each in cues.within(heard))
