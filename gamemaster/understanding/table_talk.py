"""Picking interrupts and questions out of talk that is mostly not meant for the game master."""

from dataclasses import replace

from gamemaster.dialogue.listening import Intent
from gamemaster.understanding.phrasebook import Found, Phrase, Phrasebook
from gamemaster.understanding.sentence import Sentence

INTERRUPTS = (Intent.ACCUSE, Intent.SPY)

_REACH_OF_A_REPORT = 4  # words from "think" to "I'm the spy" in "you think for a second I'm the spy"
_REACH_OF_A_NAME = 4  # words in which a question has to show, in "Maria on a normal day is it busy"
_WORDS_IN_A_SENTENCE = 4  # after "Maria," so many pass for a question, whatever they were heard as


def find_interrupt(sentence: Sentence, book: Phrasebook) -> Found | None:
    meant = [
        found
        for found in book.answers.within(sentence.words)
        if found.phrase.intent in INTERRUPTS and _is_meant(found, sentence, book)
    ]
    if not meant:
        return None
    found = next((found for found in meant if found.phrase.value), meant[0])
    return _with_suspect(found, sentence, book) if found.phrase.intent is Intent.ACCUSE else found


def find_slurred(sentence: Sentence, book: Phrasebook) -> Found | None:
    """Only as a clause of its own: "am the spy", but not "and the spy knows"."""
    words = sentence.words
    for found in book.slurred.within(words):
        opens = sentence.opens_at(_before_lead_ins(sentence, book, found.start))
        reported = any(book.cues("report").within(words[: found.start][-2:]))
        if opens and sentence.closes_at(found.end) and not reported:
            return found
    return None


def _is_meant(found: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """False for a denial, a question or a report: "why would I accuse Dad", "you think I'm the spy"."""
    words = sentence.words
    if found.end in sentence.question_marks or book.cues("not_after_interrupt").starting(words, found.end):
        return False
    if book.cues("quoting").ending(words, found.start):
        return False
    start = _before_lead_ins(sentence, book, found.start)
    if sentence.opens_at(start):
        return True
    clause = max((place for place in sentence.pauses if place < start), default=0)
    if found.phrase.intent is Intent.ACCUSE:  # it can cut in anywhere
        return not book.cues("report").ending(words, start)
    # Any clause can end in "I'm the spy", so that needs a clear start.
    reported = any(book.cues("report").within(words[max(clause, start - _REACH_OF_A_REPORT) : start]))
    return start < found.start and not reported


def _with_suspect(found: Found, sentence: Sentence, book: Phrasebook) -> Found:
    """Take the name after "I accuse, um,". With two names, the game master has to ask."""
    words, end, suspects = sentence.words, found.end, {found.phrase.value} - {None}
    while part := book.cues("name").starting(words, end) or book.cues("between_names").starting(words, end):
        suspects |= {part.phrase.value} - {None}
        end = part.end
    suspect = suspects.pop() if len(suspects) == 1 else None
    return Found(Phrase(found.phrase.words, Intent.ACCUSE, suspect), found.start, end)


def find_question(sentence: Sentence, book: Phrasebook) -> Found | None:
    """A name passes the turn only where it stands as a form of address."""
    for found in book.answers.within(sentence.words):
        if found.phrase.intent is Intent.ASK:
            return found
    for name in book.cues("name").within(sentence.words):
        if _opens_question(name, sentence, book) or _closes_question(name, sentence, book):
            return Found(replace(name.phrase, intent=Intent.ASK), name.start, len(sentence.words))
    return None


def _opens_question(name: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """As in "okay Isaac, what do you wear here?"."""
    words = sentence.words
    if not sentence.opens_at(_before_lead_ins(sentence, book, name.start)) or len(words) - name.end < 2:
        return False
    question = book.cues("question")
    if question.starting(words, name.start) and name.end not in sentence.pauses:
        return False  # "Will you come again?"
    asking = question.starting(words, name.end)
    telling = book.cues("statement").starting(words, name.end) or book.cues("name").starting(words, name.end)
    if telling and not (asking and asking.end > telling.end):  # "Maria is it far", but not "Maria is lying"
        return False
    paused = name.end in sentence.pauses
    if paused and (sentence.question_marks or len(words) - name.end >= _WORDS_IN_A_SENTENCE):
        return True
    near = words[name.end : None if paused else name.end + _REACH_OF_A_NAME]
    return any(question.within(near)) or any(book.cues("you").within(near))


def _closes_question(name: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """As in "what do you see, Juan?"."""
    words = sentence.words
    if name.end < len(words):
        return False
    if name.start not in sentence.pauses and book.cues("not_before_address").ending(words, name.start):
        return False
    return any(
        sentence.opens_at(_before_lead_ins(sentence, book, opening.start))
        for opening in book.cues("question").within(words[: name.start])
    )


def _before_lead_ins(sentence: Sentence, book: Phrasebook, place: int) -> int:
    while not sentence.opens_at(place) and (lead_in := book.cues("lead_in").ending(sentence.words, place)):
        place = lead_in.start
    return place
