"""Prompts that hold the game still or put it right: a pause, the button, a new deal, an early end."""

from __future__ import annotations

from dataclasses import replace
from typing import Never

from gamemaster.dialogue import requests, results
from gamemaster.dialogue.cues import Cue, say
from gamemaster.dialogue.listening import REQUESTS, Expect, Heard, Intent
from gamemaster.dialogue.moves import Detour, Earlier, Reply, ask, go_back, holding, reopen, settled, stay
from gamemaster.dialogue.prompt import FALSE_STOP, PlayerPrompt, Prompt, Reminders, on
from gamemaster.dialogue.prompts import between_rounds
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.seating import clockwise

UNDO_SECONDS = 15.0  # of play, once the clock runs again


def undo(state: State) -> Reply[Earlier]:
    before = state.undo
    if isinstance(state.prompt, Paused | Detour):
        return stay(state, say("not_now"))
    if not before or before.given_at - state.round.remaining > UNDO_SECONDS:
        return stay(state, say("nothing_to_undo"))
    state = replace(settled(state), current_round=replace(state.round, spent=before.spent))
    return reopen(state, before.prompt, say("undone"))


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


class Agree(PlayerPrompt, Detour, expect=Expect.VOTE):
    """A proposal that takes a yes from the dealer, and then from the next seat."""

    def second(self, state: State) -> Reply[Never] | None:
        if self.player != state.game.dealer:
            return None
        second = replace(self, player=clockwise(state.game.seats, self.player)[1])
        return Reply(*ask(state, second, say("echo_yes")))


class AgreeToRedeal(Agree, key="agree_deal_again", name="agree"):
    @on(Intent.YES)
    def agree(self, state: State, _: Heard) -> Reply[results.AfterRound]:
        return self.second(state) or results.end_round(state, state.deal.rule_on_redeal())


class AgreeToEnd(Agree, key="agree_end_game", name="agree"):
    @on(Intent.YES)
    def agree(self, state: State, _: Heard) -> Reply[between_rounds.Again]:
        return self.second(state) or results.end_game(state)
