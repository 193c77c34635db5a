"""Opening, holding and going back to prompts: the moves that every transition is made of."""

from dataclasses import replace
from typing import NamedTuple

from gamemaster.dialogue.cues import Blank, Cue, Line, say
from gamemaster.dialogue.state import Ask, Case, Prompt, Proposal, State, Undo, Wait


class Reply(NamedTuple):
    state: State
    cues: tuple[Cue, ...] = ()


def ask(
    state: State, kind: Ask, *first: Cue, player: str | None = None, proposal: Proposal | None = None
) -> Reply:
    """Open a prompt: the cues that come first, then its question."""
    state = replace(state, prompt=Prompt(kind, player, proposal), wait=Wait())
    return Reply(state, first if kind is Ask.HIDE else (*first, question(state)))


def reopen(state: State, prompt: Prompt, *first: Cue) -> Reply:
    """A card appears only straight after "show me", so the way back to `hide` is through `show`."""
    kind = Ask.SHOW if prompt.ask is Ask.HIDE else prompt.ask
    return ask(state, kind, *first, player=prompt.player, proposal=prompt.proposal)


def stay(state: State, *cues: Cue) -> Reply:
    return Reply(state, cues)


def refuse(state: State, reason: Line) -> Reply:
    return stay(state, reason, question(state))


def holding(state: State) -> State:
    return replace(state, held=(*state.held, state.prompt))


def go_back(state: State, *first: Cue) -> Reply:
    return reopen(replace(state, held=state.held[:-1]), state.held[-1], *first)


def play_on(state: State, *first: Cue) -> Reply:
    return ask(replace(state, case=Case()), Ask.TALK, *first)


def undoable(state: State) -> State:
    """Mark the answer that is about to be taken as one that `undo` can take back."""
    return replace(state, undo=Undo(state.prompt, state.case, state.round.spent, state.round.remaining))


def settled(state: State) -> State:
    return replace(state, undo=None)


def with_case(state: State, case: Case) -> State:
    return replace(state, case=case)


def echo(state: State, name: str) -> Line:
    return say("echo_name", player=state.game.player(name))


def question(state: State) -> Line:
    return Line(f"ask_{topic(state)}", blanks(state))


def topic(state: State) -> str:
    """The name under which a language words the open prompt."""
    prompt = state.prompt
    if prompt.ask is Ask.NAME and not state.begun:
        if not state.game.players:
            return "name_first"
        return "name_more" if len(state.game.players) >= state.game.rules.fewest_players else "name_next"
    if prompt.ask is Ask.SHOW and (
        state.wait.reminders or state.held or prompt.player == state.game.seats[0]
    ):
        return "show_first"
    if (
        prompt.ask is Ask.TALK
        and state.round.remaining == state.game.rules.seconds
        and not state.round.barred
    ):
        return "talk_first"
    return f"{prompt.ask}_{prompt.proposal}" if prompt.proposal else prompt.ask


def blanks(state: State) -> dict[str, Blank]:
    """Everyone and everything that a question about the open prompt may name."""
    game, case, player = state.game, state.case, state.prompt.player
    names = {
        "player": state.round.turn if state.running else player,
        "suspect": case.vote.suspect if case.vote else case.suspect,
    }
    found: dict[str, Blank] = {blank: game.player(name) for blank, name in names.items() if name}
    if player and player in case.guesses:
        found["location"] = game.location(case.guesses[player])
    if state.newcomer.player:
        found["newcomer"] = state.newcomer.player
    return found
