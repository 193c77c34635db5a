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


Stimulus = Heard | Elapsed | Roster | Button | Lost | Found
