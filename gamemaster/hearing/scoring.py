"""Scores what an utterance may mean, from the recogniser's guesses and from what was said just before."""

from dataclasses import dataclass, replace

import soxr

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, Wording, candidates, context, pooled, wordings
from gamemaster.hearing.echo import EchoFilter
from gamemaster.hearing.gate import TICK
from gamemaster.hearing.recogniser import Decoder
from gamemaster.hearing.segmenter import Segmenter, Utterance
from gamemaster.sound import HEARING_RATE, Samples
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import parse
from gamemaster.understanding.table_talk import INTERRUPTS, find_interrupt

_PEEK_EVERY = 13  # ticks: about as often as a decoder has news
_OTHER_SPEEDS = (0.93, 1.07)  # as if from a larger and a smaller speaker
_USUAL_LEVEL = -20.0  # decibels


@dataclass(frozen=True)
class _Earlier:
    """The last utterance of a sentence that may go on, with what had been said before it and by its end."""

    before: list[Wording]
    utterance: Utterance
    after: list[Wording]


class WordScorer:
    """Decodes each utterance as it comes, and again at two other speeds if that leaves doubt."""

    def __init__(self, book: Phrasebook, decoder: Decoder, segmenter: Segmenter, echo: EchoFilter) -> None:
        self._book, self._decoder, self._segmenter, self._echo = book, decoder, segmenter, echo
        self._in_play = book.listening.expect is Expect.TALK
        self.so_far = ""  # the words of the open utterance
        self.earlier: _Earlier | None = None

    def follow(self, speech: Samples) -> bool:
        """Decode more of the open utterance. True once it holds an interrupt, which no pause may follow."""
        self._decoder.feed(speech)
        if self._segmenter.length % _PEEK_EVERY:
            return False
        self.so_far = self._decoder.so_far()
        found = find_interrupt(sentence := parse(self.so_far), self._book) if self._in_play else None
        return found is not None and len(sentence.words) - found.end >= thresholds.WORDS_TO_SETTLE

    def finish(self, start: float) -> list[Wording]:
        self.so_far = ""
        return wordings(self._decoder.finish(), start)

    def score(self, utterance: Utterance, latest: list[Wording], now: float, held: bool) -> list[Candidate]:
        """Give the meanings, likeliest first. `held` says that an answer is waiting for second thoughts."""
        if self.earlier:
            last = self.earlier.utterance
            apart = utterance.start - last.end > thresholds.SAME_SENTENCE
            if not apart and utterance.level < last.level - thresholds.SAME_SPEAKER and held:
                latest.clear()  # someone further off cannot take an answer back
            elif apart or last.level < utterance.level - thresholds.SAME_SPEAKER:
                self.earlier = None
        found = self._of_players(self._before, latest)
        split = self._split_phrase(likeliest := pooled(found), latest, now)
        if not split and not _needs_checking(likeliest):
            return likeliest
        start, before = (split.utterance.start, split.before) if split else (utterance.start, self._before)
        samples = self._segmenter.last(round((now - start) / TICK))
        for speed in _OTHER_SPEEDS:
            gain = 10 ** ((_USUAL_LEVEL - utterance.level) / 20)
            self._decoder.feed(soxr.resample(samples, HEARING_RATE * speed, HEARING_RATE) * gain)
            found += self._of_players(before, wordings(self._decoder.finish(), start, speed))
        return pooled(found, 1 + len(_OTHER_SPEEDS))

    def remember(self, utterance: Utterance, latest: list[Wording], held: bool) -> None:
        if latest and latest[0].words:
            after = context(self._before, latest, utterance.end, self._book)
            words = after[0].text
            # Talk before an answer is no part of it.
            carries_on = self._in_play or held or self._book.answer_parts.ending(words, len(words))
            self.earlier = _Earlier(self._before, utterance, after if carries_on else [])

    @property
    def _before(self) -> list[Wording]:
        return self.earlier.after if self.earlier else []

    def _split_phrase(self, likeliest: list[Candidate], latest: list[Wording], now: float) -> _Earlier | None:
        """The first half of a phrase that a pause may have cut in two, even in the "sp" of "spy"."""
        earlier = self.earlier
        if not (latest and earlier and earlier.after) or (
            likeliest and likeliest[0].chance > thresholds.WHOLE
        ):
            return None
        keyword = any(self._book.cues("keyword").within(earlier.after[0].text[-1:] + latest[0].text[:2]))
        return earlier if keyword and now - earlier.utterance.start <= thresholds.LONGEST_JOINED else None

    def _of_players(self, before: list[Wording], latest: list[Wording]) -> list[Candidate]:
        found = (
            each for each in candidates(before, latest, self._book) if not self._echo.said(each, self._book)
        )
        return [replace(each, chance=each.chance * self._decoder.trust) for each in found]


def _needs_checking(likeliest: list[Candidate]) -> bool:
    """A stop of the game is always checked."""
    best = next((each for each in likeliest if each.intent is not Intent.UNCLEAR), None)
    if best is None or best.chance < thresholds.WORTH_CHECKING:
        return False
    return best.intent in INTERRUPTS or best.chance < thresholds.SURE
