"""Turns a wording into a candidate meaning, and adds up the chances of each meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gamemaster.dialogue.listening import OVERHEARD, REQUESTS, Expect, Heard, Intent
from gamemaster.hearing.call_wording import from_the_call
from gamemaster.hearing.recogniser import Word
from gamemaster.hearing.thresholds import MISHEARD
from gamemaster.hearing.utterance import Span
from gamemaster.hearing.wordings import Wording
from gamemaster.understanding.calls import find_call
from gamemaster.understanding.denials import denial_of, is_prompting
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.nicknames import Nickname
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.reading import is_surely_talk, read, understand
from gamemaster.understanding.sentence import Sentence, Words
from gamemaster.understanding.table_talk import (
    INTERRUPTS,
    find_address,
    find_slurred,
    find_unmarked_question,
    interrupt_phrases,
    is_a_clause,
    is_question,
    is_suspicion,
)


@dataclass(frozen=True)
class Candidate:
    heard: Heard  # CHATTER for talk that holds a phrase and does not mean it, such as a question or a report
    words: tuple[Word, ...]  # those that carry the meaning
    chance: float = 1.0
    whole: bool = False  # it is a template from end to end, so nothing more need follow
    denied: bool = False  # it is unclear because of a word such as "not" or "wait"

    @property
    def intent(self) -> Intent:
        return self.heard.intent

    @property
    def value(self) -> str | None:
        return self.heard.value

    @property
    def span(self) -> Span:
        return Span(self.words[0].start, self.words[-1].end)

    @property
    def is_open_call(self) -> bool:
        """The game master has been called, and not yet told what for."""
        return self.heard.called and self.intent in (Intent.CALL, Intent.UNCLEAR)

    def scaled(self, factor: float) -> "Candidate":
        return replace(self, chance=self.chance * factor)


def by_templates(wording: Wording, book: Phrasebook) -> Candidate | None:
    return _by_templates(_trimmed(wording, book), book)


def _by_templates(wording: Wording, book: Phrasebook) -> Candidate | None:
    sentence = wording.sentence
    plain = read(sentence, book)
    if (not plain or plain.phrase.intent is Intent.ASK) and (phrases := interrupt_phrases(sentence, book)):
        return Candidate(Heard(Intent.CHATTER), wording.words[phrases[-1].start :], wording.chance)
    found = plain or find_slurred(sentence, book)
    if not found and book.listening.expect is Expect.TALK:
        found = find_unmarked_question(sentence, book)
    call = find_call(sentence, book)
    short_call = bool(call and book.cues("short_call").starting(sentence.words, call.start))
    called = book.is_called or bool(call)
    if book.listening.expect is Expect.PLAYER and not called and (name := find_address(sentence, book)):
        return Candidate(Heard(Intent.CHATTER, name.phrase.value), wording.words, wording.chance)
    if call and not short_call and (not found or found.phrase.intent in (Intent.ASK, Intent.UNCLEAR)):
        return Candidate(Heard(Intent.UNCLEAR, called=True), wording.words[call.start :], wording.chance)
    if found is None or found.phrase.intent is None:
        return None if called else _against_a_phrase(wording, book)
    runs_on = _runs_on(found, sentence, book)
    if runs_on and _ends_in_a_subject(found, sentence, book):
        return Candidate(Heard(Intent.CHATTER), wording.words[found.start :], wording.chance)
    signs = (
        not plain,
        not plain and found.phrase.intent is Intent.SPY and not is_a_clause(found, sentence, book),
        runs_on,
        runs_on and not sentence.opens_at(found.start),
        short_call,
        found.phrase.intent is Intent.PLAYER and found.phrase.nickname is Nickname.SHORT,  # "go" for "Joe"
        found.phrase.intent in REQUESTS and not found.exact,
    )
    heard, words = replace(found.heard(), called=called), wording.words[found.start : found.end]
    if runs_on:  # a name among the stray words after "I accuse you" is as doubtful as they are
        heard = replace(heard, value=None)
    denied = heard.intent is Intent.UNCLEAR and _has_a_denial(sentence, book)
    return Candidate(heard, words, wording.chance * MISHEARD ** sum(signs), found.exact, denied)


def by_meaning(wording: Wording, book: Phrasebook, encoder: Encoder | None) -> Candidate | None:
    """As a typed sentence is understood, in whatever words."""
    wording = _trimmed(wording, book)
    template = _by_templates(wording, book)
    if template and (template.whole or template.intent is Intent.CHATTER):
        return template
    heard = understand(written(wording.sentence), book.listening, book.language, encoder)
    if template and template.intent in INTERRUPTS:
        meant = heard and heard.intent not in OVERHEARD
        return template if meant else template.scaled(MISHEARD)
    name = template.value if template and template.intent is Intent.PLAYER else None
    if name and not heard and is_surely_talk(wording.sentence, book, encoder):
        return Candidate(Heard(Intent.CHATTER, name), wording.words, wording.chance)
    if heard is None or heard.intent in OVERHEARD:
        return None
    if heard.intent in INTERRUPTS and not (heard.called or _speaks_for_themselves(wording.text, book)):
        return None
    return Candidate(heard, wording.words, wording.chance, denied=bool(template and template.denied))


def overheard(wording: Wording, book: Phrasebook) -> Candidate:
    """What kind of talk it is, once it is known to be no more than talk."""
    sentence, intent = wording.sentence, Intent.CHATTER
    if book.listening.expect is Expect.TALK and is_suspicion(sentence, book):
        intent = Intent.SUSPICION
    elif book.listening.expect is Expect.TALK and is_question(sentence, book):
        intent = Intent.QUESTION
    return Candidate(Heard(intent), wording.words)


def written(sentence: Sentence) -> str:
    return "".join(
        f"{', ' if at in sentence.pauses else ' '}{word}" for at, word in enumerate(sentence.words)
    )


def pooled(all_candidates: Iterable[Candidate]) -> list[Candidate]:
    """One candidate for each meaning, likeliest first."""
    pool: dict[tuple[Intent, str | None, bool], Candidate] = {}
    for candidate in sorted(all_candidates, key=lambda candidate: -candidate.chance):
        key = (
            candidate.intent,
            candidate.value,
            candidate.intent is Intent.UNCLEAR and candidate.heard.called,
        )
        known = pool.get(key, replace(candidate, chance=0.0))
        pool[key] = replace(known, chance=known.chance + candidate.chance)
    return sorted(pool.values(), key=lambda candidate: -candidate.chance)


def chance_of(candidates: Iterable[Candidate], intent: Intent | None = None) -> float:
    return sum(each.chance for each in candidates if intent in (None, each.intent))


def lead_of(likeliest: Sequence[Candidate]) -> float:
    return chance_of(likeliest[:1]) - chance_of(likeliest[1:2])


def first_interrupt(likeliest: Iterable[Candidate]) -> Candidate | None:
    return next((each for each in likeliest if each.intent in INTERRUPTS), None)


def _trimmed(wording: Wording, book: Phrasebook) -> Wording:
    return _without_a_false_denial(from_the_call(wording, book), book)


def _without_a_false_denial(wording: Wording, book: Phrasebook) -> Wording:
    """A room turns "is it the zoo?" into "isn't the zoo". A real denial has a subject before it."""
    found = book.listening.expect is Expect.LOCATION and book.cues("slurred_guess").starting(wording.text, 0)
    if not found or found.end == len(wording.words):
        return wording
    return replace(wording, words=wording.words[found.end :])


def _has_a_denial(sentence: Sentence, book: Phrasebook) -> bool:
    parts = book.answer_parts.within(sentence.words)
    return any(part.phrase.intent is Intent.UNCLEAR or denial_of(part, sentence, book) for part in parts)


def _against_a_phrase(wording: Wording, book: Phrasebook) -> Candidate | None:
    """A rival guess of "do you agree" speaks against an answer for the same sound."""
    if Intent.SPY in book.intents:
        return _against_an_interrupt(wording, book)
    talk = Candidate(Heard(Intent.CHATTER), wording.words, wording.chance)
    return talk if is_prompting(wording.sentence, book) else None


def _against_an_interrupt(wording: Wording, book: Phrasebook) -> Candidate | None:
    """A rival guess of "are you the spy" or "won't accuse" speaks against an interrupt for the same sound."""
    found = next(book.cues("no_interrupt").within(wording.text), None)
    if not found or len(list(book.cues("interrupt_word").within(wording.text))) > 1:  # it may accuse
        return None
    return Candidate(Heard(Intent.CHATTER), wording.words[found.start : found.end], wording.chance)


def _speaks_for_themselves(words: Words, book: Phrasebook) -> bool:
    """With a word misheard, "he keeps accusing Ben" or "I won't accuse Ben" could pass for an interrupt."""
    if book.cues("unfinished").ending(words, len(words)):  # scraps such as "spy I" say nothing
        return False
    speaker = next(book.cues("first_person").within(words), None)
    if not speaker or book.cues("not_before_accusing").ending(words, speaker.start):  # "should we vote"
        return False
    return not any(book.cues("unmeant").within(words))


def _runs_on(found: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """Talk is most often mistaken for an interrupt in mid-clause: "I guess you..." for "I accuse you"."""
    if found.phrase.intent is Intent.SPY and not sentence.closes_at(found.end):
        return bool(book.cues("after_an_adjective").starting(sentence.words, found.end))
    named_by_then = found.phrase.value and any(book.cues("name").within(sentence.words[: found.end]))
    if found.phrase.intent is not Intent.ACCUSE or named_by_then or sentence.closes_at(found.end):
        return False
    return not book.cues("after_interrupt").starting(sentence.words, found.end)


def _ends_in_a_subject(found: Found, sentence: Sentence, book: Phrasebook) -> bool:
    """The "you" of "I accuse you don't know me" belongs to the verb after it."""
    clause = book.cues("own_clause").starting(sentence.words, found.end - 1)
    return bool(clause and sentence.pauses.isdisjoint(range(clause.start, clause.end)))
