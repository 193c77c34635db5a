"""A recogniser's rival guesses at the words, each with its chance and on the listener's clock."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp

from gamemaster.hearing.recogniser import Guess, Word
from gamemaster.hearing.thresholds import COMMA
from gamemaster.hearing.utterance import Span
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import Sentence, Words, words_of

_TEMPERATURE = 1.3  # a recogniser is surer of itself than it should be
_ODDS_OF_NO_WORDS = 0.1  # the gate has heard something, which the recogniser does not know
_CONTEXT_WORDS = 12

_words_of = lru_cache(maxsize=4096)(words_of)


@dataclass(frozen=True)
class Wording:
    words: tuple[Word, ...] = ()
    chance: float = 1.0

    @property
    def text(self) -> Words:
        return tuple(word.text for word in self.words)

    @property
    def sentence(self) -> Sentence:
        words = self.words
        pauses = (at for at in range(1, len(words)) if words[at].start - words[at - 1].end >= COMMA)
        return Sentence(self.text, frozenset(pauses))

    def after(self, earlier: "Wording") -> "Wording":
        return Wording((*earlier.words, *self.words), earlier.chance * self.chance)

    def paused_at(self, time: float) -> "Wording":
        """A recogniser draws a word out over the room's ringing, which would hide the pause after it."""
        ended = (replace(w, end=min(w.end, time - COMMA)) if w.start < time else w for w in self.words)
        return replace(self, words=tuple(ended))

    def bridges(self, gap: Span) -> bool:
        """The silence was inside a word, as after the "s" of "spy"."""
        return any(word.start < gap.start and word.end > gap.end for word in self.words)

    def within(self, span: Span) -> "Wording":
        kept = (word for word in self.words if span.start < (word.start + word.end) / 2 < span.end)
        return replace(self, words=tuple(kept))


def wordings(guesses: Sequence[Guess], start: float, speed: float = 1.0) -> list[Wording]:
    """Likeliest first."""
    odds = [
        exp((guess.score - guesses[0].score) / _TEMPERATURE) * (1 if guess.words else _ODDS_OF_NO_WORDS)
        for guess in guesses
    ]
    total = sum(odds)
    each = (
        Wording(tuple(_split(g.words, start, speed)), odd / total)
        for g, odd in zip(guesses, odds, strict=True)
    )
    return sorted(each, key=lambda wording: -wording.chance)


def context(
    before: Sequence[Wording], latest: Sequence[Wording], end: float, book: Phrasebook
) -> list[Wording]:
    """What to remember over a pause: the best wording, and any that ends by calling on someone."""
    earlier = before[0].words if before else ()
    by_call: dict[object, Wording] = {}
    for wording in latest:
        words = (*earlier, *wording.paused_at(end).words)[-_CONTEXT_WORDS:]
        text = tuple(word.text for word in words)
        call = book.cues("name").ending(text, len(text)) or book.cues("call").ending(text, len(text))
        known = by_call.get(key := call and call.phrase, Wording(words, 0.0))
        by_call[key] = replace(known, chance=known.chance + wording.chance)
    return list(by_call.values())


def _split(words: Iterable[Word], start: float, speed: float) -> Iterator[Word]:
    """A recogniser's word can be several of ours: "mary-jane", or any Chinese word."""
    for word in words:
        yield from (
            Word(part, start + speed * word.start, start + speed * word.end) for part in _words_of(word.text)
        )
