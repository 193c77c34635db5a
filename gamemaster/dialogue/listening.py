"""What the dialogue listens for, and what hearing gives it back."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gamemaster.game.pieces import Named


class Intent(StrEnum):
    # While the clock runs
    ACCUSE = auto()  # value: a player, or None
    SPY = auto()
    ASK = auto()  # value: a player
    # Answers
    SHOW = auto()
    DONE = auto()
    READY = auto()
    YES = auto()
    NO = auto()
    CANCEL = auto()
    PLAYER = auto()  # value: a player
    LOCATION = auto()  # value: one of the choices
    NAME = auto()  # value: one of the choices
    EVERYONE = auto()  # "that's everyone"
    PLAY_AGAIN = auto()
    UNCLEAR = auto()  # someone answered, but it is not safe to say what
    # Requests, after "game master"
    TIME = auto()
    TURN = auto()
    SCORE = auto()
    REPEAT = auto()
    HELP = auto()
    PAUSE = auto()
    RESUME = auto()
    UNDO = auto()
    LOCATIONS = auto()
    MY_CARD = auto()
    DEAL_AGAIN = auto()
    END_GAME = auto()
    NEW_GAME = auto()
    LOUDER = auto()
    QUIETER = auto()
    SLOWER = auto()
    FASTER = auto()
    # Requests between rounds
    JOIN = auto()
    LEAVE = auto()  # value: a player, or None
    ROUNDS = auto()  # value: digits
    MINUTES = auto()  # value: digits
    ROLES_ON = auto()
    ROLES_OFF = auto()
    DECK = auto()  # value: one of the choices, or None to ask which there are


REQUESTS = frozenset(list(Intent)[list(Intent).index(Intent.TIME) : list(Intent).index(Intent.JOIN)])


class Expect(StrEnum):
    """A kind of answer. Requests are heard at every kind."""

    TALK = auto()  # ACCUSE, SPY, ASK
    VOTE = auto()  # YES, NO, CANCEL
    PLAYER = auto()  # PLAYER, CANCEL
    LOCATION = auto()  # LOCATION
    SHOW = auto()  # SHOW
    DONE = auto()  # DONE
    READY = auto()  # READY
    INTERVAL = auto()  # READY, and the requests between rounds; the choices are decks
    NAME = auto()  # NAME, EVERYONE, CANCEL; the choices are first names or colours
    PAUSED = auto()  # requests alone
    WISH = auto()  # after the button: ACCUSE, SPY, CANCEL, and requests without "game master"
    AGAIN = auto()  # PLAY_AGAIN


QUESTIONS = (Expect.VOTE, Expect.PLAYER, Expect.LOCATION, Expect.NAME, Expect.WISH)  # they await one answer


@dataclass(frozen=True)
class Listening:
    """All that can be said at a prompt. It never depends on the deal."""

    expect: Expect
    players: tuple[Named, ...] = ()
    choices: tuple[Named, ...] = ()


@dataclass(frozen=True)
class Heard:
    intent: Intent
    value: str | None = None  # spelled as the `name` of a player or a choice
    ago: float = 0.0  # seconds since the speaker began the phrase

    @property
    def named(self) -> str:
        """The value of an intent that always has one."""
        assert self.value
        return self.value
