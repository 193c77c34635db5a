"""Requests that hold the game still or put it right: pause, undo, a second look, a new deal, an early end."""

from dataclasses import replace

from gamemaster.dialogue.cues import Cue, say
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.prompts import Reply, ask, go_back, holding, reopen, settled, stay
from gamemaster.dialogue.results import end_game, end_round
from gamemaster.dialogue.state import Ask, Proposal, State
from gamemaster.game.seating import clockwise

UNDO_SECONDS = 15.0  # of play, once the clock runs again


def pause(state: State, _: Heard) -> Reply:
    return paused(state, say("pausing"))


def paused(state: State, *first: Cue) -> Reply:
    return ask(state if state.prompt.ask is Ask.PAUSED else holding(state), Ask.PAUSED, *first)


def resume(state: State, _: Heard) -> Reply:
    return go_back(state, say("resuming"))


def never_mind(state: State, _: Heard | None = None) -> Reply:
    return go_back(state, say("cancelled"))


def undo(state: State, _: Heard) -> Reply:
    before = state.undo
    if state.prompt.ask in (Ask.PAUSED, Ask.AGREE, Ask.LOOKER, Ask.ANEW):
        return not_now(state)
    if not before or before.given_at - state.round.remaining > UNDO_SECONDS:
        return stay(state, say("nothing_to_undo"))
    state = replace(settled(state), case=before.case, current_round=replace(state.round, spent=before.spent))
    return reopen(state, before.prompt, say("undone"))


def look_again(state: State, _: Heard) -> Reply:
    if state.prompt.ask not in (Ask.START, Ask.TALK):
        return not_now(state)
    return ask(holding(settled(state)), Ask.LOOKER)


def propose_redeal(state: State, _: Heard) -> Reply:
    if state.prompt.ask not in (Ask.SHOW, Ask.START, Ask.TALK):
        return not_now(state)
    if state.game.spare_locations < 1:
        return stay(state, say("no_spare_location"))
    return ask(holding(state), Ask.AGREE, player=state.game.dealer, proposal=Proposal.DEAL_AGAIN)


def propose_end(state: State, _: Heard) -> Reply:
    open_prompts = {prompt.ask for prompt in (*state.held, state.prompt)}
    if not state.begun or state.game.over or open_prompts & {Ask.AGREE, Ask.ANEW}:
        return not_now(state)
    return ask(holding(state), Ask.AGREE, player=state.game.dealer, proposal=Proposal.END_GAME)


def agree(state: State, _: Heard) -> Reply:
    game, proposal = state.game, state.prompt.proposal
    if state.addressee == game.dealer:
        second = clockwise(game.seats, game.dealer)[1]
        return ask(state, Ask.AGREE, say("echo_yes"), player=second, proposal=proposal)
    if proposal is Proposal.DEAL_AGAIN:
        return end_round(state, state.deal.rule_on_redeal())
    return end_game(state)


def not_now(state: State, _: Heard | None = None) -> Reply:
    return stay(state, say("not_now"))
