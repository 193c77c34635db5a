"""How a round ends, and what each player gets for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto


class Ending(StrEnum):
    TIME = auto()
    ACCUSATION = auto()
    GUESS = auto()
    FALSE_CLAIM = auto()
    REDEAL = auto()


@dataclass(frozen=True)
class Ruling:
    """A finished round. All of it is public."""

    ending: Ending
    spies: tuple[str, ...]
    location: str
    points: Mapping[str, int]
    spies_won: bool
    convicted: str | None = None
    accuser: str | None = None
    roles: Mapping[str, str] = field(default_factory=dict)
    practice: bool = False

    @property
    def counts(self) -> bool:
        return self.ending is not Ending.REDEAL and not self.practice
