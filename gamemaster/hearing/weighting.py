"""Sharing out a grammar's weight among sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from gamemaster.hearing.recogniser import Recogniser
from gamemaster.hearing.vocabulary import in_known_words
from gamemaster.understanding.phrasebook import Phrase, Phrasebook
from gamemaster.understanding.sentence import Words, words_of
from gamemaster.understanding.templates import sentences, word_list

Weighted = Iterator[tuple[Words, float]]

_NICKNAME = 0.2  # of a name's weight, or whoever has many would be heard in every doubtful sound

# Most sentences are in every prompt's grammar.
_spelled = lru_cache(maxsize=16384)(in_known_words)
_words_of = lru_cache(maxsize=16384)(words_of)


def counted(weighted: Iterable[tuple[Words, float]], recogniser: Recogniser) -> Counter[str]:
    weights: Counter[str] = Counter()
    for words, weight in weighted:
        if text := _spelled(words, recogniser):
            weights[text] += max(1, round(weight))
    return weights


def common_words(book: Phrasebook, weight: float) -> Weighted:
    common = word_list(book.language, "common_words")
    shares = [1 / (rank + 10) for rank in range(len(common))]  # Zipf's law
    return _shared(book, common, shares, weight)


def entry(book: Phrasebook, table: str, key: str) -> Sequence[str]:
    return sentences(book.language, table, key)


def joined(firsts: Iterable[str], seconds: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first in firsts for second in seconds]


def ranked(book: Phrasebook, templates: Sequence[str], weight: float, fall_off: float = 1.0) -> Weighted:
    """The language's files list the usual way to say a thing first."""
    return _shared(book, templates, [rank**-fall_off for rank in range(1, len(templates) + 1)], weight)


def even(book: Phrasebook, templates: Sequence[str], weight: float) -> Weighted:
    return _shared(book, templates, [1.0] * len(templates), weight)


def _shared(book: Phrasebook, templates: Sequence[str], shares: Sequence[float], weight: float) -> Weighted:
    total = sum(shares)
    for template, share in zip(templates, shares, strict=True):
        if "{" in template:
            yield from _by_name(list(book.fill(template)), weight * share / total)
        else:
            yield _words_of(template), weight * share / total


def _by_name(ways: Sequence[Phrase], weight: float) -> Weighted:
    names = sum(_NICKNAME if way.nickname else 1 for way in ways)
    for way in ways:
        if not way.nickname:
            yield way.words, weight / names
        elif round(less := _NICKNAME * weight / names):  # or it would count once, as much as the name
            yield way.words, less
