"""What the recogniser should expect at a prompt, and how much of each.

Given only the phrases, a recogniser forces all talk onto them. So most of the weight goes to ordinary words
and to near misses, which give talk somewhere else to go.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.recogniser import Grammar, Recogniser
from gamemaster.hearing.vocabulary import in_known_words
from gamemaster.understanding.phrasebook import ANSWERS, Phrasebook
from gamemaster.understanding.sentence import UNKNOWN, Words, words_of
from gamemaster.understanding.templates import sentences, word_list

Weighted = Iterator[tuple[Words, float]]

# How many sentences of the grammar each kind makes up
_INTERRUPT = 1200
_QUESTION = 1000
_ANSWER = 3000
_RARE_ANSWER = 300
_LED_ANSWER = 700  # "I vote yes"
_CALL = 300
_REQUEST = 80
_AROUND_INTERRUPT = 100
_AROUND_ANSWER = 200
_AFTER_INTERRUPT = 20
_CHATTER = 1500
_UNKNOWN = 100
_COMMON_IN_TALK = 12000
_COMMON_AT_A_PROMPT = 3000

_USUAL_LEAD_INS = 12
_ANSWERS_FALL_OFF = 2.0  # a rare answer such as "aye" is more often some other word


def grammar(book: Phrasebook, recogniser: Recogniser) -> Grammar:
    own = _table_talk(book) if book.listening.expect is Expect.TALK else _answers(book)
    weights: Counter[str] = Counter()
    for words, weight in (*own, *_requests(book), *_background(book)):
        if text := in_known_words(words, recogniser):
            weights[text] += max(1, round(weight))
    return weights


def _table_talk(book: Phrasebook) -> Weighted:
    for intent in ANSWERS[Expect.TALK]:
        yield from _ranked(book, _entry(book, "answers", intent), _INTERRUPT)
    interrupts = [_entry(book, "answers", intent)[0] for intent in (Intent.ACCUSE, Intent.SPY)]
    for cue in ("lead_in", "report"):
        yield from _even(book, _joined(_entry(book, "cues", cue), interrupts), _AROUND_INTERRUPT)
    yield from _ranked(book, _joined(["{player}"], _entry(book, "cues", "question")), _QUESTION)
    yield from _ranked(
        book, _joined(_entry(book, "cues", "lead_in")[:_USUAL_LEAD_INS], ["{player}"]), _QUESTION / 4
    )
    yield from _even(book, _entry(book, "cues", "not_after_interrupt"), _AFTER_INTERRUPT)


def _answers(book: Phrasebook) -> Weighted:
    expect = book.listening.expect
    for intent in ANSWERS[expect]:
        weight = _RARE_ANSWER if intent in (Intent.CANCEL, Intent.EVERYONE) else _ANSWER
        yield from _ranked(book, _entry(book, "answers", intent), weight, _ANSWERS_FALL_OFF)
        if intent not in (Intent.CANCEL, Intent.EVERYONE):
            leads = [lead for lead in _entry(book, "leads", expect) if "{" not in lead]
            yield from _even(book, _joined(leads, _entry(book, "answers", intent)[:1]), _LED_ANSWER)
    for cue in ("filler", "doubt", "reason"):
        yield from _even(book, _entry(book, "cues", cue), _AROUND_ANSWER)


def _requests(book: Phrasebook) -> Weighted:
    calls = [*_entry(book, "cues", "call")[:1], *([""] if book.listening.expect is Expect.WISH else [])]
    yield from _even(book, calls[:1], _CALL)
    for table, key in book.request_entries:
        yield from _ranked(book, _joined(calls, _entry(book, table, key)), _REQUEST)


def _background(book: Phrasebook) -> Weighted:
    talk = book.listening.expect is Expect.TALK
    common = word_list(book.language, "common_words")
    shares = [1 / (rank + 10) for rank in range(len(common))]  # Zipf's law
    scale = (_COMMON_IN_TALK if talk else _COMMON_AT_A_PROMPT) / sum(shares)
    yield from ((words_of(word), share * scale) for word, share in zip(common, shares, strict=True))
    yield from _even(book, _entry(book, "chatter", book.listening.expect), _CHATTER)
    yield (UNKNOWN,), _UNKNOWN


def _entry(book: Phrasebook, table: str, key: str) -> Sequence[str]:
    return sentences(book.language, table, key)


def _joined(firsts: Iterable[str], seconds: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first in firsts for second in seconds]


def _ranked(book: Phrasebook, templates: Sequence[str], weight: float, fall_off: float = 1.0) -> Weighted:
    """heard.toml lists the usual way to say a thing first."""
    return _shared(book, templates, [rank**-fall_off for rank in range(1, len(templates) + 1)], weight)


def _even(book: Phrasebook, templates: Sequence[str], weight: float) -> Weighted:
    return _shared(book, templates, [1.0] * len(templates), weight)


def _shared(book: Phrasebook, templates: Sequence[str], shares: Sequence[float], weight: float) -> Weighted:
    total = sum(shares)
    for template, share in zip(templates, shares, strict=True):
        phrases = list(book.fill(template))
        yield from ((phrase.words, weight * share / total / len(phrases)) for phrase in phrases)
