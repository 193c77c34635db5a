"""How the program starts: with a new game, or with the saved one."""

from __future__ import annotations

from dataclasses import replace
from typing import Union

from gamemaster.dialogue.cues import Count, Duration, Line, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Detour, Reply, ask, go_back
from gamemaster.dialogue.prompt import Prompt, on
from gamemaster.dialogue.prompts import between_rounds, corrections, dealing, phones, seats, talk
from gamemaster.dialogue.state import Facts, Household, State
from gamemaster.game.game import Game
from gamemaster.game.round import Round

FirstPrompt = Union["dealing.Show", "seats.Same", "seats.Name"]


def open_game(household: Household, saved: Facts | None) -> Reply[Prompt]:
    if not saved:
        return _begin(household, household.new_game, None)
    if saved.unfinished:
        return _come_back(State(**vars(replace(saved, language=household.language)), household=household))
    return _begin(household, household.new_game, saved, *_last_result(saved.game))


def safe_prompt(game: Game, current_round: Round | None) -> Prompt:
    """Where a saved game goes on, if the prompt that it was saved at no longer exists."""
    if not current_round:
        return between_rounds.Next()
    if current_round.to_look:
        return dealing.Show(current_round.to_look[0])
    if current_round.remaining == game.rules.seconds:
        return dealing.Start()
    return talk.Talk() if current_round.remaining > 0 else talk.Discuss()


class Anew(Detour, key="anew", expect=Expect.VOTE):
    @on(Intent.YES)
    def drop_game(self, state: State, _: Heard) -> Reply[FirstPrompt]:
        dropped, new_game = state.game, state.household.new_game
        seed = f"{dropped.seed}/{new_game.seed}"  # a new one, since the dropped game's cards have been seen
        game = replace(
            new_game, number=dropped.number + state.notes.prolonged, seed=seed, recent=dropped.recent
        )
        return _begin(state.household, game, state)


def _last_result(game: Game) -> list[Line]:
    """The plug may have been pulled before the winner was read out."""
    best = max(game.scores.values(), default=0)
    if not best:
        return []
    return [say("last_winners", players=tuple(map(game.player, game.winners)), points=Count(best, "point"))]


def _begin(household: Household, game: Game, before: Facts | None, *news: Line) -> Reply[FirstPrompt]:
    game = household.with_locations(game, None)
    state = State(game, between_rounds.Setup(), language=household.language, household=household)
    if before:
        state = replace(state, manner=before.manner, phones=before.phones)
    greeting = (say("greeting"), *news)
    if game.players:
        return dealing.begin_round(state, *greeting, *between_rounds.offer_to_teach(state))
    if len(household.last_players) >= game.rules.fewest_players:
        return ask(state, seats.Same(), *greeting, say("last_time", players=household.last_players))
    return ask(state, seats.Name(), *greeting)


def _come_back(state: State) -> Reply[corrections.Paused]:
    game = state.game
    while isinstance(
        state.prompt, Anew | corrections.Wish | phones.Pair
    ):  # questions of a moment that has passed
        state = go_back(state).state
    if not state.current_round:
        stood = say("stood_before", number=game.rounds_played + 1)
    elif state.round.remaining > 0:
        stood = say("stood_at", number=game.rounds_played + 1, time=Duration(state.round.remaining))
    else:
        stood = say("stood_at_zero", number=game.rounds_played + 1)
    others = state.household.new_game.seats not in ((), game.seats)
    whose = [say("saved_players", players=game.players)] if others else []
    return corrections.pause(state, say("welcome_back"), *whose, stood, say("offer_new_game"))
