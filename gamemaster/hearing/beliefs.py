"""From a recogniser's rival guesses at the words to how likely each meaning is."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.phrasebook import Phrasebook
from gamemaster.hearing.phrases import read
from gamemaster.hearing.recogniser import Guess, Word
from gamemaster.hearing.sentence import Sentence, words_of

_COMMA = 0.15  # seconds between two words that count as a pause
_TEMPERATURE = 1.3  # a recogniser is surer of itself than it should be
_CONTEXT_WORDS = 12
_ODDS_OF_NO_WORDS = 0.2  # the gate has heard something, which the recogniser does not know

_words_of = lru_cache(maxsize=4096)(words_of)


@dataclass(frozen=True)
class Belief:
    intent: Intent
    value: str | None
    words: tuple[Word, ...]  # those that carry the meaning
    chance: float = 1.0


@dataclass(frozen=True)
class Wording:
    words: tuple[Word, ...] = ()
    chance: float = 1.0


def wordings(guesses: Sequence[Guess]) -> list[Wording]:
    """Likeliest first."""
    odds = [
        exp((guess.score - guesses[0].score) / _TEMPERATURE) * (1 if guess.words else _ODDS_OF_NO_WORDS)
        for guess in guesses
    ]
    total = sum(odds)
    each = (Wording(tuple(_split(g.words)), odd / total) for g, odd in zip(guesses, odds, strict=True))
    return sorted(each, key=lambda wording: -wording.chance)


def beliefs(before: Sequence[Wording], latest: Sequence[Wording], book: Phrasebook) -> Iterator[Belief]:
    """`before` was said just before a pause, and may change what the latest words mean."""
    for earlier in before or [Wording()]:
        for wording in latest:
            belief = meaning((*earlier.words, *wording.words), book) if wording.words else None
            if belief and belief.words[-1].start >= wording.words[0].start:
                yield replace(belief, chance=earlier.chance * wording.chance)


def pooled(all_beliefs: Iterable[Belief], opinions: int = 1) -> list[Belief]:
    """One belief for each meaning, likeliest first."""
    pool: dict[tuple[Intent, str | None], Belief] = {}
    for belief in all_beliefs:
        known = pool.get((belief.intent, belief.value), replace(belief, chance=0.0))
        pool[belief.intent, belief.value] = replace(known, chance=known.chance + belief.chance / opinions)
    return sorted(pool.values(), key=lambda belief: -belief.chance)


def context(before: Sequence[Wording], latest: Sequence[Wording], book: Phrasebook) -> list[Wording]:
    """What to remember over a pause: the best wording, and any that ends by calling on someone."""
    earlier = before[0].words if before else ()
    by_call: dict[object, Wording] = {}
    for wording in latest:
        words = (*earlier, *wording.words)[-_CONTEXT_WORDS:]
        text = tuple(word.text for word in words)
        call = book.cues("name").ending(text, len(text)) or book.cues("call").ending(text, len(text))
        known = by_call.get(key := call and call.phrase, Wording(words, 0.0))
        by_call[key] = replace(known, chance=known.chance + wording.chance)
    return list(by_call.values())


def meaning(words: tuple[Word, ...], book: Phrasebook) -> Belief | None:
    pauses = frozenset(at for at in range(1, len(words)) if words[at].start - words[at - 1].end >= _COMMA)
    found = read(Sentence(tuple(word.text for word in words), pauses), book)
    if found is None or found.phrase.intent is None:
        return None
    return Belief(found.phrase.intent, found.phrase.value, words[found.start : found.end])


def _split(words: Iterable[Word]) -> Iterator[Word]:
    """A recogniser's word can be several of ours: "mary-jane", or any Chinese word."""
    for word in words:
        parts = _words_of(word.text)
        yield from [word] if parts == (word.text,) else (replace(word, text=part) for part in parts)
