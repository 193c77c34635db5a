"""Requests: what can be asked of the game master at any prompt. Each is done, or told why not."""

from __future__ import annotations

from collections.abc import Callable

from gamemaster.dialogue.cues import say
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.moves import Reply, stay
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import corrections
from gamemaster.dialogue.requests import preferences, proposals, questions
from gamemaster.dialogue.state import State

Response = Callable[[State, Heard], Reply[Prompt]]


def respond(state: State, heard: Heard) -> Reply[Prompt] | None:
    """The open prompt's own move, or else the request's. None if there is neither."""
    if move := state.prompt.moves.get(heard.intent):
        return move(state.prompt, state, heard)
    if heard.intent in _WHY_NOT_HERE:
        return stay(state, say(_WHY_NOT_HERE[heard.intent]))
    return _RESPONSES[heard.intent](state, heard) if heard.intent in _RESPONSES else None


def belongs_here(state: State, intent: Intent) -> bool:
    """False for what only another prompt can do, which is not worth offering."""
    return intent in state.prompt.moves or intent in _RESPONSES


_RESPONSES: dict[Intent, Response] = {
    Intent.TIME: questions.tell_time,
    Intent.TURN: questions.tell_turn,
    Intent.SCORE: questions.tell_score,
    Intent.ROUND: questions.tell_round,
    Intent.REPEAT: questions.repeat,
    Intent.HELP: questions.explain,
    Intent.RULE: questions.explain_rule,
    Intent.IDEA: questions.give_idea,
    Intent.LOCATIONS: questions.list_locations,
    **dict.fromkeys((Intent.LOUDER, Intent.QUIETER, Intent.SLOWER, Intent.FASTER), preferences.change_manner),
    **dict.fromkeys((Intent.HUSH, Intent.REMIND), preferences.switch_reminders),
    **dict.fromkeys((Intent.ROUNDS, Intent.ONE_MORE), preferences.set_rounds),
    **dict.fromkeys((Intent.ROLES_ON, Intent.ROLES_OFF), preferences.set_roles),
    Intent.MINUTES: preferences.set_minutes,
    Intent.DECK: preferences.set_deck,
    Intent.PAUSE: lambda state, _: corrections.pause(state, say("pausing")),
    Intent.UNDO: lambda state, _: corrections.undo(state),
    Intent.CORRECTION: lambda state, heard: corrections.correct_name(state, heard),
    Intent.MY_CARD: proposals.look_again,
    Intent.PRACTICE: proposals.practise,
    Intent.MORE_TIME: proposals.propose_more_time,
    Intent.VOTE_NOW: proposals.propose_vote,
    Intent.DEAL_AGAIN: proposals.propose_redeal,
    Intent.END_GAME: proposals.propose_end,
    Intent.NEW_GAME: proposals.propose_new_game,
    Intent.JOIN: proposals.join_later,
    Intent.LEAVE: proposals.propose_leaving,
}
_WHY_NOT_HERE = {
    Intent.RESUME: "not_paused",
    Intent.SIT_OUT: "only_between_rounds",
    Intent.SKIP: "only_while_dealing",
    Intent.GIVE_UP: "how_to_give_up",
}
