"""Where the evening stands, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from random import Random

from gamemaster.dialogue.cues import Line
from gamemaster.game.deal import Deal
from gamemaster.game.game import Game
from gamemaster.game.pieces import Location, Named
from gamemaster.game.round import Round
from gamemaster.game.votes import Vote


class Ask(StrEnum):
    # The deal
    SHOW = auto()
    HIDE = auto()
    START = auto()
    # While the round is on
    TALK = auto()
    SUSPECT = auto()
    ACCUSER = auto()
    VOTE = auto()
    REVEAL = auto()
    CLAIMANT = auto()
    CLAIM = auto()
    GUESS = auto()
    FINAL = auto()
    # At time-out
    DISCUSS = auto()
    BALLOT = auto()
    NOMINATE = auto()
    # These hold another prompt open
    PAUSED = auto()
    AGREE = auto()
    LOOKER = auto()
    WISH = auto()
    ANEW = auto()
    # Between rounds and games
    NEXT = auto()
    SETUP = auto()
    SAME = auto()
    NAME = auto()
    NAME_CHECK = auto()
    COLOUR = auto()
    NEIGHBOUR = auto()
    LEAVER = auto()
    AGAIN = auto()


class Proposal(StrEnum):
    DEAL_AGAIN = auto()
    END_GAME = auto()


@dataclass(frozen=True)
class Prompt:
    ask: Ask
    player: str | None = None
    proposal: Proposal | None = None  # at `agree`


@dataclass(frozen=True)
class Case:
    """The answers gathered since the clock stopped."""

    suspect: str | None = None
    vote: Vote | None = None
    ballots: tuple[str, ...] = ()  # clockwise from the dealer
    claimant: str | None = None
    guesses: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Undo:
    """What stood before the last name or vote. The clock is no part of it."""

    prompt: Prompt
    case: Case
    spent: tuple[str, ...]
    given_at: float  # on the round's clock


@dataclass(frozen=True)
class Newcomer:
    player: Named | None = None  # as read back, and not yet seated
    misses: int = 0


@dataclass(frozen=True)
class Manner:
    """How the game master speaks, in steps from the usual."""

    volume: int = 0
    pace: int = 0


@dataclass(frozen=True)
class Wait:
    """What has passed since the prompt opened."""

    seconds: float = 0.0
    quiet: float = 0.0  # since anyone spoke, or the question was last put
    reminders: int = 0
    mishearings: int = 0
    listing: float | None = None  # for how long the locations have been on the screen by request
    said: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Facts:
    """What is saved. A change here is a change to the format: see docs/saving.md."""

    game: Game
    prompt: Prompt
    held: tuple[Prompt, ...] = ()  # the prompts to go back to, innermost last
    current_round: Round | None = None
    current_deal: Deal | None = None
    case: Case = Case()
    undo: Undo | None = None
    newcomer: Newcomer = Newcomer()
    chosen_deck: str | None = None  # by voice; None for the deck that the options give
    manner: Manner = Manner()


@dataclass(frozen=True)
class State(Facts):
    wait: Wait = Wait()

    @property
    def facts(self) -> Facts:
        return Facts(**{fact.name: getattr(self, fact.name) for fact in fields(Facts)})

    @property
    def round(self) -> Round:
        assert self.current_round
        return self.current_round

    @property
    def deal(self) -> Deal:
        assert self.current_deal
        return self.current_deal

    @property
    def vote(self) -> Vote:
        assert self.case.vote
        return self.case.vote

    @property
    def addressee(self) -> str:
        assert self.prompt.player
        return self.prompt.player

    @property
    def running(self) -> bool:
        return self.prompt.ask is Ask.TALK

    @property
    def begun(self) -> bool:
        return bool(self.current_round or self.game.played)


@dataclass(frozen=True)
class Household:
    """What the dialogue can draw on when a table is set up. It does not change during an evening."""

    new_game: Game  # as the options ask for it; with no players if they name none
    deck: tuple[Location, ...]
    decks: Mapping[str, tuple[Location, ...]] = field(default_factory=dict)
    last_players: tuple[Named, ...] = ()
    names: tuple[Named, ...] = ()
    colours: tuple[Named, ...] = ()
    shuffle: int = 0  # public, unlike the seed: it picks the list from a large deck

    def stocked(self, game: Game, deck: str | None) -> Game:
        return game.with_deck(self.decks.get(deck or "", self.deck), Random(self.shuffle + game.number))
