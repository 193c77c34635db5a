"""How an evening starts: a new game, or the saved one."""

from dataclasses import replace

from gamemaster.dialogue.cues import Count, Duration, Line, say
from gamemaster.dialogue.dealing import begin_round
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.mending import not_now, paused
from gamemaster.dialogue.prompts import Reply, ask, go_back, holding
from gamemaster.dialogue.state import Ask, Household, Manner, Prompt, State
from gamemaster.game.game import Game


def open_evening(household: Household, saved: State | None) -> Reply:
    if not saved:
        return _begin(household, household.new_game, Manner())
    if not saved.game.over:
        return _come_back(saved, household)
    return _begin(household, household.new_game, saved.manner, *_last_result(saved.game))


def _last_result(game: Game) -> list[Line]:
    """The plug may have been pulled before the winner was read out."""
    best = max(game.scores.values())
    winners = tuple(map(game.player, game.winners))
    return [say("last_winners", players=winners, points=Count(best, "point"))] if best else []


def _begin(household: Household, game: Game, manner: Manner, *news: Line) -> Reply:
    state = State(household.stocked(game, None), Prompt(Ask.SETUP), manner=manner)
    greeting = (say("greeting"), *news)
    if game.players:
        return begin_round(state, *greeting)
    if len(household.last_players) >= game.rules.fewest_players:
        return ask(state, Ask.SAME, *greeting, say("last_time", players=household.last_players))
    return ask(state, Ask.NAME, *greeting)


def _come_back(state: State, household: Household) -> Reply:
    game = state.game
    while state.prompt.ask in (Ask.ANEW, Ask.WISH):  # questions of a moment that has passed
        state = go_back(state).state
    if not state.current_round:
        stood = say("stood_before", number=game.rounds_played + 1)
    elif state.round.remaining > 0:
        stood = say("stood_at", number=game.rounds_played + 1, time=Duration(state.round.remaining))
    else:
        stood = say("stood_at_zero", number=game.rounds_played + 1)
    others = household.new_game.seats not in ((), game.seats)
    whose = [say("saved_players", players=game.players)] if others else []
    return paused(state, say("welcome_back"), *whose, stood, say("offer_new_game"))


def propose_new_game(state: State, _: Heard) -> Reply:
    if state.prompt.ask is not Ask.PAUSED or state.game.over:
        return not_now(state)
    return ask(holding(state), Ask.ANEW)


def start_anew(state: State, household: Household) -> Reply:
    dropped = state.game
    # The dropped game's seed may be this evening's, and its cards have been seen.
    seed = f"{dropped.seed}/{household.new_game.seed}"
    game = replace(household.new_game, number=dropped.number, seed=seed, recent=dropped.recent)
    return _begin(household, game, state.manner)
