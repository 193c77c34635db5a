"""Picking interrupts and questions out of talk that is mostly not meant for the game master."""

from dataclasses import replace

from gamemaster.dialogue.listening import Intent
from gamemaster.understanding.phrasebook import Found, Phrase, Phrasebook, only_value
from gamemaster.understanding.sentence import Sentence

INTERRUPTS = (Intent.ACCUSE, Intent.SPY)

_REACH_OF_A_REPORT = 4  # words from "think" to "I'm the spy" in "you think for a second I'm the spy"
_REACH_OF_A_NAME = 4  # words in which a question has to show, in "Maria on a normal day is it busy"
_WORDS_IN_A_SENTENCE = 4  # after "Maria," so many pass for a question, whatever they were heard as


def interrupt_phrases(sentence: Sentence, book: Phrasebook) -> list[Found]:
    """Every "I accuse" and "I'm the spy" in it, meant or not."""
    return [found for found in book.answers.within(sentence.words) if found.phrase.intent in INTERRUPTS]


def find_interrupt(sentence: Sentence, book: Phrasebook) -> Found | None:
    meant = [found for found in interrupt_phrases(sentence, book) if not _is_ruled_out(found, sentence, book)]
    if not meant:
        return None
    found = next((found for found in meant if found.phrase.value), meant[0])
    if found.phrase.intent is Intent.ACCUSE:
        found = _with_suspect(found, sentence, book)
    alone = before_lead_ins(sentence, book, found.start) == 0 and found.end == len(sentence.words)
    detail = detail_of(found.phrase.intent, found.phrase.value, sentence, book)
    return replace(found, detail=detail, exact=alone)


def detail_of(intent: Intent | None, suspect: str | None, sentence: Sentence, book: Phrasebook) -> str | None:
    """The accuser in "this is Zoe, and I accuse Ben", or the guess in "I'm the spy, and we're at the zoo"."""
    if intent is Intent.ACCUSE:
        return only_value(book.cues("self").within(sentence.words), other_than=suspect)
    return only_value(book.cues("guess").within(sentence.words))


def is_suspicion(sentence: Sentence, book: Phrasebook) -> bool:
    return any(
        not _is_ruled_out(found, sentence, book) for found in book.cues("suspicion").within(sentence.words)
    )


def is_question(sentence: Sentence, book: Phrasebook) -> bool:
    return len(sentence.words) > 2 and (bool(sentence.question_marks) or _has_question(sentence, book, None))


def find_slurred(sentence: Sentence, book: Phrasebook) -> Found | None:
    """An accusation has to be a clause of its own, since "nobody accuse Ben" is a sentence as it stands."""
    for found in book.slurred.within(sentence.words):
        fits = found.phrase.intent is Intent.SPY or is_a_clause(found, sentence, book)
        # Unlike a whole phrase, it is not saved by a pause or a lead-in after the report's word.
        reported = any(book.cues("report").within(sentence.words[: found.start][-2:]))
        if fits and not reported and not _is_ruled_out(found, sentence, book):
            return found
    return None


def is_a_clause(found: Found, sentence: Sentence, book: Phrasebook) -> bool:
    return sentence.opens_at(before_lead_ins(sentence, book, found.start)) and sentence.closes_at(found.end)


