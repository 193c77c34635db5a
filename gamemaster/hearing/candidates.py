"""Turns a recogniser's rival guesses at the words into candidate meanings, each with its chance."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.recogniser import Guess, Word
from gamemaster.hearing.thresholds import COMMA
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.reading import read
from gamemaster.understanding.sentence import Sentence, Words, words_of
from gamemaster.understanding.table_talk import INTERRUPTS, find_slurred

_TEMPERATURE = 1.3  # a recogniser is surer of itself than it should be
_CONTEXT_WORDS = 12
_DOUBTFUL = 0.5  # what each sign of a mishearing leaves of a phrase's chance
_ODDS_OF_NO_WORDS = 0.1  # the gate has heard something, which the recogniser does not know

_words_of = lru_cache(maxsize=4096)(words_of)


@dataclass(frozen=True)
class Candidate:
    intent: Intent
    value: str | None
    words: tuple[Word, ...]  # those that carry the meaning
    chance: float = 1.0


@dataclass(frozen=True)
class Wording:
    words: tuple[Word, ...] = ()
    chance: float = 1.0

    @property
    def text(self) -> Words:
        return tuple(word.text for word in self.words)


def wordings(guesses: Sequence[Guess], start: float, speed: float = 1.0) -> list[Wording]:
    """Give each guess its chance and the listener's times, likeliest first."""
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


def candidates(before: Sequence[Wording], latest: Sequence[Wording], book: Phrasebook) -> Iterator[Candidate]:
    """Read the latest words, after those that were said just before a pause."""
    for earlier in before or [Wording()]:
        for wording in latest:
            candidate = meaning((*earlier.words, *wording.words), book) if wording.words else None
            if candidate and candidate.words[-1].start >= wording.words[0].start:
                yield replace(candidate, chance=candidate.chance * earlier.chance * wording.chance)


def pooled(all_candidates: Iterable[Candidate], opinions: int = 1) -> list[Candidate]:
    """One candidate for each meaning, likeliest first."""
    pool: dict[tuple[Intent, str | None], Candidate] = {}
    for candidate in all_candidates:
        known = pool.get((candidate.intent, candidate.value), replace(candidate, chance=0.0))
        pool[candidate.intent, candidate.value] = replace(
            known, chance=known.chance + candidate.chance / opinions
        )
    return sorted(pool.values(), key=lambda candidate: -candidate.chance)


def context(
    before: Sequence[Wording], latest: Sequence[Wording], end: float, book: Phrasebook
) -> list[Wording]:
    """What to remember over a pause: the best wording, and any that ends by calling on someone."""
    earlier = before[0].words if before else ()
    by_call: dict[object, Wording] = {}
    for wording in latest:
        words = (*earlier, *_ended(wording.words, end))[-_CONTEXT_WORDS:]
        text = tuple(word.text for word in words)
        call = book.cues("name").ending(text, len(text)) or book.cues("call").ending(text, len(text))
        known = by_call.get(key := call and call.phrase, Wording(words, 0.0))
        by_call[key] = replace(known, chance=known.chance + wording.chance)
    return list(by_call.values())


def meaning(words: tuple[Word, ...], book: Phrasebook) -> Candidate | None:
    pauses = frozenset(at for at in range(1, len(words)) if words[at].start - words[at - 1].end >= COMMA)
    sentence = Sentence(tuple(word.text for word in words), pauses)
    plain = read(sentence, book)
    found = plain or find_slurred(sentence, book)
    if found is None or found.phrase.intent is None:
        return None
    runs_on = _runs_on(found, sentence, book)
    signs = (
        not plain,
        runs_on,
        runs_on and not sentence.opens_at(found.start),
        bool(book.cues("short_call").starting(sentence.words, found.start)),
    )
    chance = _DOUBTFUL ** sum(signs)
    return Candidate(found.phrase.intent, found.phrase.value, words[found.start : found.end], chance)


def _runs_on(found: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """Talk is most often mistaken for an interrupt in mid-clause: "I guess you..." for "I accuse you"."""
    if found.phrase.intent not in INTERRUPTS or found.phrase.value or sentence.closes_at(found.end):
        return False
    return not book.cues("after_interrupt").starting(sentence.words, found.end)


def _ended(words: tuple[Word, ...], end: float) -> Iterator[Word]:
    """A recogniser draws the last word out over the room's ringing, which would hide the pause after it."""
    return (replace(word, end=min(word.end, end - COMMA)) for word in words)


def _split(words: Iterable[Word], start: float, speed: float) -> Iterator[Word]:
    """A recogniser's word can be several of ours: "mary-jane", or any Chinese word."""
    for word in words:
        yield from (
            Word(part, start + speed * word.start, start + speed * word.end) for part in _words_of(word.text)
        )
