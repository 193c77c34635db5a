"""From what was heard in each clip to the rows of the table."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum, auto

import numpy as np

from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.understanding.table_talk import INTERRUPTS
from scripts.hearing_benchmark.corpus import CHATTER, NOTHING, Clip, Session, row_of
from scripts.hearing_benchmark.takes import Outcome

_VOTES = (Intent.YES, Intent.NO)


class Mark(Enum):
    RIGHT = auto()
    MISSED = auto()  # an accusation is too if it has lost its suspect, since the game then asks "Who?"
    WRONG = auto()


def mark(clip: Clip, acted_on: Iterable[Heard]) -> Mark:
    meanings = {(heard.intent, heard.value) for heard in acted_on}
    if meanings == (set() if clip.intent == NOTHING else {(clip.intent, clip.value)}):
        return Mark.RIGHT
    unnamed = clip.intent == Intent.ACCUSE and meanings == {(Intent.ACCUSE, None)}
    return Mark.MISSED if unnamed or not meanings else Mark.WRONG


class Tally:
    def __init__(self) -> None:
        self.mistakes: list[Outcome] = []
        self.counts: Counter[str] = Counter()
        self.marks: dict[str, list[bool]] = defaultdict(list)
        self._delays: dict[str, list[float]] = defaultdict(list)

    def add(self, session: Session, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            if outcome.clip.intent == CHATTER:
                self._add_chatter(session, outcome)
            else:
                self._add_phrase(session, outcome)

    def figures(self) -> dict[str, float]:
        """Shares in per cent, counts, and delays in seconds."""
        figures = {row: round(100 * sum(marks) / len(marks), 1) for row, marks in sorted(self.marks.items())}
        for row, delays in self._delays.items():
            figures[f"{row} delay, median"] = round(float(np.median(delays)), 2)
            figures[f"{row} delay, 95th percentile"] = round(float(np.percentile(delays, 95)), 2)
        return figures | self.counts

    def _add_chatter(self, session: Session, outcome: Outcome) -> None:
        if session.listening.expect is Expect.TALK:
            turns = sum(heard.intent is Intent.ASK for heard, _ in outcome.heard)
            self.counts.update({"false turns": turns, "false stops": len(outcome.heard) - turns})
        else:
            self.counts.update({"turns of talk at a question": 1, "false answers": len(outcome.heard)})
        if outcome.heard:
            self.mistakes.append(outcome)

    def _add_phrase(self, session: Session, outcome: Outcome) -> None:
        clip = outcome.clip
        # A turn passed by mistake stops nothing, so it counts only against questions and ordinary talk.
        acted_on = [
            (h, delay) for h, delay in outcome.heard if h.intent != Intent.ASK or clip.intent == h.intent
        ]
        marked = mark(clip, (heard for heard, _ in acted_on))
        row = f"{session.name}: {row_of(session.listening.expect, clip.intent)}"
        if clip.intent != NOTHING:
            self.marks[f"{row} right"].append(marked is Mark.RIGHT)
        if clip.intent == Intent.ACCUSE:
            self.marks[f"{row} stops"].append(any(heard.intent is Intent.ACCUSE for heard, _ in acted_on))
        self.marks[f"{row} wrong"].append(marked is Mark.WRONG)
        if marked is not Mark.RIGHT:
            self.mistakes.append(outcome)
        elif clip.intent in (*INTERRUPTS, *_VOTES):
            self._delays["vote" if clip.intent in _VOTES else "interrupt"].append(acted_on[0][1])
