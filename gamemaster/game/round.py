"""The public side of a round: the clock, the turn and the accusations."""

from dataclasses import dataclass, replace

_LAST_MARKS = (120, 60, 30)


@dataclass(frozen=True)
class Round:
    remaining: float  # dips below zero while the bell waits for someone to finish a phrase
    started_at: float  # what the clock read when it last started
    marks: tuple[float, ...]  # the times still to announce, highest first
    turn: str
    barred: str | None = None  # who just asked, and so may not be asked
    spent: tuple[str, ...] = ()  # who has used their accusation

    @classmethod
    def fresh(cls, seconds: float, dealer: str) -> "Round":
        marks = {mark for mark in (seconds / 2, *_LAST_MARKS) if mark < seconds}
        return cls(seconds, seconds, tuple(sorted(marks, reverse=True)), dealer)

    def ticked(self, seconds: float) -> "Round":
        return replace(self, remaining=round(self.remaining - seconds, 6))

    def stopped(self, ago: float) -> "Round":
        """Stop the clock where it stood when someone began to speak."""
        remaining = max(0.0, min(self.remaining + ago, self.started_at))
        return replace(self, remaining=remaining, started_at=remaining)

    def asked(self, player: str) -> "Round":
        if player in (self.turn, self.barred):
            return self
        return replace(self, turn=player, barred=self.turn)
