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
from gamemaster.hearing.speex import LONGEST_ECHO, Canceller
from gamemaster.hearing.wordings import Wording
from gamemaster.sound import HEARING_RATE, Samples
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import Words, words_of
from gamemaster.understanding.table_talk import INTERRUPTS

Cancel = Callable[[Samples, Samples], Samples]  # from the microphone and what was played, to what is left

_TIMING_ERROR = 0.15  # seconds, in a recogniser's word times
_LINES_KEPT = 12
_TICKS_KEPT = round(14 / TICK)  # longer than any utterance

# The correlation with the loudspeaker at which a sound is its echo. A player's voice stays under the lower
# one unless the canceller has lost step. An answer can then be asked for again; an interrupt cannot.
_ECHO_IN_AN_ANSWER = 0.2
_ECHO_IN_AN_INTERRUPT = 0.5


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
        left = self._cancel(microphone, played)
        self._tape.append((left, played))
        self._taped_until = now + TICK
        return left

    def said(self, candidate: Candidate, book: Phrasebook) -> bool:
        """True if the line that was playing has the candidate's words."""
        if candidate.intent is Intent.UNCLEAR and self.repeats(Wording(candidate.words)):
            return True
        lines = self._lines_at(candidate.words[0].start)
        return any(_could_give(candidate, words_of(line.text), book) for line in lines)

    def repeats(self, wording: Wording) -> bool:
        """True if the line that was playing has every one of these words."""
        lines = self._lines_at(wording.words[0].start)
        return any(set(wording.text) <= set(words_of(line.text)) for line in lines)

    def echoes_in(self, candidate: Candidate) -> bool:
        """True if the candidate has the loudspeaker's waveform: "is accused" can be heard as "Isaac"."""
        if not self._lines_at(candidate.words[0].start):
            return False
        left, played = np.pad(np.concatenate(self._tape, axis=1), ((0, 0), (LONGEST_ECHO, 0)))
        start, end = (
            max(LONGEST_ECHO, len(left) - round((self._taped_until - moment) * HEARING_RATE))
            for moment in (candidate.words[0].start, candidate.words[-1].end)
        )
        limit = _ECHO_IN_AN_INTERRUPT if candidate.intent in INTERRUPTS else _ECHO_IN_AN_ANSWER
        return _likeness(left[start:end], played[start - LONGEST_ECHO : end]) > limit

    def was_under(self, candidate: Candidate) -> bool:
        """True if a line was playing at any moment of the candidate."""
        start, end = candidate.words[0].start, candidate.words[-1].end
        return any(line.start < end and start < line.end + _TIMING_ERROR for line in self._lines)

    def _lines_at(self, began: float) -> list[_Line]:
        return [line for line in self._lines if line.start - _TIMING_ERROR < began < line.end + _TIMING_ERROR]

    def _subtract(self, microphone: Samples, played: Samples) -> Samples:
        return self._canceller.cancel(microphone, self._aligner.delayed(microphone, played))

    @cached_property
    def _canceller(self) -> Canceller:
        return Canceller()


def _likeness(sound: Samples, source: Samples) -> float:
    """The best correlation, from 0 to 1, between the sound and a piece of the longer source."""
    if not (sound.any() and source.any()):
        return 0.0
    size, length = len(source), len(sound)
    products = np.fft.irfft(np.fft.rfft(source) * np.fft.rfft(sound, size).conj(), size)[: size - length + 1]
    running = np.cumsum(np.pad(source, (1, 0)) ** 2, dtype=float)
    energies = running[length:] - running[:-length]
    # A piece that is all but silent has no echo, whatever its shape.
    return float(np.max(np.abs(products) / np.sqrt((energies + energies.max() / 1000) * (sound @ sound))))


def _could_give(candidate: Candidate, line: Words, book: Phrasebook) -> bool:
    """The line has a phrase with that meaning, or the word that the meaning hangs on."""
    meanings = {(each.phrase.intent, each.phrase.value) for each in book.answers.within(line)}
    if (candidate.intent, candidate.value) in meanings:
        return True
    cues = book.cues("name" if candidate.intent is Intent.ASK else "keyword")
    heard = tuple(word.text for word in candidate.words)
    return bool({each.phrase for each in cues.within(line)} & {each.phrase for each in cues.within(heard)})
