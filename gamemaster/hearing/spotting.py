"""When the spotter is asked about an interrupt, and what it is given to hear."""

from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate
from gamemaster.hearing.pace import Pace
from gamemaster.hearing.prompts import Prompt
from gamemaster.hearing.segmenter import Segmenter
from gamemaster.hearing.wordings import Wording
from gamemaster.sound import HEARING_RATE


def log_odds_spotted(stop: Candidate, prompt: Prompt, segmenter: Segmenter, pace: Pace) -> float | None:
    """None if there is no spotter or no time, or the interrupt is in words that it was not trained on."""
    text = Wording(stop.words).text
    is_known = any(prompt.book.cues("spotted").within(text)) or prompt.book.slurred.starting(text, 0)
    if not (prompt.spotter and is_known):
        return None
    start, end = stop.span.start, stop.span.end
    sound = segmenter.between(start - thresholds.SPOTTED_BEFORE, end + thresholds.SPOTTED_AFTER)
    return prompt.spotter.log_odds(sound, stop.intent) if pace.allows(len(sound) / HEARING_RATE) else None
