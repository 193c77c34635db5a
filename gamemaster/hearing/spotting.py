"""When the spotter is asked about an interrupt, and what its opinion counts for."""

from math import exp

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, chance_of, first_interrupt
from gamemaster.hearing.pace import Pace
from gamemaster.hearing.prompts import Prompt
from gamemaster.hearing.segmenter import Segmenter
from gamemaster.hearing.wordings import Wording
from gamemaster.sound import HEARING_RATE


def spotted(likeliest: list[Candidate], prompt: Prompt, segmenter: Segmenter, pace: Pace) -> list[Candidate]:
    """With the spotter's opinion of the likeliest interrupt, if that is in words that it was trained on."""
    stop = first_interrupt(likeliest)
    if not (prompt.spotter and stop and chance_of(likeliest, stop.intent) >= thresholds.WORTH_CHECKING):
        return likeliest
    text = Wording(stop.words).text
    if not (any(prompt.book.cues("spotted").within(text)) or prompt.book.slurred.starting(text, 0)):
        return likeliest
    start, end = stop.words[0].start, stop.words[-1].end
    sound = segmenter.between(start - thresholds.SPOTTED_BEFORE, end + thresholds.SPOTTED_AFTER)
    if not pace.allows(len(sound) / HEARING_RATE):
        return likeliest
    return weighted(likeliest, stop.intent, prompt.spotter.log_odds(sound, stop.intent))


def weighted(candidates: list[Candidate], kind: Intent, log_odds: float) -> list[Candidate]:
    """By Bayes' rule. What was surely said may be a report, so a hearing that rules it out gains as much."""
    weight = exp(thresholds.SPOTTER_SLOPE * log_odds)
    weight = min(max(weight, thresholds.SPOTTER_AGAINST), thresholds.SPOTTER_FOR)
    weights = {kind: weight, Intent.CHATTER: max(1.0, weight)}
    total = 1 + sum((each - 1) * chance_of(candidates, intent) for intent, each in weights.items())
    return [each.scaled(weights.get(each.intent, 1.0) / total) for each in candidates]
