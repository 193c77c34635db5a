"""Requests that are answered on the spot, leaving the prompt as it is."""

from dataclasses import replace

from gamemaster.dialogue.cues import Duration, Line, say
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.prompts import Reply, question, stay
from gamemaster.dialogue.results import scores
from gamemaster.dialogue.state import Ask, State

VOLUME_STEPS = range(-4, 3)
PACE_STEPS = range(-3, 3)

_EXPLANATION = ("explain_cards", "explain_questions", "explain_accusing", "explain_spy", "explain_requests")
_TIME_TO_EXPLAIN = {Ask.SHOW, Ask.START, Ask.TALK, Ask.PAUSED, Ask.DISCUSS, Ask.NEXT, Ask.SETUP, Ask.AGAIN}


def tell_time(state: State, _: Heard) -> Reply:
    if not state.current_round:
        return stay(state, say("no_round"))
    if state.round.remaining <= 0:
        return stay(state, say("time_up"))
    return stay(state, say("time_left", time=Duration(state.round.remaining)))


def tell_turn(state: State, _: Heard | None = None) -> Reply:
    if not state.current_round:
        return stay(state, say("no_round"))
    game, barred = state.game, state.round.barred
    limit = [say("barred", player=game.player(barred))] if barred else []
    return stay(state, say("turn", player=game.player(state.round.turn)), *limit)


def tell_score(state: State, _: Heard) -> Reply:
    return stay(state, *scores(state.game))


def repeat(state: State, _: Heard) -> Reply:
    said = state.wait.said
    if said and (state.running or question(state) in said):
        return stay(state, *said)
    return stay(state, *said, question(state))


def explain(state: State, _: Heard) -> Reply:
    """The whole game where there is time for it; in the middle of something, just what to say."""
    whole = state.prompt.ask in _TIME_TO_EXPLAIN
    lines: list[Line] = [say(key) for key in (_EXPLANATION if whole else _EXPLANATION[-1:])]
    if state.prompt.ask in (Ask.SETUP, Ask.NEXT):
        lines.append(say("explain_changes"))
    return stay(state, *lines, question(state))


def list_locations(state: State, _: Heard) -> Reply:
    if state.prompt.ask is Ask.HIDE:  # the card has the screen
        return stay(state, say("not_now"))
    return stay(replace(state, wait=replace(state.wait, listing=0.0)), say("listing"))


def change_manner(state: State, heard: Heard) -> Reply:
    volume = state.manner.volume + {Intent.LOUDER: 1, Intent.QUIETER: -1}.get(heard.intent, 0)
    pace = state.manner.pace + {Intent.FASTER: 1, Intent.SLOWER: -1}.get(heard.intent, 0)
    if volume not in VOLUME_STEPS or pace not in PACE_STEPS:
        return stay(state, say("at_limit"))
    return stay(replace(state, manner=replace(state.manner, volume=volume, pace=pace)), say("like_this"))
