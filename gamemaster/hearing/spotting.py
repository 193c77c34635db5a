"""When the spotter is asked about an interrupt, and what its opinion counts for."""

from collections.abc import Sequence
from math import exp

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, chance_of
from gamemaster.hearing.pace import Pace
from gamemaster.hearing.prompts import Prompt
from gamemaster.hearing.segmenter import Segmenter
from gamemaster.hearing.wordings import Wording
from gamemaster.sound import HEARING_RATE
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.table_talk import INTERRUPTS


def spotted(
    likeliest: list[Candidate], scrap: Candidate | None, prompt: Prompt, segmenter: Segmenter, pace: Pace
) -> list[Candidate]:
    """With the spotter's opinion of the likeliest interrupt. Failing one, it may make a claim of `scrap`."""
    stop = _likeliest_stop(likeliest)
    if stop and _is_trained_on(stop, prompt.book):
        log_odds = _opinion_of(stop, prompt, segmenter, pace)
        return likeliest if log_odds is None else weighted(likeliest, stop.intent, log_odds)
    if scrap and (not stop or stop.intent is scrap.intent):
        log_odds = _opinion_of(scrap, prompt, segmenter, pace)
        if log_odds is not None and log_odds > thresholds.SPOTTER_SURE:
            return weighted([*likeliest, scrap], scrap.intent, log_odds)
    return likeliest


def scrap_of_a_claim(heard: Sequence[Wording], book: Phrasebook) -> Candidate | None:
    """The "spy" that is all a grammar may make out of "I'm the spy", with a chance too faint to act on.

    There is none in a call or in "are you the spy?", where the words around it account for it.
    """
    likely = [each for each in heard if each.chance > thresholds.WORTH_CHECKING]
    if Intent.SPY not in book.intents or book.is_called or not likely:
        return None
    if any(any(book.cues(kind).within(likely[0].text)) for kind in ("call", "no_interrupt")):
        return None
    for wording in likely:
        if found := next(book.cues("scrap_of_a_claim").within(wording.text), None):
            return Candidate(Heard(Intent.SPY), wording.words[found.start : found.end], thresholds.SCRAP)
    return None


def weighted(candidates: list[Candidate], kind: Intent, log_odds: float) -> list[Candidate]:
    """By Bayes' rule. What was surely said may be a report, so a hearing that rules it out gains as much."""
    weight = exp(thresholds.SPOTTER_SLOPE * (log_odds - thresholds.SPOTTER_UNDECIDED))
    weight = min(max(weight, thresholds.SPOTTER_AGAINST), thresholds.SPOTTER_FOR)
    weights = {kind: weight, Intent.CHATTER: max(1.0, weight)}
    total = 1 + sum((each - 1) * chance_of(candidates, intent) for intent, each in weights.items())
    return [each.scaled(weights.get(each.intent, 1.0) / total) for each in candidates]


def _opinion_of(stop: Candidate, prompt: Prompt, segmenter: Segmenter, pace: Pace) -> float | None:
    start, end = stop.words[0].start, stop.words[-1].end
    sound = segmenter.between(start - thresholds.SPOTTED_BEFORE, end + thresholds.SPOTTED_AFTER)
    if not (prompt.spotter and pace.allows(len(sound) / HEARING_RATE)):
        return None
    return prompt.spotter.log_odds(sound, stop.intent)


def _likeliest_stop(likeliest: list[Candidate]) -> Candidate | None:
    stop = next((each for each in likeliest if each.intent in INTERRUPTS), None)
    return stop if stop and chance_of(likeliest, stop.intent) >= thresholds.WORTH_CHECKING else None


def _is_trained_on(stop: Candidate, book: Phrasebook) -> bool:
    text = Wording(stop.words).text
    return bool(any(book.cues("spotted").within(text)) or book.slurred.starting(text, 0))
