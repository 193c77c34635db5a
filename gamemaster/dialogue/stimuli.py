"""What can happen to the dialogue."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from gamemaster.dialogue.listening import Heard
from gamemaster.game.pieces import Named


@dataclass(frozen=True)
class Elapsed:
    seconds: float
    talking: bool = False  # someone is in mid-speech


@dataclass(frozen=True)
class Roster:
    """Names typed as a list, which need no reading back."""

    players: tuple[Named, ...]


@dataclass(frozen=True)
class SetUp:
    """The whole table at once, by touch."""

    players: tuple[Named, ...]
    deck: str | None  # None for the one that the options give
    rounds: int
    minutes: float


@dataclass(frozen=True)
class Pairing:
    """A phone asks for a seat."""

    player: str
    phone: str  # it tells phones apart, and is not the secret that they prove themselves with


@dataclass(frozen=True)
class Looked:
    """A player has seen their card on their phone."""

    player: str


@dataclass(frozen=True)
class CardsMoved:
    """Another device now shows the cards that are dealt one at a time."""


class Button(Enum):
    PRESSED = auto()
    RELEASED = auto()


class Device(StrEnum):
    MICROPHONE = auto()
    SIGNAL = auto()  # the microphone is there, and gives only zeros
    LOUDSPEAKER = auto()
    SCREEN = auto()
    WAY_TO_ANSWER = auto()  # no microphone, keyboard, button or phone is left


@dataclass(frozen=True)
class Lost:
    device: Device


@dataclass(frozen=True)
class Found:
    device: Device


Happening = Heard | Roster | SetUp | Pairing | Looked | CardsMoved | Button | Lost | Found
Stimulus = Happening | Elapsed
