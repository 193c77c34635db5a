"""A grammar for people's own words, from the example sentences that understanding learns from.

A recogniser keeps only which word follows which, so it can put together sentences that no example has.
"""

import random
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.recogniser import Grammar, Recogniser
from gamemaster.hearing.vocabulary import in_known_words
from gamemaster.hearing.weighting import Weighted, common_words, counted, entry, even, joined, ranked
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import words_of
from gamemaster.understanding.table_talk import INTERRUPTS
from gamemaster.understanding.templates import tables

# How many sentences of the grammar each kind makes up. An example is one.
_REQUEST = 30
_ANSWER = 60
_INTERRUPT = 400
_NAMES = 300
_CHATTER_IN_TALK = 500
_CHATTER_AT_A_PROMPT = 100
_COMMON = 4000

_CALL_FIRST, _CALL_LAST = 0.6, 0.2  # shares of the calls; the rest follow a bare "game master"
_USUAL_NUMBERS = 12
_SLOT = re.compile(r"\{(?:other_)?(\w+)\}")


def open_grammar(book: Phrasebook, recogniser: Recogniser) -> Grammar:
    grammar = counted((*_templates(book), *common_words(book, _COMMON)), recogniser)
    grammar.update(_examples(book, recogniser))
    return grammar


def _templates(book: Phrasebook) -> Weighted:
    calls = [*entry(book, "cues", "call")[:1], ""]
    for table, key in book.request_entries:
        yield from ranked(book, joined(calls, entry(book, table, key)), _REQUEST)
    for intent in tables(book.language)["answers"]:
        if intent != Intent.NAME:
            yield from ranked(
                book, entry(book, "answers", intent), _INTERRUPT if intent in INTERRUPTS else _ANSWER
            )
    yield from even(book, entry(book, "cues", "name"), _NAMES)
    for prompt in tables(book.language)["chatter"]:
        weight = _CHATTER_IN_TALK if prompt == Expect.TALK else _CHATTER_AT_A_PROMPT
        yield from even(book, entry(book, "chatter", prompt), weight)


def _examples(book: Phrasebook, recogniser: Recogniser) -> Iterator[str]:
    """With this table's names in their slots."""

    def ways(cue: str) -> list[str]:
        return [in_known_words(phrase.words, recogniser) or "" for phrase in book.cues(cue).all] or [""]

    chance, call = random.Random(0), ways("call")[0]
    fillings = {"player": ways("name"), "location": ways("choice"), "number": ways("number")[:_USUAL_NUMBERS]}
    for topic, example in _read(book.language.folder / "examples", recogniser):
        text = _SLOT.sub(lambda slot: chance.choice(fillings[slot[1]]), example)
        if topic == "calls" and (draw := chance.random()) < _CALL_FIRST + _CALL_LAST:
            text = f"{call} {text}" if draw < _CALL_FIRST else f"{text} {call}"
        if words := text.split():
            yield " ".join(words)


@lru_cache(maxsize=1)
def _read(folder: Path, recogniser: Recogniser) -> list[tuple[str, str]]:
    """Each example after its topic, less any word that the recogniser lacks."""

    @cache
    def spelled(token: str) -> str:
        slot = _SLOT.search(token)
        return slot[0] if slot else " ".join(filter(recogniser.knows, words_of(token)))

    return [
        (path.stem, " ".join(map(spelled, line.split())))
        for path in sorted(folder.glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("[")
    ]
