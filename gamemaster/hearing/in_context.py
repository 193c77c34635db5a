"""Judges an interrupt by the words around it, which only the open grammar knows."""

from collections.abc import Sequence
from dataclasses import replace
from math import log
from statistics import fmean

from gamemaster.hearing.candidates import Candidate
from gamemaster.hearing.wordings import Wording
from gamemaster.understanding.context import chance_unmeant
from gamemaster.understanding.phrasebook import Found, Phrase, Phrasebook
from gamemaster.understanding.table_talk import find_interrupt, interrupt_phrases

_ALL_MISHEARD = 0.01  # the chance that no guess has the words that matter


def log_odds_meant(stop: Candidate, guesses: Sequence[Wording], book: Phrasebook) -> float:
    unmeant = fmean(
        [_chance_unmeant(stop, each, book) for each in guesses], [each.chance for each in guesses]
    )
    return log((1 - unmeant + _ALL_MISHEARD) / (unmeant + _ALL_MISHEARD))


def _chance_unmeant(stop: Candidate, guess: Wording, book: Phrasebook) -> float:
    """As in a typed sentence, the model cannot bring back what a cue rules out."""
    sentence = guess.sentence
    if interrupt_phrases(sentence, book) and not find_interrupt(sentence, book):
        return 1.0
    return chance_unmeant(_place(stop, guess, book), sentence, book)


def _place(stop: Candidate, guess: Wording, book: Phrasebook) -> Found:
    """Where this guess has the phrase, or else whatever it made of the same sound."""
    for found in reversed(interrupt_phrases(guess.sentence, book)):
        if found.phrase.intent is stop.intent:
            return replace(found, phrase=replace(found.phrase, value=found.phrase.value or stop.value))
    middles = [(word.start + word.end) / 2 for word in guess.words]
    start = sum(middle < stop.span.start for middle in middles)
    end = sum(middle < stop.span.end for middle in middles)
    return Found(Phrase((), stop.intent, stop.value), start, end)
