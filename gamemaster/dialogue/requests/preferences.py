"""Requests that change how the game master speaks, or the rules for the rounds to come."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gamemaster.dialogue.cues import Count, Duration, say
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.moves import Stay, stay
from gamemaster.dialogue.state import State
from gamemaster.game.pieces import Named
from gamemaster.game.rules import LONGEST_MINUTES

VOLUME_STEPS = range(-4, 3)
PACE_STEPS = range(-3, 3)

Change = Callable[[State, Heard], Stay]


def change_manner(state: State, heard: Heard) -> Stay:
    volume = state.manner.volume + {Intent.LOUDER: 1, Intent.QUIETER: -1}.get(heard.intent, 0)
    pace = state.manner.pace + {Intent.FASTER: 1, Intent.SLOWER: -1}.get(heard.intent, 0)
    if volume not in VOLUME_STEPS or pace not in PACE_STEPS:
        return stay(state, say("at_limit"))
    return stay(replace(state, manner=replace(state.manner, volume=volume, pace=pace)), say("like_this"))


def switch_reminders(state: State, heard: Heard) -> Stay:
    hushed = heard.intent is Intent.HUSH
    return stay(state.noting(hushed=hushed), say("hushed" if hushed else "reminding"))


def _between_rounds(change: Change) -> Change:
    def guarded(state: State, heard: Heard) -> Stay:
        if state.current_round or state.game.over:
            return stay(state, say("only_between_rounds" if state.current_round else "only_in_a_game"))
        return change(state, heard)

    return guarded


@_between_rounds
def set_rounds(state: State, heard: Heard) -> Stay:
    game = state.game
    rounds = game.rules.rounds + 1 if heard.intent is Intent.ONE_MORE else int(heard.named)
    fewest, most = game.rounds_played + 1, game.rounds_played + len(game.unplayed)
    if not fewest <= rounds <= most:
        return stay(state, say("rounds_between", fewest=fewest, most=most))
    return stay(_with_rules(state, rounds=rounds), say("rounds_set", rounds=Count(rounds, "round")))


@_between_rounds
def set_minutes(state: State, heard: Heard) -> Stay:
    if not 1 <= int(heard.named) <= LONGEST_MINUTES:
        return stay(state, say("not_that_long"))
    state = _with_rules(state, minutes=int(heard.named))
    return stay(state, say("minutes_set", time=Duration(state.game.rules.seconds)))


@_between_rounds
def set_roles(state: State, heard: Heard) -> Stay:
    roles = heard.intent is Intent.ROLES_ON
    return stay(_with_rules(state, roles=roles), say("roles_on" if roles else "roles_off"))


@_between_rounds
def set_deck(state: State, heard: Heard) -> Stay:
    if not heard.value:
        return stay(state, say("decks", decks=tuple(map(Named, state.household.decks))))
    deck, game = Named(heard.value), state.household.with_locations(state.game, heard.value)
    if game.spare_locations < 0:
        return stay(state, say("deck_too_small", deck=deck))
    return stay(replace(state, game=game, chosen_deck=deck.name), say("deck_set", deck=deck))


def _with_rules(state: State, **changes: Any) -> State:
    return replace(state, game=replace(state.game, rules=replace(state.game.rules, **changes)))
