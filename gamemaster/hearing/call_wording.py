"""The part of a recogniser's wording that is a call to the game master."""

from dataclasses import replace

from gamemaster.hearing.recogniser import Word
from gamemaster.hearing.thresholds import MISHEARD
from gamemaster.hearing.wordings import Wording
from gamemaster.understanding.calls import find_call, strays_around
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.sentence import Sentence

_WORDS_BEFORE_A_CALL = 2  # and after its request: "slow down a bit, game master"


def from_the_call(wording: Wording, book: Phrasebook) -> Wording:
    """Talk runs straight into "game master", and is no part of a request that follows it."""
    wording = _with_call_restored(wording, book)
    if not any(book.cues("call").within(wording.text)):
        return wording
    call = call_before_a_request(wording, book)
    return replace(wording, words=wording.words[call.start :]) if call else wording


def call_before_a_request(wording: Wording, book: Phrasebook) -> Found | None:
    """The words "game master", if more than politeness follows them."""
    sentence = wording.sentence
    call = find_call(sentence, book)
    if not call or not any(place >= call.end for place in strays_around([call], sentence, book)):
        return None
    return None if _follows_its_request(call, sentence, book) else call


def _follows_its_request(call: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """As in "hold on, game master, my phone is ringing"."""
    requests = list(book.requests.within(sentence.words))
    return bool(requests) and 0 <= call.start - requests[-1].end <= _WORDS_BEFORE_A_CALL


def _with_call_restored(wording: Wording, book: Phrasebook) -> Wording:
    """The room swallows or blurs a sound, which leaves "a master" or "game faster"."""
    for found in book.cues("slurred_call").within(wording.text):
        if wording.sentence.opens_at(found.start):
            start, end = wording.words[found.start].start, wording.words[found.end - 1].end
            call = (Word(text, start, end) for text in book.cues("call").all[0].words)
            words = (*wording.words[: found.start], *call, *wording.words[found.end :])
            return Wording(words, wording.chance * MISHEARD)
    return wording
