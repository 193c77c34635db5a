"""What a sentence means at a prompt. Typed and spoken sentences both come through here."""

from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.languages import Language
from gamemaster.languages.spelling import spoken
from gamemaster.understanding.phrasebook import Found, Phrase, Phrasebook, phrasebook
from gamemaster.understanding.sentence import Sentence, parse
from gamemaster.understanding.table_talk import find_interrupt, find_question

_STRAYS_BEFORE_REQUEST = 4  # "game master, could we maybe get the score"
# A name or a place stands out from the words around it. A vote does not: "??? guilty" is no yes.
_STRAYS_AROUND: dict[Intent | None, int] = {Intent.PLAYER: 2, Intent.LOCATION: 3}
_STRAYS_IN_AN_ATTEMPT = 2  # with more unknown words than this, it was talk and not an answer


def understand(text: str, listening: Listening, language: Language) -> Heard | None:
    found = read(parse(spoken(text, language)), phrasebook(listening, language))
    if found is None or found.phrase.intent is None:
        return None
    return Heard(found.phrase.intent, found.phrase.value)


def read(sentence: Sentence, book: Phrasebook) -> Found | None:
    if book.listening.expect is Expect.TALK:
        return find_interrupt(sentence, book) or _request(sentence, book) or find_question(sentence, book)
    return _request(sentence, book) or _answer(sentence, book)


def _request(sentence: Sentence, book: Phrasebook) -> Found | None:
    words = sentence.words
    for call in book.cues("call").within(words):
        if not _is_addressed(call, sentence, book):
            continue
        # "Repeat the scores" and "the time, please" both name what is wanted in their longest phrase.
        near = call.end + _STRAYS_BEFORE_REQUEST
        wishes = [wish for wish in book.requests.within(words, call.end) if wish.start <= near]
        if wishes and not any(book.cues("not_a_request").within(words[call.end : wishes[0].start])):
            wish = max(wishes, key=lambda wish: wish.end - wish.start)
            return Found(wish.phrase, call.start, wish.end)
    return None


def _is_addressed(call: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """False for "the game master said", and for a bare "master" in mid-clause."""
    if sentence.opens_at(call.start):
        return True
    if book.cues("not_before_call").ending(sentence.words, call.start):
        return False
    short = book.cues("short_call").starting(sentence.words, call.start)
    return not short or sentence.opens_at(call.start - 1)


def _answer(sentence: Sentence, book: Phrasebook) -> Found | None:
    """An answer is the whole sentence: one meaning, however often, and nothing unaccounted for."""
    parts = list(book.answer_parts.within(sentence.words))
    meant = [part for part in parts if part.phrase.intent not in (None, Intent.UNCLEAR)]
    if not meant:
        return None
    meanings = {(part.phrase.intent, part.phrase.value) for part in parts if part.phrase.intent}
    if any(intent is Intent.CANCEL for intent, _ in meanings):  # "no, wait, cancel"
        meanings -= {(Intent.NO, None), (Intent.UNCLEAR, None)}
        meant = [part for part in meant if part.phrase.intent is not Intent.NO]
    if meanings - {(Intent.ACCUSE, None)}:  # "I accuse... I accuse Maria"
        meanings.discard((Intent.ACCUSE, None))
    end = _start_of_reason(sentence, book, meant[0].end)
    strays = end - sum(min(part.end, end) - part.start for part in parts if part.start < end)
    if len(meanings) == 1 and strays <= _STRAYS_AROUND.get(meant[-1].phrase.intent, 0):
        return Found(meant[-1].phrase, parts[0].start, meant[-1].end)
    taken_back = meant[0].start == 0 and len(meanings) > 1  # "yes... no, wait, let me think about it"
    if strays > _STRAYS_IN_AN_ATTEMPT and not taken_back:
        return None
    return Found(Phrase((), Intent.UNCLEAR), 0, len(sentence.words))


def _start_of_reason(sentence: Sentence, book: Phrasebook, after: int) -> int:
    """Any words may follow "yes, because"."""
    reason = next(book.cues("reason").within(sentence.words, after), None)
    return reason.start if reason else len(sentence.words)
