"""What a sentence means at a prompt. Typed and spoken sentences both come through here.

A sentence that is wholly a template is taken at its word. Any other is judged by its meaning.
"""

from dataclasses import replace

from gamemaster.dialogue.listening import OVERHEARD, REQUESTS, Expect, Heard, Intent, Listening
from gamemaster.languages import Language
from gamemaster.languages.spelling import spoken
from gamemaster.understanding import certainty
from gamemaster.understanding.answers import contradicted, find_answer
from gamemaster.understanding.calls import ONLY_IF_EXACT, find_call, find_remark, find_request, strays_around
from gamemaster.understanding.context import chance_unmeant
from gamemaster.understanding.denials import is_denied, is_prompting
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.meaning import Guesser, Meaning, has_examples
from gamemaster.understanding.phrasebook import Found, Phrasebook, phrasebook
from gamemaster.understanding.sentence import UNKNOWN, Sentence, parse
from gamemaster.understanding.table_talk import (
    INTERRUPTS,
    find_interrupt,
    find_question,
    interrupt_phrases,
    is_question,
    is_suspicion,
)


def understand(
    text: str, listening: Listening, language: Language, encoder: Encoder | None = None
) -> Heard | None:
    """None for talk that tells the game master nothing."""
    sentence, book = parse(spoken(text, language)), phrasebook(listening, language)
    call = find_call(sentence, book)
    if (
        call
        and book.cues("short_call").starting(sentence.words, call.start)
        and not find_request(sentence, book, call)
    ):
        call = None  # a bare "master" counts only before a template
    guesser = Guesser(sentence, book, encoder, call) if has_examples(language) and sentence.words else None
    if call or book.is_called:
        return replace(_understand_call(sentence, book, call, guesser), called=True)
    return _understand_reply(sentence, book, guesser)


def read(sentence: Sentence, book: Phrasebook) -> Found | None:
    """By the templates alone, which is quick enough for each of a recogniser's rival guesses."""
    if found := find_interrupt(sentence, book):
        return found
    call = find_call(sentence, book)
    found = find_request(sentence, book, call) if call or book.is_called else None
    if found and (found.exact or found.phrase.intent not in ONLY_IF_EXACT):
        return found
    return _by_template(sentence, book)


def is_surely_talk(sentence: Sentence, book: Phrasebook, encoder: Encoder | None) -> bool:
    """Stricter than `understand` giving None, which it also does for an answer with a word misheard."""
    guesser = Guesser(sentence, book, encoder, None)
    return has_examples(book.language) and certainty.is_mere_talk(guesser.answers())


def _by_template(sentence: Sentence, book: Phrasebook) -> Found | None:
    if book.listening.expect is not Expect.TALK:
        return find_answer(sentence, book)
    answer = find_answer(sentence, book) if Intent.YES in book.intents else None
    if answer and answer.phrase.intent in (Intent.YES, Intent.NO):  # to "Do you want to pause?"
        return answer
    return find_interrupt(sentence, book) or find_question(sentence, book)


def _understand_reply(sentence: Sentence, book: Phrasebook, guesser: Guesser | None) -> Heard | None:
    found = _by_template(sentence, book)
    if found and (not guesser or (found.exact and found.phrase.intent is not Intent.ASK)):
        return found.heard()
    if found and found.phrase.intent in INTERRUPTS and _is_unmeant(found, sentence, book):
        found = None
    meanings = _possible(guesser.answers(), found, sentence, book) if guesser else []
    if found and found.phrase.intent is Intent.ASK and _is_remark(sentence, book, meanings):
        found = None
    if heard := certainty.answer(meanings, found, book):
        return heard
    if book.listening.expect is not Expect.TALK:
        return None
    if is_suspicion(sentence, book):
        return Heard(Intent.SUSPICION)
    return Heard(Intent.QUESTION) if is_question(sentence, book) else None


def _is_unmeant(interrupt: Found, sentence: Sentence, book: Phrasebook) -> bool:
    phrase = next(each for each in interrupt_phrases(sentence, book) if each.start == interrupt.start)
    return chance_unmeant(phrase, sentence, book) >= certainty.UNMEANT


def _is_remark(sentence: Sentence, book: Phrasebook, meanings: list[Meaning]) -> bool:
    """Like a question, "Ben, get your elbows off the table" starts with a name."""
    all_heard = UNKNOWN not in sentence.words
    return all_heard and not is_question(sentence, book) and certainty.is_mere_talk(meanings)


def _possible(
    meanings: list[Meaning], found: Found | None, sentence: Sentence, book: Phrasebook
) -> list[Meaning]:
    if not found and is_prompting(sentence, book):
        return []
    allowed = set(book.intents)
    # The classifier cannot bring back an interrupt that a denial, a question or a report has ruled out.
    ruled_out = interrupt_phrases(sentence, book) and not (found and found.phrase.intent in INTERRUPTS)
    if ruled_out or not any(book.cues("interrupt_word").within(sentence.words)):
        allowed -= {*INTERRUPTS}
    if found or not is_question(sentence, book):
        allowed -= {Intent.ASK}
    if found and found.phrase.intent is Intent.UNCLEAR:
        allowed -= contradicted(sentence, book)
    # A yes can end the round, so a phrase for it has to be there. A mistaken no costs one more question.
    if book.confirms:
        allowed &= {Intent.NO, *(each.phrase.intent for each in book.answers.within(sentence.words))}
    possible = (each for each in meanings if each.heard.intent in allowed | OVERHEARD)
    return [each for each in possible if not is_denied(each.heard, sentence, book)]


def _understand_call(
    sentence: Sentence, book: Phrasebook, call: Found | None, guesser: Guesser | None
) -> Heard:
    request, reply = find_request(sentence, book, call), _by_template(sentence, book)
    if reply and reply.phrase.intent in (Intent.UNCLEAR, Intent.ASK) and call:
        reply = None
    if request and reply and (request.phrase.intent, reply.phrase.intent) == (Intent.RESUME, Intent.READY):
        request = None  # "game master, start the clock", before it has ever run
    # After a bare "game master" the table may simply answer the open question.
    for found in (request, reply) if call else (reply, request):
        if (
            found
            and found.phrase.intent is not Intent.UNCLEAR
            and (found.exact or found.phrase.intent in INTERRUPTS)
        ):
            return found.heard()
    if remark := find_remark(sentence, book, call):
        return Heard(Intent.UNCLEAR, detail=remark)
    if call and not strays_around([call], sentence, book):
        return Heard(Intent.CALL)
    if interrupt := find_interrupt(
        sentence, phrasebook(Listening(Expect.TALK, book.listening.players), book.language)
    ):
        return interrupt.heard()  # out of play, where it is told why not
    if not guesser:
        return certainty.without_examples(request or reply)
    return _guess_call(guesser, request, reply)


def _guess_call(guesser: Guesser, request: Found | None, reply: Found | None) -> Heard:
    """A request, or the answer to the open question. The templates found are hints."""
    sentence, book = guesser.sentence, guesser.book
    if is_question(sentence, book):
        reply = None  # the name in "can Ben vote?" is no answer
    meanings = guesser.requests(request)
    answers = _possible(guesser.answers(), reply, sentence, book)
    answer = certainty.answer(answers, reply, book)
    answers_prompt = answer and answer.intent in book.intents and answer.intent not in (*REQUESTS, Intent.ASK)
    if answer and answers_prompt and certainty.outweighs(answer, answers, meanings):
        return answer
    return certainty.request(meanings)