def _is_ruled_out(found: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """A phrase counts whatever stands before it, unless that makes it a denial, a question or a report."""
    words = sentence.words
    if _is_undone_by_what_follows(found, sentence, book):
        return True
    announced = book.cues("announcing").ending(words, found.start)
    if not announced and found.phrase.intent is Intent.ACCUSE and found.phrase.value:
        announced = book.cues("before_a_suspect").ending(words, found.start)
    first = announced.start if announced else found.start
    if book.cues("quoting").ending(words, first):  # even across a pause
        return True
    start = before_lead_ins(sentence, book, first)
    if sentence.opens_at(start) or book.cues("ends_a_report").ending(words, start):
        return False
    if book.cues("denying").ending(words, first):
        return True
    # "Would I accuse" is a question, but "would I'm the spy" is only a word misheard or a neighbour's.
    if found.phrase.intent is Intent.ACCUSE and book.cues("not_before_accusing").ending(words, first):
        return True
    # Any clause can end in "I'm the spy", but little leads up to "I accuse".
    reach = _REACH_OF_A_REPORT if found.phrase.intent is Intent.SPY else 1
    return any(book.cues("report").within(words[max(sentence.clause_start(start), start - reach) : start]))


def _is_undone_by_what_follows(found: Found, sentence: Sentence, book: Phrasebook) -> bool:
    words, end = sentence.words, found.end
    if end in sentence.question_marks or book.cues("not_after_interrupt").starting(words, end):
        return True
    complete = found.phrase.intent is Intent.SPY or found.phrase.value
    if (complete and end in sentence.pauses) or book.cues("after_interrupt").starting(words, end):
        return False
    return bool(book.cues("not_joined_to_interrupt").starting(words, end))


def _with_suspect(found: Found, sentence: Sentence, book: Phrasebook) -> Found:
    """Take the name after "I accuse, um,", or before "I accuse you". With two, the game master has to ask."""
    words, end, suspects = sentence.words, found.end, {found.phrase.value} - {None}
    while part := book.cues("name").starting(words, end) or book.cues("between_names").starting(words, end):
        suspects |= {part.phrase.value} - {None}
        end = part.end
    if not suspects and book.cues("pronoun").starting(words, found.end):
        speaker = only_value(book.cues("self").within(words))
        suspects = {only_value(book.cues("name").within(words), other_than=speaker)}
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


def find_unmarked_question(sentence: Sentence, book: Phrasebook) -> Found | None:
    """A recogniser often misses the comma after a name: "good answer Carlos what can you smell"."""
    name = next(book.cues("name").within(sentence.words), None)
    if not name:
        return None
    opens = sentence.opens_at(before_lead_ins(sentence, book, name.start))
    if not (opens or _is_plainly_a_question(sentence, book, name.end)):
        return None
    return find_question(replace(sentence, pauses=sentence.pauses | {name.end}), book)


def find_address(sentence: Sentence, book: Phrasebook) -> Found | None:
    """The name in "Ben, can you pass the bread?", which names nobody as an answer."""
    for name in book.cues("name").within(sentence.words):
        opens = before_lead_ins(sentence, book, name.start) == 0
        rest = sentence.words[name.end :]
        is_no_tag = len(rest) >= _WORDS_IN_A_SENTENCE or any(book.cues("you").within(rest))  # "isn't it?"
        if opens and is_no_tag and book.cues("question").starting(rest, 0):
            return name
    return None


def _opens_question(name: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """As in "okay Isaac, what do you wear here?"."""
    words = sentence.words
    if (again := book.cues("name").starting(words, name.end)) and again.phrase == name.phrase:
        return _opens_question(replace(name, end=again.end), sentence, book)  # "Ben, Ben, is it far?"
    question = book.cues("question")
    opens = sentence.opens_at(before_lead_ins(sentence, book, name.start))
    set_off = name.end in sentence.pauses or sentence.opens_at(name.start - 1)
    called_on = set_off and question.starting(words, name.end)  # whatever leads up to it
    if not opens and (not called_on or book.cues("not_before_address").ending(words, name.start)):
        return False
    if len(words) - name.end < 2:
        return False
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


def _is_plainly_a_question(sentence: Sentence, book: Phrasebook, start: int) -> bool:
    """One word such as "when" is not enough: "I saw Carlos when he came in"."""
    opening = book.cues("question").starting(sentence.words, start)
    near = sentence.words[start : start + _REACH_OF_A_NAME]
    return bool(opening and (len(opening.phrase.words) > 1 or any(book.cues("you").within(near))))


def _closes_question(name: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """As in "what do you see, Juan?"."""
    words = sentence.words
    if name.end < len(words):
        return False
    if name.start not in sentence.pauses and book.cues("not_before_address").ending(words, name.start):
        return False
    return _has_question(sentence, book, name.start)


def _has_question(sentence: Sentence, book: Phrasebook, before: int | None) -> bool:
    openings = book.cues("question").within(sentence.words[:before])
    return any(sentence.opens_at(before_lead_ins(sentence, book, opening.start)) for opening in openings)


def before_lead_ins(sentence: Sentence, book: Phrasebook, place: int) -> int:
    while not sentence.opens_at(place) and (lead_in := book.cues("lead_in").ending(sentence.words, place)):
        place = lead_in.start
    return place
