"""The state of the dialogue, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from random import Random
from typing import Any, Self

from gamemaster.dialogue.cues import Line
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.prompt import Prompt
from gamemaster.game.deal import Deal
from gamemaster.game.game import Game
from gamemaster.game.pieces import Location, Named
from gamemaster.game.round import Round


@dataclass(frozen=True)
class Undo:
    """What stood before the last name or vote. The clock is no part of it."""

    prompt: Prompt
    spent: tuple[str, ...]
    given_at: float  # on the round's clock


@dataclass(frozen=True)
class Manner:
    """How the game master speaks, in steps from the usual."""

    volume: int = 0
    pace: int = 0


@dataclass(frozen=True)
class Notes:
    """What the game master keeps in mind for one game."""

    hushed: bool = False  # it is not to say whose turn it is unasked
    ideas: int = 0  # how many it has given
    accusing_is_known: bool = False
    joining: tuple[Named | None, ...] = ()  # at the next round; None is someone who has yet to give a name
    prolonged: bool = False  # it had ended, and so is in the history already


@dataclass(frozen=True)
class Attention:
    """The next sentence is for the game master: a request after a bare call, or a yes to its offer."""

    until: float  # in the seconds of the wait
    offer: Heard | None = None


@dataclass(frozen=True)
class Wait:
    """What has passed since the prompt opened."""

    seconds: float = 0.0
    quiet: float = 0.0  # since anyone spoke, or the question was last put
    reminders: int = 0
    mishearings: int = 0
    listing: float | None = None  # for how long the locations have been on the screen by request
    said: tuple[Line, ...] = ()
    attention: Attention | None = None
    presses: int = 0  # of the button, which steps through the answers
    assumed: bool = False  # "who?" was not asked on the way here, so the table may put the name right
    wrong_voices: int = 0  # answers refused because of who seemed to give them
    suspicion: bool = False  # someone has called another the spy, and may not know how to accuse
    last_speaker: str | None = None  # of the talk in a round
    answered: bool = False  # the voice of the player who has the turn has been heard since it passed
    question_open: bool = False  # one has been asked, and the name was missed


@dataclass(frozen=True)
class Facts:
    """The part of the state that is saved."""

    game: Game
    prompt: Prompt
    held: tuple[Prompt, ...] = ()  # the prompts to go back to, innermost last
    current_round: Round | None = None
    current_deal: Deal | None = None
    undo: Undo | None = None
    chosen_deck: str | None = None  # by voice; None for the deck that the options give
    manner: Manner = Manner()
    language: str | None = None  # its code; None in a save from before it was kept
    notes: Notes = Notes()
    phones: Mapping[str, str] = field(default_factory=dict)  # by player

    @property
    def unfinished(self) -> bool:
        return self.begun and not self.game.over

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        return (*self.held, self.prompt)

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
    language: str = "en"
    has_phones: bool = False  # pages are being served

    def with_locations(self, game: Game, deck: str | None) -> Game:
        return game.with_deck(self.decks.get(deck or "", self.deck), Random(self.shuffle + game.number))


@dataclass(frozen=True, kw_only=True)
class State(Facts):
    household: Household
    wait: Wait = Wait()
    unanswerable: bool = False  # so there is no point in asking again
    unclaimed_speech: int | None = None  # the utterance of a name or an interrupt, until its speaker is known
    learnt_speech: tuple[int, ...] = ()  # the utterances that the last answer gave a speaker

    def waiting(self, **changes: Any) -> Self:
        return replace(self, wait=replace(self.wait, **changes))

    def noting(self, **changes: Any) -> Self:
        return replace(self, notes=replace(self.notes, **changes))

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
    def running(self) -> bool:
        return self.prompt.clock_runs
