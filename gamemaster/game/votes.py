"""Votes on one suspect, and the ballot at time-out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from gamemaster.game.seating import clockwise


@dataclass(frozen=True)
class Vote:
    """An accusation, or a nomination at time-out."""

    suspect: str
    accuser: str
    nomination: bool = False
    cast: Mapping[str, bool] = field(default_factory=dict)  # without the accuser's, which is a yes

    def voters(self, seats: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(seat for seat in clockwise(seats, self.accuser)[1:] if seat != self.suspect)

    @property
    def against(self) -> int:
        return list(self.cast.values()).count(False)

    def convicts(self, spies: int) -> bool:
        return self.against <= _dissenters_allowed(spies)


def convicted_by(ballots: Mapping[str, str], players: int, spies: int) -> str | None:
    [(suspect, named)] = Counter(ballots.values()).most_common(1)
    others = players - 1
    return suspect if others - named <= _dissenters_allowed(spies) else None


def _dissenters_allowed(spies: int) -> int:
    return spies - 1  # or a second spy could block every conviction
