"""Requests: what can be asked of the game master at any prompt."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Duration, Line, say
from gamemaster.dialogue.listening import QUESTIONS, Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, ask, holding, question, settled, stay
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import corrections, dealing, opening, talk
from gamemaster.dialogue.state import State

VOLUME_STEPS = range(-4, 3)
PACE_STEPS = range(-3, 3)

_EXPLANATION = ("explain_cards", "explain_questions", "explain_accusing", "explain_spy", "explain_requests")


def respond(state: State, heard: Heard) -> Reply[Prompt] | None:
    """The open prompt's own move, or else the request's. None if there is neither."""
    if move := state.prompt.moves.get(heard.intent):
        return move(state.prompt, state, heard)
    return _RESPONSES[heard.intent](state, heard) if heard.intent in _RESPONSES else None


def tell_time(state: State, _: Heard) -> Stay:
    if not state.current_round:
        return stay(state, say("no_round"))
    if state.round.remaining <= 0:
        return stay(state, say("time_up"))
    return stay(state, say("time_left", time=Duration(state.round.remaining)))


def tell_turn(state: State, _: Heard | None = None) -> Stay:
    if not state.current_round:
        return stay(state, say("no_round"))
    game, barred = state.game, state.round.barred
    limit = [say("barred", player=game.player(barred))] if barred else []
    return stay(state, say("turn", player=game.player(state.round.turn)), *limit)


def tell_score(state: State, _: Heard) -> Stay:
    return stay(state, *results.scores(state.game))


def repeat(state: State, _: Heard) -> Stay:
    said = state.wait.said
    if said and (state.running or question(state) in said):
        return stay(state, *said)
    return stay(state, *said, question(state))


def explain(state: State, _: Heard) -> Stay:
    """The whole game where there is time for it; in the middle of something, just what to say."""
    whole = state.prompt.expect not in (*QUESTIONS, Expect.DONE)
    lines: list[Line] = [say(key) for key in (_EXPLANATION if whole else _EXPLANATION[-1:])]
    if state.prompt.expect is Expect.INTERVAL:
        lines.append(say("explain_changes"))
    return stay(state, *lines, question(state))


def list_locations(state: State, _: Heard) -> Stay:
    if isinstance(state.prompt, dealing.Hide):  # the card has the screen
        return stay(state, say("not_now"))
    return stay(replace(state, wait=replace(state.wait, listing=0.0)), say("listing"))


def change_manner(state: State, heard: Heard) -> Stay:
    volume = state.manner.volume + {Intent.LOUDER: 1, Intent.QUIETER: -1}.get(heard.intent, 0)
    pace = state.manner.pace + {Intent.FASTER: 1, Intent.SLOWER: -1}.get(heard.intent, 0)
    if volume not in VOLUME_STEPS or pace not in PACE_STEPS:
        return stay(state, say("at_limit"))
    return stay(replace(state, manner=replace(state.manner, volume=volume, pace=pace)), say("like_this"))


def look_again(state: State, _: Heard) -> Reply[dealing.Looker]:
    if not isinstance(state.prompt, dealing.Start | talk.Talk):
        return stay(state, say("not_now"))
    return ask(holding(settled(state)), dealing.Looker())


def propose_redeal(state: State, _: Heard) -> Reply[corrections.AgreeToRedeal]:
    if not isinstance(state.prompt, dealing.Show | dealing.Start | talk.Talk):
        return stay(state, say("not_now"))
    if state.game.spare_locations < 1:
        return stay(state, say("no_spare_location"))
    return ask(holding(state), corrections.AgreeToRedeal(state.game.dealer))


def propose_end(state: State, _: Heard) -> Reply[corrections.AgreeToEnd]:
    proposing = any(isinstance(each, corrections.Agree | opening.Anew) for each in state.prompts)
    if not state.begun or state.game.over or proposing:
        return stay(state, say("not_now"))
    return ask(holding(state), corrections.AgreeToEnd(state.game.dealer))


def propose_new_game(state: State, _: Heard) -> Reply[opening.Anew]:
    if not isinstance(state.prompt, corrections.Paused) or state.game.over:
        return stay(state, say("not_now"))
    return ask(holding(state), opening.Anew())


_RESPONSES: dict[Intent, Callable[[State, Heard], Reply[Prompt]]] = {
    Intent.TIME: tell_time,
    Intent.TURN: tell_turn,
    Intent.SCORE: tell_score,
    Intent.REPEAT: repeat,
    Intent.HELP: explain,
    Intent.LOCATIONS: list_locations,
    Intent.PAUSE: lambda state, _: corrections.pause(state, say("pausing")),
    Intent.RESUME: lambda state, _: stay(state, say("not_paused")),
    Intent.UNDO: lambda state, _: corrections.undo(state),
    Intent.MY_CARD: look_again,
    Intent.DEAL_AGAIN: propose_redeal,
    Intent.END_GAME: propose_end,
    Intent.NEW_GAME: propose_new_game,
    **dict.fromkeys((Intent.LOUDER, Intent.QUIETER, Intent.SLOWER, Intent.FASTER), change_manner),
}
