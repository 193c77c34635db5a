"""Sentences that are addressed to the game master, and the requests in them, by their templates."""

from dataclasses import replace

from gamemaster.dialogue.listening import NUMBERED, Intent
from gamemaster.understanding.names import newcomer_in
from gamemaster.understanding.phrasebook import Found, Phrase, Phrasebook
from gamemaster.understanding.sentence import UNKNOWN, Sentence

_STRAYS_BEFORE_REQUEST = 4  # "game master, could we maybe get the score"
_WITH_VALUE = {*NUMBERED, Intent.RULE, Intent.LEAVE, Intent.SIT_OUT, Intent.JOIN, Intent.DECK}
# Their phrases turn up in sentences that mean something else: "Ben is out of his mind".
ONLY_IF_EXACT = {Intent.LEAVE, Intent.SIT_OUT, Intent.JOIN, Intent.ROUNDS, Intent.MINUTES}


def find_call(sentence: Sentence, book: Phrasebook) -> Found | None:
    """The words "game master", wherever they stand as a form of address."""
    return next(
        (call for call in book.cues("call").within(sentence.words) if _addresses(call, sentence, book)), None
    )


def find_request(sentence: Sentence, book: Phrasebook, call: Found | None) -> Found | None:
    """The longest request near the call. It is exact if all the other words are mere politeness."""
    words = sentence.words
    start, end = (call.start, call.end) if call else (0, 0)
    wishes = [*book.requests.within(words[:start]), *book.requests.within(words, end)]
    if not wishes:
        return None
    # "Repeat the scores" and "the time, please" both name what is wanted in their longest phrase.
    wish = max(wishes, key=lambda wish: wish.end - wish.start)
    lead_up = words[sentence.clause_start(wish.start) if wish.start < end else end : wish.start]
    if any(book.cues("not_a_request").within(lead_up)):
        return None
    same = [
        each
        for each in wishes
        if (each.phrase.intent, each.phrase.value) == (wish.phrase.intent, wish.phrase.value)
    ]
    strays = strays_around([*same, *filter(None, [call])], sentence, book)
    found = replace(
        _with_values(wish), start=min(start, wish.start), end=max(end, wish.end), exact=not strays
    )
    if wish.phrase.intent is Intent.JOIN and (name := newcomer_in(sentence, book, strays)):
        return replace(found, phrase=replace(found.phrase, value=name), exact=True)
    near = (
        wish.start - end <= _STRAYS_BEFORE_REQUEST
        and sum(place < wish.start for place in strays) <= _STRAYS_BEFORE_REQUEST
    )
    return found if near or found.exact else None


def find_remark(sentence: Sentence, book: Phrasebook, call: Found | None) -> str | None:
    """The kind of remark, such as thanks, that makes up the whole call."""
    for remark in book.remarks.within(sentence.words):
        if not strays_around([remark, *filter(None, [call])], sentence, book):
            return remark.phrase.value
    return None


def denied_requests(sentence: Sentence, book: Phrasebook) -> list[Found]:
    """As in "do not end the game"."""
    denial = book.cues("denial")
    return [
        wish for wish in book.requests.within(sentence.words) if denial.ending(sentence.words, wish.start)
    ]


def strays_around(known: list[Found], sentence: Sentence, book: Phrasebook) -> list[int]:
    """The places of the words that are neither in these phrases nor mere politeness."""
    covered = {place for phrase in known for place in range(phrase.start, phrase.end)}
    rest = tuple(UNKNOWN if place in covered else word for place, word in enumerate(sentence.words))
    for polite in book.politeness.within(rest):
        covered.update(range(polite.start, polite.end))
    return [place for place in range(len(rest)) if place not in covered]


def _with_values(wish: Found) -> Found:
    """A template can name a player or a number that is no value of its request: "back in five minutes"."""
    phrase = wish.phrase
    if phrase.intent in _WITH_VALUE:
        return wish
    detail = phrase.value if phrase.intent is Intent.SKIP else None
    return replace(wish, phrase=Phrase(phrase.words, phrase.intent), detail=detail)


def _addresses(call: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """False for "the game master said", and for a bare "master" in mid-clause."""
    if not sentence.closes_at(call.end) and book.cues("not_after_call").starting(sentence.words, call.end):
        return False
    if sentence.opens_at(call.start):
        return True
    if book.cues("not_before_call").ending(sentence.words, call.start):
        return False
    short = book.cues("short_call").starting(sentence.words, call.start)
    return not short or sentence.opens_at(call.start - 1)
