"""Whether an utterance carries on the sentence before its pause, or is somebody else's."""

from dataclasses import dataclass

from gamemaster.hearing import thresholds
from gamemaster.hearing.utterance import Utterance
from gamemaster.hearing.wordings import Wording
from gamemaster.understanding.phrasebook import Phrasebook


@dataclass(frozen=True)
class SentenceSoFar:
    last: Utterance
    said: list[Wording]  # by its end
    since: float  # where to begin, to hear it again with what follows

    def may_resume_at(self, start: float, book: Phrasebook, called: bool) -> bool:
        calls = book.cues("call")
        called |= any(calls.ending(each.text, len(each.text)) for each in self.said[:1])
        return start - self.last.end <= (thresholds.AFTER_A_CALL if called else thresholds.SAME_SENTENCE)

    def is_nearer_than(self, utterance: Utterance) -> bool:
        return utterance.background or _is_quieter(utterance, self.last)

    def goes_on_in(self, utterance: Utterance, *, any_voice: bool) -> bool:
        if _is_quieter(self.last, utterance):
            return False
        return any_voice or not (self.last.background or utterance.background)


def _is_quieter(one: Utterance, other: Utterance) -> bool:
    """By more than one speaker's voice rises and falls."""
    busy = one.busy or other.busy
    return one.level < other.level - (thresholds.SAME_SPEAKER if busy else thresholds.ONLY_SPEAKER)
