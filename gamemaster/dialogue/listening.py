"""What the dialogue listens for, and what understanding gives it back."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gamemaster.game.pieces import Named


class Intent(StrEnum):
    # While the clock runs
    ACCUSE = auto()  # value: a player, or None; detail: the accuser, if they name themselves
    SPY = auto()  # detail: their guess, if they give it at once
    ASK = auto()  # value: a player
    # Answers
    SHOW = auto()
    DONE = auto()
    READY = auto()
    YES = auto()
    NO = auto()
    ALL_YES = auto()
    CANCEL = auto()
    PLAYER = auto()  # value: a player
    ALL_PLAYER = auto()  # value: a player
    SAME = auto()  # "same as Mum"; value: that player, or None for the last to vote
    CORRECTION = auto()  # "no, it's Lily"; value: that player
    LOCATION = auto()  # value: one of the choices
    NAME = auto()  # value: one of the choices, or any typed name
    EVERYONE = auto()  # "that's everyone"
    PLAY_AGAIN = auto()
    UNCLEAR = auto()  # it was meant for the game master, but it is not safe to say what it means
    # Overheard, and not meant for the game master
    SUSPICION = auto()  # "Ben's the spy!"
    QUESTION = auto()  # one that names nobody
    CHATTER = auto()
    # "Game master", and nothing more
    CALL = auto()
    # Requests
    TIME = auto()
    TURN = auto()
    SCORE = auto()
    ROUND = auto()
    REPEAT = auto()
    HELP = auto()
    RULE = auto()  # value: a topic
    IDEA = auto()
    LOCATIONS = auto()
    LOUDER = auto()
    QUIETER = auto()
    SLOWER = auto()
    FASTER = auto()
    HUSH = auto()
    REMIND = auto()
    PAUSE = auto()
    RESUME = auto()
    UNDO = auto()
    MY_CARD = auto()
    SKIP = auto()  # detail: a player, or None for the one who is asked
    MORE_TIME = auto()  # value: minutes in digits, or None
    VOTE_NOW = auto()
    GIVE_UP = auto()
    DEAL_AGAIN = auto()
    END_GAME = auto()
    NEW_GAME = auto()
    PRACTICE = auto()
    JOIN = auto()  # value: any name, or None
    LEAVE = auto()  # value: a player, or None
    SIT_OUT = auto()  # value: a player, or None
    ONE_MORE = auto()
    ROUNDS = auto()  # value: digits
    MINUTES = auto()  # value: digits
    ROLES_ON = auto()
    ROLES_OFF = auto()
    DECK = auto()  # value: one of the choices, or None to ask which there are


REQUESTS = frozenset(list(Intent)[list(Intent).index(Intent.TIME) :])
OVERHEARD = frozenset({Intent.SUSPICION, Intent.QUESTION, Intent.CHATTER})
NUMBERED = frozenset({Intent.MORE_TIME, Intent.ROUNDS, Intent.MINUTES})


class Expect(StrEnum):
    """A kind of answer. Requests are heard at every kind."""

    TALK = auto()  # ACCUSE, SPY, ASK; the choices are the locations
    VOTE = auto()  # YES, NO, CANCEL
    PLAYER = auto()  # PLAYER, CANCEL
    LOCATION = auto()  # LOCATION
    SHOW = auto()  # SHOW
    DONE = auto()  # DONE
    READY = auto()  # READY
    INTERVAL = auto()  # READY, and the requests between rounds; the choices are decks
    NAME = auto()  # NAME, EVERYONE, CANCEL; the choices are first names or colours
    PAUSED = auto()  # RESUME
    WISH = auto()  # after the button: ACCUSE, SPY, CANCEL, and requests without "game master"
    AGAIN = auto()  # PLAY_AGAIN


QUESTIONS = (Expect.VOTE, Expect.PLAYER, Expect.LOCATION, Expect.NAME, Expect.WISH)  # they await one answer


@dataclass(frozen=True)
class Listening:
    """All that can be said at a prompt. It never depends on the deal."""

    expect: Expect
    players: tuple[Named, ...] = ()
    choices: tuple[Named, ...] = ()
    also: frozenset[Intent] = frozenset()  # rarer answers that this prompt takes, such as "we all agree"
    called: bool = False  # "game master" has just been said, so a request needs no more
    suspect: str | None = None  # at a vote, where "it's Ben" is a yes only if Ben is the suspect


def usual_listening(expect: Expect, players: tuple[Named, ...], choices: tuple[Named, ...] = ()) -> Listening:
    """For a recording, which has no game behind it. A vote is one on a suspect, not a "Final answer?"."""
    return Listening(expect, players, choices, frozenset({Intent.ALL_YES} if expect is Expect.VOTE else ()))


@dataclass(frozen=True)
class Heard:
    intent: Intent
    value: str | None = None  # spelled as the `name` of a player or a choice
    ago: float = 0.0  # seconds since the speaker began the phrase
    by: str | None = None  # the player whose voice it was, which can be mistaken
    utterance: int | None = None  # hearing's number for the speech, so that its voice can be learnt
    detail: str | None = None  # a second thing that was said; for an unclear call, its kind of remark
    called: bool = False  # it was addressed to the game master, and so must get an answer
    doubtful: bool = False  # the sentence may mean something else
    nearest: tuple["Heard", ...] = ()  # for an unclear call: what it may have meant, likeliest first
    overlapped: bool = False  # for an unclear answer: somebody else was talking
    tapped: bool = False  # it came from the phone of `by`, which cannot be mistaken

    @property
    def named(self) -> str:
        """The value of an intent that always has one."""
        assert self.value
        return self.value
