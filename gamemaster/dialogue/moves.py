"""Opening, holding and going back to prompts: the steps that every move is made of."""

from dataclasses import replace
from typing import Any, Generic, NamedTuple, Never, TypeVar

from gamemaster.dialogue.cues import Cue, Line, say
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.prompt import PlayerPrompt, Prompt, on
from gamemaster.dialogue.state import State, Undo, Wait

Next = TypeVar("Next", bound=Prompt)
Next_co = TypeVar("Next_co", bound=Prompt, covariant=True)


class Reply(NamedTuple, Generic[Next_co]):
    """What a move gives. Its type names the prompts that it can open, for the state diagram."""

    state: State
    cues: tuple[Cue, ...] = ()


Stay = Reply[Never]


class Earlier(Prompt):
    """Stands in a reply's type for whichever prompt was open before."""


class Detour(Prompt):
    """A prompt that holds another open, and can be declined."""

    @on(Intent.NO, Intent.CANCEL)
    def decline(self, state: State, _: Heard) -> Reply[Earlier]:
        return go_back(state, say("cancelled"))


def ask(state: State, prompt: Next, *first: Cue) -> Reply[Next]:
    """Open a prompt: the cues that come first, then its question."""
    state = opened(state, prompt)
    return Reply(state, (*first, question(state)))


def opened(state: State, prompt: Prompt) -> State:
    return replace(state, prompt=prompt, wait=Wait())


def stay(state: State, *cues: Cue) -> Stay:
    return Reply(state, cues)


def refuse(state: State, reason: Line) -> Stay:
    return stay(state, reason, question(state, in_full=True))


def holding(state: State) -> State:
    return replace(state, held=state.prompts)


def reopen(state: State, prompt: Prompt, *first: Cue) -> Reply[Earlier]:
    return Reply(*ask(state, prompt.reopened(), *first))


def go_back(state: State, *first: Cue) -> Reply[Earlier]:
    return reopen(replace(state, held=state.held[:-1]), state.held[-1], *first)


def undoable(state: State) -> State:
    """Mark the answer that is about to be taken as one that `undo` can take back."""
    return replace(state, undo=Undo(state.prompt, state.round.spent, state.round.remaining))


def settled(state: State) -> State:
    return replace(state, undo=None)


def answered_for(state: State, who: Prompt, player: str, *first: Cue) -> Reply[Any]:
    """Go on as if the question "who?" had been asked, and this player named."""
    state, cues = who.moves[Intent.PLAYER](who, opened(state, who), Heard(Intent.PLAYER, player))
    return Reply(state.waiting(assumed=isinstance(state.prompt, PlayerPrompt)), (*first, *cues))


def question(state: State, *, in_full: bool = False) -> Line:
    return Line(f"ask_{state.prompt.wording(state)}", state.prompt.blanks(state), in_full=in_full)
