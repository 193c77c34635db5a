"""Prompts that hold the game still or put it right: an undo, a pause, the button."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue import requests
from gamemaster.dialogue.cues import Cue, say
from gamemaster.dialogue.listening import REQUESTS, Expect, Heard, Intent
from gamemaster.dialogue.moves import (
    Detour,
    Earlier,
    Reply,
    answered_for,
    ask,
    go_back,
    holding,
    reopen,
    settled,
    stay,
)
from gamemaster.dialogue.prompt import FALSE_STOP, Prompt, Reminders, on
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button

UNDO_SECONDS = 15.0  # of play, once the clock runs again


def undo(state: State) -> Reply[Earlier]:
    before = state.undo
    if isinstance(state.prompt, Paused | Detour):
        return stay(state, say("not_now"))
    if not before or before.given_at - state.round.remaining > UNDO_SECONDS:
        return stay(state, say("nothing_to_undo"))
    state = replace(settled(state), current_round=replace(state.round, spent=before.spent))
    return reopen(state, before.prompt, say("undone"))


def correct_name(state: State, heard: Heard) -> Reply[Prompt]:
    """Take "no, it's Lily" as an undo, and as her answer to the question that comes back."""
    reopened = undo(state)
    player = heard.value or heard.by
    return answered_for(reopened.state, reopened.state.prompt, player) if player and state.undo else reopened


def pause(state: State, *first: Cue) -> Reply[Paused]:
    return ask(state if isinstance(state.prompt, Paused) else holding(state), Paused(), *first)


class Paused(Prompt, key="paused", expect=Expect.PAUSED):
    reminders = Reminders(0, most=0)

    @on(Intent.RESUME, Button.PRESSED)
    def resume(self, state: State, _: Heard) -> Reply[Earlier]:
        return go_back(state, say("resuming"))


class Wish(Prompt, key="wish", expect=Expect.WISH):
    """The button has stopped the clock, and the next words need no "game master"."""

    @on(Intent.ACCUSE, Intent.SPY, *REQUESTS)
    def take_as_if_in_play(self, state: State, heard: Heard) -> Reply[Earlier]:
        state = go_back(state).state
        reply = None if heard.intent is Intent.RESUME else requests.respond(state, replace(heard, ago=0.0))
        state, cues = reply or stay(state)
        return Reply(state, (*cues, say("resuming")) if state.running else cues)

    @on(Intent.CANCEL, Button.PRESSED, FALSE_STOP)
    def cancel(self, state: State, _: Heard) -> Reply[Earlier]:
        return go_back(state, say("cancelled"))
