"""A player says they are the spy. The deal is not looked at until they confirm it."""

from dataclasses import replace

from gamemaster.dialogue.cues import say
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.prompts import Reply, ask, settled, undoable, with_case
from gamemaster.dialogue.results import end_round
from gamemaster.dialogue.state import Ask, Case, State
from gamemaster.game.points import Ending


def take_claimant(state: State, heard: Heard) -> Reply:
    return ask(undoable(state), Ask.CLAIM, player=heard.value)


def confirm_claim(state: State, _: Heard) -> Reply:
    claimant = state.addressee
    if not state.deal.guessers(claimant):
        return end_round(state, state.deal.rule_on_conviction(Ending.FALSE_CLAIM, claimant))
    unmasked = say("unmasked", player=state.game.player(claimant))
    return ask(with_case(settled(state), Case(claimant=claimant)), Ask.GUESS, unmasked, player=claimant)


def take_guess(state: State, heard: Heard) -> Reply:
    assert heard.value
    case = replace(state.case, guesses={**state.case.guesses, state.addressee: heard.value})
    return ask(with_case(undoable(state), case), Ask.FINAL, player=state.addressee)


def guess_again(state: State, _: Heard) -> Reply:
    return ask(settled(state), Ask.GUESS, player=state.addressee)


def confirm_guess(state: State, _: Heard) -> Reply:
    assert state.case.claimant
    guesses = state.case.guesses
    for spy in state.deal.guessers(state.case.claimant):
        if spy not in guesses:
            return ask(settled(state), Ask.GUESS, say("other_spy", player=state.game.player(spy)), player=spy)
    return end_round(state, state.deal.rule_on_guesses(guesses))
