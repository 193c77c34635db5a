"""What is on the screen. Only a `Card` depends on the deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gamemaster.game.pieces import Card
from gamemaster.game.points import Ruling

Scores = tuple[tuple[str, int], ...]  # highest first


@dataclass(frozen=True)
class Cover:
    """Pass the screen to this player. With no player: the card is hidden, wait for the next name."""

    player: str | None


@dataclass(frozen=True)
class Turn:
    """The clock is running."""

    player: str
    barred: str | None  # whom they may not ask


@dataclass(frozen=True)
class Votes:
    suspect: str
    votes: tuple[tuple[str, bool | None], ...]  # in voting order; None is still to come


@dataclass(frozen=True)
class Ballots:
    ballots: tuple[tuple[str, str | None], ...]  # each voter and their suspect; None is still to come


@dataclass(frozen=True)
class LocationList:
    """The locations in play, which the scene holds."""


@dataclass(frozen=True)
class Result:
    ruling: Ruling
    scores: Scores


@dataclass(frozen=True)
class Standings:
    scores: Scores
    winners: tuple[str, ...] = ()  # empty until the game is over, and if nobody scored
    awards: tuple[tuple[str, tuple[str, ...]], ...] = ()  # each title's key, and who holds it


@dataclass(frozen=True)
class Seats:
    """The players so far, while the table is being set up."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Notice:
    """A prompt with no view of its own: the scene's title is all there is to show."""


View = Cover | Card | Turn | Votes | Ballots | LocationList | Result | Standings | Seats | Notice


@dataclass(frozen=True)
class Scene:
    view: View
    title: str = ""  # the open question in a few words: "Who is accusing?"
    hint: str = ""  # what can be said now: 'Say "show me"'
    caption: str = ""  # the last line that the game master said
    heard: str = ""  # what it last understood, in a few words; never the sentence itself
    unspoken: bool = False  # the caption could not be said aloud, so even a small screen must show it
    clock: int | None = None  # whole seconds left; None outside a round
    running: bool = False
    round: int = 0  # 0 before the first
    rounds: int = 0
    practice: bool = False  # the round under way does not count
    locations: tuple[str, ...] = ()
    pictures: Mapping[str, str] = field(default_factory=dict, hash=False)  # an emoji, by location
    played: tuple[str, ...] = ()  # the locations of finished rounds
    page: int = 0  # counts up every few seconds from 0; a view with pages shows it modulo their number
    address: str = ""  # of the pages for phones, if they are served
