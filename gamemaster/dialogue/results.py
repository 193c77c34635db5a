"""Reading out how a round or a game ended."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Union

from gamemaster.dialogue.cues import Count, Cue, GameEnded, Line, RoundEnded, say
from gamemaster.dialogue.moves import Reply, ask
from gamemaster.dialogue.prompts import between_rounds
from gamemaster.dialogue.scene import Notice, Result, Scores, View
from gamemaster.dialogue.state import State
from gamemaster.game.game import Game
from gamemaster.game.points import Ending, Ruling

AfterRound = Union["between_rounds.Next", "between_rounds.Again"]


def end_round(state: State, ruling: Ruling, *first: Cue) -> Reply[AfterRound]:
    game = state.game.after(ruling)
    cues = (*first, RoundEnded(ruling), *_story(game, ruling), *_awards("gets", game, ruling.points))
    state = _without_round(state, game)
    if game.over:
        return end_game(state, *cues)
    changed = game.rounds_played > 1 and ruling.ending is not Ending.REDEAL
    return ask(state, between_rounds.Next(), *cues, *(scores(game) if changed else ()))


def end_game(state: State, *first: Cue) -> Reply[between_rounds.Again]:
    game = replace(state.game, over=True)
    winners = tuple(map(game.player, game.winners))
    winner = say("winner", player=winners[0]) if len(winners) == 1 else say("winners", players=winners)
    cues = (*first, say("game_over"), *scores(game), winner, GameEnded(game.winners, game.scores))
    return ask(_without_round(state, game), between_rounds.Again(), *cues)


def result_view(game: Game) -> View:
    return Result(game.last_ruling, ranked(game)) if game.last_ruling else Notice()


def ranked(game: Game) -> Scores:
    return tuple(sorted(game.scores.items(), key=lambda score: -score[1]))


def _without_round(state: State, game: Game) -> State:
    return replace(state, game=game, held=(), current_round=None, current_deal=None, undo=None)


def scores(game: Game) -> list[Line]:
    if not any(game.scores.values()):
        return [say("no_scores")]
    nothing = tuple(game.player(name) for name, points in game.scores.items() if not points)
    last = [say("has_nothing", players=nothing)] if nothing else []
    return [say("scores"), *_awards("has", game, game.scores), *last]


def _awards(verb: str, game: Game, points: Mapping[str, int]) -> Iterator[Line]:
    """One line for each number of points, so that a table of twelve is quick to read."""
    for amount in sorted(set(points.values()) - {0}, reverse=True):
        players = tuple(game.player(name) for name, theirs in points.items() if theirs == amount)
        key = verb if len(players) == 1 else f"{verb}_each"
        yield say(key, players=players, points=Count(amount, "point"))


def _story(game: Game, ruling: Ruling) -> Iterator[Line]:
    spies = tuple(map(game.player, ruling.spies))
    if ruling.ending is Ending.REDEAL:
        yield say("redealt")
    elif ruling.ending is Ending.GUESS:
        yield say("guessed_right" if ruling.spies_won else "guessed_wrong")
    elif ruling.convicted:
        yield say("innocent" if ruling.spies_won else "caught", player=game.player(ruling.convicted))
    else:
        yield say("escaped")
    if len(spies) > 1:
        yield say("spies_were", players=spies)
    elif ruling.ending is not Ending.GUESS and ruling.convicted not in ruling.spies:
        yield say("spy_was", player=spies[0])
    yield say("location_was", location=game.location(ruling.location))
