"""What the dialogue asks the table to do, in order. Only `CardShown` depends on the deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from gamemaster.dialogue.listening import Intent
from gamemaster.game.pieces import Card, Named
from gamemaster.game.points import Ruling


@dataclass(frozen=True)
class Count:
    amount: int
    unit: str


@dataclass(frozen=True)
class Duration:
    seconds: float


@dataclass(frozen=True)
class Meaning:
    """An intent in a few words: "pause the game"."""

    intent: Intent
    value: Named | None = None


@dataclass(frozen=True)
class Either:
    options: tuple[Meaning, ...]


@dataclass(frozen=True)
class Part:
    player: Named
    role: str


Blank = Named | tuple[Named, ...] | tuple[Part, ...] | Count | Duration | Meaning | Either | int


@dataclass(frozen=True)
class Line:
    """Something to say: a key in the language's said.toml, and what fills its blanks."""

    key: str
    blanks: Mapping[str, Blank]
    variant: int | None = None  # None for the next in turn
    in_full: bool = field(default=False, compare=False)  # though the table has heard it before


def say(key: str, **blanks: Blank) -> Line:
    return Line(key, blanks)


class Signal(Enum):
    CHIME = auto()
    BELL = auto()


@dataclass(frozen=True)
class Hush:
    """A silence that counts as speech, and that nothing may cut short."""

    seconds: float


@dataclass(frozen=True)
class VoiceKnown:
    """The dialogue has shown whose speech this was. With no player: it was not theirs after all."""

    utterance: int
    player: str | None


@dataclass(frozen=True)
class Understood:
    """It never holds the sentence itself: a role may be in it."""

    intent: Intent
    value: str | None = None
    by: str | None = None


@dataclass(frozen=True)
class PromptOpened:
    ask: str
    player: str | None


@dataclass(frozen=True)
class CardShown:
    card: Card


@dataclass(frozen=True)
class ClockChanged:
    running: bool
    remaining: float


@dataclass(frozen=True)
class TimeLeft:
    remaining: float


@dataclass(frozen=True)
class TurnPassed:
    player: str
    barred: str | None


@dataclass(frozen=True)
class RoundEnded:
    ruling: Ruling


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[str, ...]
    scores: Mapping[str, int]


Event = Understood | PromptOpened | CardShown | ClockChanged | TimeLeft | TurnPassed | RoundEnded | GameEnded
Cue = Line | Signal | Hush | VoiceKnown | Event
