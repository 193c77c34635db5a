"""The public side of a round: the clock, the turn and the accusations."""

from dataclasses import dataclass, replace

PRACTICE_SECONDS = 180.0
_LAST_MARKS = (120, 60, 30)


@dataclass(frozen=True)
class Round:
    remaining: float  # dips below zero while the bell waits for someone to finish a phrase
    started_at: float  # what the clock read when it last started
    marks: tuple[float, ...]  # the times still to announce, highest first
    turn: str
    barred: str | None = None  # who just asked, and so may not be asked
    spent: tuple[str, ...] = ()  # who has used their accusation
    to_look: tuple[str, ...] = ()  # who has yet to see their card, in order
    practice: bool = False

    @classmethod
    def fresh(cls, seconds: float, dealer: str, to_look: tuple[str, ...] = ()) -> "Round":
        return cls(seconds, seconds, _marks(seconds, seconds / 2), dealer, to_look=to_look)

    def for_practice(self) -> "Round":
        seconds = min(self.remaining, PRACTICE_SECONDS)
        return replace(Round.fresh(seconds, self.turn, self.to_look), practice=True)

    def extended(self, seconds: float) -> "Round":
        remaining = self.remaining + seconds
        return replace(self, remaining=remaining, started_at=remaining, marks=_marks(remaining, *self.marks))

    def cut_short(self) -> "Round":
        return replace(self, remaining=0.0, started_at=0.0, marks=())

    def seen_by(self, player: str) -> "Round":
        return replace(self, to_look=tuple(seat for seat in self.to_look if seat != player))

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


def _marks(seconds: float, *others: float) -> tuple[float, ...]:
    return tuple(sorted({mark for mark in (*others, *_LAST_MARKS) if mark < seconds}, reverse=True))
