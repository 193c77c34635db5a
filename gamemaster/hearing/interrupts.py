"""Adds up the evidence for an interrupt: what the grammars heard, the words around it, and its sound."""

from collections.abc import Callable, Sequence
from math import exp, log
from statistics import fmean

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, by_templates, chance_of, first_interrupt, pooled
from gamemaster.hearing.decision import enough_to_stop
from gamemaster.hearing.in_context import log_odds_meant
from gamemaster.hearing.wordings import Wording
from gamemaster.understanding.meaning import has_examples
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.table_talk import INTERRUPTS


def weighed(
    found: Sequence[Candidate],
    transcript: Sequence[Wording],
    book: Phrasebook,
    ask_spotter: Callable[[Candidate], float | None],
    talk_began: float,
) -> list[Candidate]:
    """`found` is the meaning of each guess, and `transcript` the open grammar's guesses, if it was asked."""
    has_context = bool(transcript) and has_examples(book.language) and Intent.SPY in book.intents
    heard = [_without_its_report(each, book) if has_context else each for each in found]
    likeliest = pooled(heard)
    stop = first_interrupt(likeliest)
    if not stop:
        return likeliest
    if stop.intent is Intent.SPY:
        likeliest = pooled(_with_the_question_favoured(each, book) for each in heard)
    evidence = lacking = 0.0
    if has_context and not stop.heard.called:
        lacking = _share_with_no_such_word(stop, transcript, book)
        evidence = _from_the_context(stop, transcript, book) + thresholds.NO_SUCH_WORD[stop.intent] * lacking
    worth_asking = chance_of(likeliest, stop.intent) * exp(min(evidence, 0)) >= thresholds.WORTH_CHECKING
    spotted = ask_spotter(stop) if worth_asking else None
    if _is_in_running_talk(stop, talk_began) and not _sounds_like_one(stop, likeliest, spotted, lacking):
        return [each for each in likeliest if each.intent not in INTERRUPTS]
    evidence = _with_the_spotter(stop, evidence, spotted)
    # What speaks against it gains as much, or a clear sound would outweigh "are you the spy?".
    weighted = (*INTERRUPTS, Intent.CHATTER)
    return [each.scaled(exp(evidence)) if each.intent in weighted else each for each in likeliest]


def _from_the_context(stop: Candidate, transcript: Sequence[Wording], book: Phrasebook) -> float:
    meant = min(log_odds_meant(stop, transcript, book), thresholds.PLAINEST_CONTEXT)
    return thresholds.CONTEXT_SLOPE * (meant - thresholds.USUAL_CONTEXT[stop.intent])


def _share_with_no_such_word(stop: Candidate, transcript: Sequence[Wording], book: Phrasebook) -> float:
    """Nothing around "I'm the spare driver" speaks against a claim, but the word "spare" does."""
    there = stop.span.widened(thresholds.SAME_PLACE)
    lacking = [not any(book.cues("interrupt_word").within(each.within(there).text)) for each in transcript]
    return fmean(lacking, [each.chance for each in transcript])


def _is_in_running_talk(stop: Candidate, talk_began: float) -> bool:
    return not stop.heard.called and stop.span.start - talk_began > thresholds.RUNNING_TALK


def _sounds_like_one(
    stop: Candidate, likeliest: Sequence[Candidate], spotted: float | None, lacking: float
) -> bool:
    """By the grammars and the spotter alone.

    Talk is full of sounds like an interrupt, and the misheard words around them pass for a lead-in.
    """
    chance = min(chance_of(likeliest, stop.intent), thresholds.SUREST_HEARING)
    evidence = thresholds.SPOTTER_SLOPE * (thresholds.USUAL_SPOTTER if spotted is None else spotted)
    evidence += thresholds.NO_SUCH_WORD_IN_TALK[stop.intent] * lacking
    enough = thresholds.ODDS_WITH_A_SUSPECT if stop.value else thresholds.ODDS_IN_RUNNING_TALK
    return chance / (1 - chance) * exp(evidence) >= enough


def _with_the_spotter(stop: Candidate, evidence: float, spotted: float | None) -> float:
    if spotted is None:  # then plain words around a mishearing must not raise it
        return min(evidence + thresholds.SPOTTER_SLOPE * thresholds.USUAL_SPOTTER, 0)
    both = evidence + min(thresholds.SPOTTER_SLOPE * spotted, thresholds.MOST_BY_THE_SPOTTER)
    least = log(enough_to_stop(stop) / thresholds.BEYOND_THE_SPOTTER)
    # It may first take back all that plain words added: those around "I'll choose Ben" are as plain as any.
    return max(both, min(evidence, 0) + least)


def _with_the_question_favoured(candidate: Candidate, book: Phrasebook) -> Candidate:
    """The grammars lean far towards the claim, but a table asks "are you the spy?" more often."""
    is_asked = any(book.cues("like_a_claim").within(Wording(candidate.words).text))
    return candidate.scaled(thresholds.ASKED if is_asked and candidate.intent is Intent.CHATTER else 1)


def _without_its_report(candidate: Candidate, book: Phrasebook) -> Candidate:
    """A guess in which only the words before rule it out still shows that the phrase was said.

    The prompt's grammar makes up cues, as in "big means" for "big news", so they are left to the transcript.
    """
    alone = candidate.intent is Intent.CHATTER and by_templates(Wording(candidate.words), book)
    if alone and alone.intent in INTERRUPTS:
        return alone.scaled(candidate.chance * thresholds.AFTER_A_CUE)
    return candidate
