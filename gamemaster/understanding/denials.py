"""Answers that a sentence only mentions: "it can't be Ben" is no vote for him, and "say yes" is no yes."""

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.sentence import Sentence
from gamemaster.understanding.table_talk import before_lead_ins

_REACH_OF_A_NEGATION = 3  # words before a denial in which another undoes it: "no way it isn't Ben"
_NAMING = (Intent.PLAYER, Intent.ALL_PLAYER, Intent.LOCATION)
_GOING_AHEAD = (Intent.YES, Intent.SHOW, Intent.DONE, Intent.READY, Intent.RESUME)


def denial_of(answer: Found, sentence: Sentence, book: Phrasebook) -> Found | None:
    """The words that deny it, straight before or after it."""
    words = sentence.words
    before = book.cues("denies_what_follows").ending(words, answer.start)
    stands_apart = answer.start in sentence.pauses and not answer.phrase.value  # "of course not, no"
    if before and not stands_apart:
        lead_up = words[sentence.clause_start(before.start) : before.start][-_REACH_OF_A_NEGATION:]
        return None if any(book.cues("undoes_a_denial").within(lead_up)) else before
    return book.cues("denies_a_name").starting(words, answer.end) if answer.phrase.value else None


def is_denied(heard: Heard, sentence: Sentence, book: Phrasebook) -> bool:
    """Its last mention decides: "not Ben, oh all right, Ben"."""
    if heard.intent in _GOING_AHEAD and book.cues("ends_a_denial").ending(
        sentence.words, len(sentence.words)
    ):
        return True
    if heard.intent in _NAMING:
        names = book.cues("choice" if heard.intent is Intent.LOCATION else "any_name")
        mentions = [each for each in names.within(sentence.words) if each.phrase.value == heard.value]
    else:
        mentions = [each for each in book.answers.within(sentence.words) if each.heard() == heard]
    if heard.intent is Intent.YES and (suspect := book.listening.suspect):  # "it can't be Ben" is no yes
        mentions += (
            each for each in book.cues("name").within(sentence.words) if each.phrase.value == suspect
        )
    last = max(mentions, key=lambda each: each.end, default=None)
    return bool(last and denial_of(last, sentence, book))


def is_prompting(sentence: Sentence, book: Phrasebook) -> bool:
    """Its only answers are ones that it asks somebody else for: "are you done?", "just say yes or no"."""
    answers = list(book.answers.within(sentence.words))
    if not answers or answers[0].phrase.value:  # "say Ben" is more often "I say Ben" with a word lost
        return False
    prompt = book.cues("prompting").ending(sentence.words, answers[0].start)
    if not prompt or not sentence.opens_at(before_lead_ins(sentence, book, prompt.start)):
        return False
    return sentence.clause_start(answers[-1].start) <= prompt.start
