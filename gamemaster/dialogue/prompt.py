"""The record that defines a prompt: its question, its answers, its timers, its button and its view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, TypeVar, dataclass_transform

from gamemaster.dialogue.cues import Blank
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.scene import Notice, View
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.pieces import Named

if TYPE_CHECKING:
    from gamemaster.dialogue.moves import Reply
    from gamemaster.dialogue.state import State


class Timeout(NamedTuple):
    seconds: float


class Reminders(NamedTuple):
    after: float  # seconds of quiet
    most: int  # so that an empty room is left in peace


class Move(Protocol):
    def __call__(self, prompt: Any, state: "State", heard: Heard, /) -> "Reply[Prompt]": ...


Trigger = Intent | Button | Timeout
AnyMove = TypeVar("AnyMove", bound=Move)

PROMPTS: dict[str, type["Prompt"]] = {}
FALSE_STOP = Timeout(20)  # if nobody answers, the clock was stopped by mistake


def on(*triggers: Trigger) -> Callable[[AnyMove], AnyMove]:
    """Mark a method as what its prompt does on an answer, the button or a time-out."""

    def mark(move: AnyMove) -> AnyMove:
        vars(move)["triggers"] = triggers
        return move

    return mark


@dataclass_transform(frozen_default=True)
class Prompt:
    """A question that is open. A subclass's fields are what has been gathered on the way to it."""

    key: ClassVar[str]  # in said.toml and in saved games
    name: ClassVar[str]  # in events; the key, unless several prompts share a name
    moves: ClassVar[dict[Trigger, Move]]
    expect: ClassVar[Expect]
    reminders: ClassVar[Reminders] = Reminders(12, 4)
    clock_runs: ClassVar[bool] = False
    needs_screen: ClassVar[bool] = False
    allows_talk: ClassVar[bool] = False  # so its reminder waits for a lull

    def __init_subclass__(cls, key: str = "", name: str = "", expect: Expect | None = None) -> None:
        dataclass(frozen=True)(cls)
        if expect:
            cls.expect = expect
        if key:
            cls.key, cls.name, PROMPTS[key] = key, name or key, cls
        members = [getattr(cls, member) for member in dir(cls)]
        cls.moves = {when: move for move in members for when in getattr(move, "triggers", ())}

    @property
    def addressee(self) -> str | None:
        return None

    @property
    def timeout(self) -> Timeout | None:
        return next((when for when in self.moves if isinstance(when, Timeout)), None)

    @property
    def voted_on(self) -> str | None:
        return None

    def wording(self, state: "State") -> str:
        """The key of its question, and of its title and hint on the screen."""
        return self.key

    def blanks(self, state: "State") -> dict[str, Blank]:
        return {}

    def choices(self, state: "State") -> tuple[Named, ...]:
        """What an answer can name, besides the players."""
        return ()

    def also(self, state: "State") -> set[Intent]:
        """The answers to listen for, besides those of its kind."""
        return set()

    def resolve(self, state: "State", heard: Heard) -> Heard:
        """What an answer comes to here: "same as Mum" is the name that she gave."""
        return heard

    def view(self, state: "State") -> View:
        return Notice()

    def reopened(self) -> "Prompt":
        """Where a pause, an undo or a restart comes back to."""
        return self


class PlayerPrompt(Prompt):
    """A question to one named player."""

    player: str

    @property
    def addressee(self) -> str:
        return self.player

    def blanks(self, state: "State") -> dict[str, Blank]:
        return {"player": state.game.player(self.player)}
