"""What the recogniser should expect at a prompt, and how much of each.

Given only the phrases, a recogniser forces all talk onto them. So most of the weight goes to ordinary words
and to near misses, which give talk somewhere else to go.
"""

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.recogniser import Grammar, Recogniser
from gamemaster.hearing.weighting import Weighted, common_words, counted, entry, even, joined, ranked
from gamemaster.understanding.phrasebook import ANSWERS, Phrasebook
from gamemaster.understanding.sentence import UNKNOWN
from gamemaster.understanding.templates import tables

# How many sentences of the grammar each kind makes up
_INTERRUPT = 1200
_QUESTION = 1000
_REMARK = 700  # "Ben is lying", or it would come out as "Ben, is it ...?"
_ANSWER = 3000
_RARE_ANSWER = 300
_OTHER_ANSWER = 60
_OTHER_ANSWER_IN_TALK = 20
_LED_ANSWER = 700  # "I vote yes"
_TAGGED_ANSWER = 300  # "Ben for sure"
_CALL = 300
_REQUEST = 80
_AROUND_INTERRUPT = 100
_RULING_OUT = 30
_AROUND_ANSWER = 200
_AFTER_INTERRUPT = 10
_CHATTER = 1500
_UNKNOWN = 100
_COMMON_IN_TALK = 12000
_COMMON_AT_A_PROMPT = 3000

_USUAL_LEAD_INS = _USUAL_WAYS = 12
_ANSWERS_FALL_OFF = 2.0  # a rare answer such as "aye" is more often some other word


def prompt_grammar(book: Phrasebook, recogniser: Recogniser) -> Grammar:
    own = _table_talk(book) if book.listening.expect is Expect.TALK else _answers(book)
    return counted((*own, *_other_answers(book), *_requests(book), *_background(book)), recogniser)


def _table_talk(book: Phrasebook) -> Weighted:
    for intent in ANSWERS[Expect.TALK]:
        yield from ranked(book, entry(book, "answers", intent), _INTERRUPT)
    interrupts = [entry(book, "answers", intent)[0] for intent in (Intent.ACCUSE, Intent.SPY)]
    for cue in ("lead_in", "report"):
        yield from even(book, joined(entry(book, "cues", cue), interrupts), _AROUND_INTERRUPT)
    for cue, phrases in (("denying", interrupts), ("not_before_accusing", interrupts[:1])):
        yield from even(book, joined(entry(book, "cues", cue), phrases), _RULING_OUT)
    yield from ranked(book, joined(["{player}"], entry(book, "cues", "question")), _QUESTION)
    yield from ranked(book, joined(["{player}"], entry(book, "cues", "statement")), _REMARK)
    yield from ranked(
        book, joined(entry(book, "cues", "lead_in")[:_USUAL_LEAD_INS], ["{player}"]), _QUESTION / 4
    )
    for cue in ("not_after_interrupt", "not_joined_to_interrupt"):
        yield from even(book, entry(book, "cues", cue), _AFTER_INTERRUPT)


def _answers(book: Phrasebook) -> Weighted:
    expect = book.listening.expect
    for intent in ANSWERS[expect]:
        weight = _RARE_ANSWER if intent in (Intent.CANCEL, Intent.EVERYONE) else _ANSWER
        yield from ranked(book, entry(book, "answers", intent), weight, _ANSWERS_FALL_OFF)
        if intent not in (Intent.CANCEL, Intent.EVERYONE):
            leads = [lead for lead in entry(book, "leads", expect) if "{" not in lead]
            usual = entry(book, "answers", intent)[:1]
            yield from even(book, joined(leads, usual), _LED_ANSWER)
            yield from even(book, joined(usual, entry(book, "tags", expect)), _TAGGED_ANSWER)
    for cue in ("filler", "doubt", "reason"):
        yield from even(book, entry(book, "cues", cue), _AROUND_ANSWER)


def _other_answers(book: Phrasebook) -> Weighted:
    """Those that `Listening.also` may add. They are always there, so it needs no new decoder."""
    expect = book.listening.expect
    if expect is not Expect.NAME:
        for intent in tables(book.language)["answers"]:
            if intent not in ANSWERS[expect] and intent != Intent.NAME:
                weight = _OTHER_ANSWER_IN_TALK if expect is Expect.TALK else _OTHER_ANSWER
                yield from ranked(book, entry(book, "answers", intent)[:_USUAL_WAYS], weight)


def _requests(book: Phrasebook) -> Weighted:
    calls = [*entry(book, "cues", "call")[:1], *([""] if book.listening.expect is Expect.WISH else [])]
    yield from even(book, calls[:1], _CALL)
    for table, key in book.request_entries:
        yield from ranked(book, joined(calls, entry(book, table, key)), _REQUEST)


def _background(book: Phrasebook) -> Weighted:
    talk = book.listening.expect is Expect.TALK
    yield from common_words(book, _COMMON_IN_TALK if talk else _COMMON_AT_A_PROMPT)
    yield from even(book, entry(book, "chatter", book.listening.expect), _CHATTER)
    yield (UNKNOWN,), _UNKNOWN
