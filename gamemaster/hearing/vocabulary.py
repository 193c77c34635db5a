"""Fitting names and phrases to the words that a recogniser has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher, get_close_matches
from itertools import combinations, groupby

from gamemaster.game.pieces import Named, folded
from gamemaster.hearing import pronouncing
from gamemaster.hearing.recogniser import Recogniser
from gamemaster.languages import Language
from gamemaster.languages.spelling import spoken
from gamemaster.understanding.sentence import Words, is_character, words_of

_ALIKE = 0.8  # the share of their sounds that two names have in common: Anne and Dan just reach it
_SHORTEST_PIECE = 3  # shorter words are mostly abbreviations, said letter by letter


@dataclass(frozen=True)
class Missing:
    name: str
    suggestion: str | None  # a sounds-like spelling that the recogniser does have


@dataclass(frozen=True)
class Review:
    missing: tuple[Missing, ...]
    alike: tuple[tuple[str, str], ...]


def review(things: Sequence[Named], recogniser: Recogniser, language: Language) -> Review:
    missing = tuple(
        Missing(thing.name, _suggestion(thing.spoken, recogniser, language))
        for thing in things
        if not _is_known(thing.spoken, recogniser, language)
    )
    sounds = {thing.name: _sounds(hearable(thing, recogniser, language).spoken, language) for thing in things}
    alike = tuple(pair for pair in combinations(sounds, 2) if _sound_alike(sounds[pair[0]], sounds[pair[1]]))
    return Review(missing, alike)


def hearable(thing: Named, recogniser: Recogniser, language: Language) -> Named:
    """With the nearest known spelling in place of any that the recogniser lacks."""

    def nearest(way: str) -> str:
        return way if _is_known(way, recogniser, language) else _suggestion(way, recogniser, language) or way

    return replace(thing, sounds_like=nearest(thing.spoken), aliases=tuple(map(nearest, thing.aliases)))


def in_known_words(words: Words, recogniser: Recogniser) -> str | None:
    """A phrase as the recogniser spells it, or None if it lacks a word."""
    spelled: list[str | None] = []
    for characters, run in groupby(words, is_character):
        if characters:
            spelled += _segments("".join(run), recogniser)
        else:
            spelled += (next(filter(recogniser.knows, (word, folded(word))), None) for word in run)
    return " ".join(filter(None, spelled)) if spelled and all(spelled) else None


def _segments(text: str, recogniser: Recogniser) -> Iterator[str | None]:
    """Split Chinese into dictionary words, by longest match."""
    while text:
        word = next(filter(recogniser.knows, (text[:end] for end in range(len(text), 0, -1))), None)
        yield word
        text = text[len(word) :] if word else ""


def _is_known(text: str, recogniser: Recogniser, language: Language) -> bool:
    return in_known_words(words_of(spoken(text, language)), recogniser) is not None


def _suggestion(text: str, recogniser: Recogniser, language: Language) -> str | None:
    words = [
        in_known_words((word,), recogniser) or _nearest_word(folded(word), recogniser, language)
        for word in words_of(spoken(text, language))
    ]
    return " ".join(filter(None, words)) if words and all(words) else None


def _nearest_word(word: str, recogniser: Recogniser, language: Language) -> str | None:
    """The same sounds spelled another way, or in two words; failing that, a word spelled nearly so."""
    spellings = [word]
    for pattern, other in language.data("spelling")["respell"]:
        spellings.append(re.sub(pattern, other, spellings[-1]))
    splits = (split for spelling in reversed(spellings) for split in _splits(spelling))
    for way in (*spellings, *splits):
        if way and all(map(recogniser.knows, way.split())):
            return way
    if language.code != pronouncing.LANGUAGE or not spellings[-1]:
        return None
    close = get_close_matches(spellings[-1], pronouncing.words_beginning(spellings[-1][0]), n=10, cutoff=0.65)
    return next(filter(recogniser.knows, close), None)


def _splits(word: str) -> list[str]:
    places = range(_SHORTEST_PIECE, len(word) - _SHORTEST_PIECE + 1)
    return [f"{word[:at]} {word[at:]}" for at in sorted(places, key=lambda at: abs(2 * at - len(word)))]


def _sounds(text: str, language: Language) -> tuple[str, ...]:
    """Phones where the dictionary has them, and letters where it does not."""
    sounds: list[str] = []
    for word in words_of(spoken(text, language)):
        known = pronouncing.pronunciations(word) or pronouncing.pronunciations(folded(word))
        sounds += known[0] if known else word.upper()
    return tuple(sounds)


def _sound_alike(one: Sequence[str], other: Sequence[str]) -> bool:
    if len(one) == len(other) > 2 and sum(a != b for a, b in zip(one, other, strict=True)) == 1:
        return True  # Tim and Kim
    matcher = SequenceMatcher(None, one, other)
    return matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE
