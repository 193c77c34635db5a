"""Judges an interrupt by the words around it, which only the open grammar knows."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, by_templates, first_interrupt
from gamemaster.hearing.wordings import Wording
from gamemaster.understanding.context import chance_unmeant
from gamemaster.understanding.phrasebook import Found, Phrase, Phrasebook
from gamemaster.understanding.table_talk import INTERRUPTS, find_interrupt, interrupt_phrases


def in_context(likeliest: list[Candidate], guesses: Sequence[Wording], book: Phrasebook) -> list[Candidate]:
    """`guesses` are the open grammar's.

    The prompt's grammar misses a report in words that it lacks, and makes one up where it hears "big news" as
    "big means".
    """
    stop = first_interrupt(likeliest)
    if not (stop and guesses) or stop.heard.called:
        return likeliest
    unmeant = fmean(
        [chance_unmeant(_place(stop, each, book), each.sentence, book) for each in guesses],
        weights=[each.chance for each in guesses],
    )
    heard = sum(each.chance for each in guesses if find_interrupt(each.sentence, book))
    if unmeant < thresholds.PLAINLY_MEANT and heard > thresholds.PLAINLY_HEARD:
        likeliest = [each for each in likeliest if not _is_a_report(each, book)]
    weight = float(np.interp(unmeant, (thresholds.PLAINLY_MEANT, thresholds.PLAINLY_UNMEANT), (1, 0)))
    return [each.scaled(weight) if each.intent in INTERRUPTS else each for each in likeliest]


def _place(stop: Candidate, guess: Wording, book: Phrasebook) -> Found:
    """Where this guess has the phrase, or else whatever it made of the same sound."""
    for found in reversed(interrupt_phrases(guess.sentence, book)):
        if found.phrase.intent is stop.intent:
            return replace(found, phrase=replace(found.phrase, value=found.phrase.value or stop.value))
    middles = [(word.start + word.end) / 2 for word in guess.words]
    start = sum(middle < stop.words[0].start for middle in middles)
    end = sum(middle < stop.words[-1].end for middle in middles)
    return Found(Phrase((), stop.intent, stop.value), start, end)


def _is_a_report(candidate: Candidate, book: Phrasebook) -> bool:
    """Only the words before it rule it out, unlike "are you the spy" or "I accuse you don't know"."""
    alone = candidate.intent is Intent.CHATTER and by_templates(Wording(candidate.words), book)
    return bool(alone and alone.intent in INTERRUPTS)
