"""Before a game and between its rounds: changing the rules, and starting afresh."""

from dataclasses import replace

from gamemaster.dialogue.cues import Count, Cue, Duration, say
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.prompts import Reply, ask, stay
from gamemaster.dialogue.results import between_rounds
from gamemaster.dialogue.state import Ask, Household, Newcomer, State
from gamemaster.game.pieces import Named
from gamemaster.game.rules import LONGEST_MINUTES, Rules


def reopen_interval(state: State, *first: Cue) -> Reply:
    if state.begun:
        return ask(state, Ask.NEXT, *first)
    rules = state.game.rules
    plan = say("plan", rounds=Count(rules.rounds, "round"), time=Duration(rules.seconds))
    return ask(state, Ask.SETUP, *first, say("playing", players=state.game.players), plan)


def back_to_interval(state: State, _: Heard) -> Reply:
    return reopen_interval(replace(state, newcomer=Newcomer()), say("cancelled"))


def set_rounds(state: State, heard: Heard) -> Reply:
    game, rounds = state.game, int(heard.value or 0)
    fewest, most = game.rounds_played + 1, game.rounds_played + len(game.unplayed)
    if not fewest <= rounds <= most:
        return stay(state, say("rounds_between", fewest=fewest, most=most))
    return stay(
        _under(state, replace(game.rules, rounds=rounds)), say("rounds_set", rounds=Count(rounds, "round"))
    )


def set_minutes(state: State, heard: Heard) -> Reply:
    rules = replace(state.game.rules, minutes=int(heard.value or 0))
    if not 1 <= rules.minutes <= LONGEST_MINUTES:
        return stay(state, say("not_that_long"))
    return stay(_under(state, rules), say("minutes_set", time=Duration(rules.seconds)))


def set_roles(state: State, heard: Heard) -> Reply:
    roles = heard.intent is Intent.ROLES_ON
    return stay(
        _under(state, replace(state.game.rules, roles=roles)), say("roles_on" if roles else "roles_off")
    )


def set_deck(state: State, heard: Heard, household: Household) -> Reply:
    if not heard.value:
        return stay(state, say("decks", decks=tuple(map(Named, household.decks))))
    game = household.stocked(state.game, heard.value)
    if game.spare_locations < 0:
        return stay(state, say("deck_too_small", deck=Named(heard.value)))
    return stay(replace(state, game=game, chosen_deck=heard.value), say("deck_set", deck=Named(heard.value)))


def play_again(state: State, household: Household) -> Reply:
    game = household.stocked(state.game.rematch(), state.chosen_deck)
    # A game that was resumed from a save may have had a larger deck than today's.
    rules = replace(game.rules, rounds=min(game.rules.rounds, len(game.locations)))
    return reopen_interval(between_rounds(state, replace(game, rules=rules)))


def _under(state: State, rules: Rules) -> State:
    return replace(state, game=replace(state.game, rules=rules))
