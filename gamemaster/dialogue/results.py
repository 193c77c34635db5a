"""Reading out how a round or a game ended."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Union

from gamemaster.dialogue.cues import Count, Cue, GameEnded, Line, Part, RoundEnded, say
from gamemaster.dialogue.moves import Reply, ask
from gamemaster.dialogue.prompts import between_rounds, comings_and_goings
from gamemaster.dialogue.scene import Notice, Result, Scores, View
from gamemaster.dialogue.state import State
from gamemaster.game.awards import awards
from gamemaster.game.game import Game
from gamemaster.game.pieces import Named
from gamemaster.game.points import Ending, Ruling

AfterRound = Union["between_rounds.Next", "between_rounds.Again"]


def end_round(
    state: State, ruling: Ruling, *first: Cue, gave_up: bool = False, leaver: str | None = None
) -> Reply[AfterRound]:
    if state.round.practice:
        ruling = replace(ruling, points=dict.fromkeys(ruling.points, 0), practice=True)
    before, game = state.game, state.game.after(ruling)
    cues = [*first, RoundEnded(ruling), *_story(game, ruling, gave_up), *_gains(game, ruling)]
    state = _without_round(state, game)
    if game.over:
        return end_game(state, *cues)
    if before.rounds_played and game.winners != before.winners:
        leaders, points = tuple(map(game.player, game.winners)), max(game.scores.values())
        cues.append(
            say("first_place" if len(leaders) == 1 else "first_place_shared", players=leaders, points=points)
        )
    if leaver:
        state = comings_and_goings.unseated(state, leaver)
        cues.append(say("goodbye", player=game.player(leaver)))
    return Reply(*comings_and_goings.seat_joiners(state, *cues))


def end_game(state: State, *first: Cue) -> Reply[between_rounds.Again]:
    game = replace(state.game, over=True)
    recap = (
        say(f"award_{title}", players=tuple(map(game.player, names))) for title, names in awards(game).items()
    )
    cues = (*first, say("game_over"), *recap, *_podium(game), GameEnded(game.winners, game.scores))
    return ask(_without_round(state, game), between_rounds.Again(), *cues)


def result_view(game: Game) -> View:
    return Result(game.last_ruling, ranked(game)) if game.last_ruling else Notice()


def revealed(game: Game, ruling: Ruling) -> tuple[Line, Line]:
    spies = tuple(map(game.player, ruling.spies))
    return (
        say("spies_were", players=spies) if len(spies) > 1 else say("spy_was", player=spies[0]),
        say("location_was", location=game.location(ruling.location)),
    )


def ranked(game: Game) -> Scores:
    return tuple(sorted(game.scores.items(), key=lambda score: -score[1]))


def _without_round(state: State, game: Game) -> State:
    return replace(state, game=game, held=(), current_round=None, current_deal=None, undo=None)


def scores(game: Game) -> list[Line]:
    if not any(game.scores.values()):
        return [say("no_scores")]
    nothing = tuple(game.player(name) for name, points in game.scores.items() if not points)
    last = [say("has_nothing", players=nothing)] if nothing else []
    return [*_by_points("has", game, game.scores), *last]


def _podium(game: Game) -> Iterator[Line]:
    """The screen has all the scores, and "game master, score" reads them."""
    best, *lower = sorted(set(game.scores.values()), reverse=True)
    if lower and lower[0]:
        yield say(
            "runners_up",
            players=tuple(game.player(name) for name in game.seats if game.scores[name] == lower[0]),
        )
    winners, points = tuple(map(game.player, game.winners)), Count(best, "point")
    if not best:
        yield say("no_scores")
    elif len(winners) == 1:
        yield say("winner", player=winners[0], points=points)
    else:
        yield say("winners", players=winners, points=points)


def _gains(game: Game, ruling: Ruling) -> Iterator[Line]:
    if ruling.practice:
        yield say("practice_over")
    elif ruling.spies_won:
        yield from _by_points("gets", game, ruling.points)
    elif ruling.counts:
        best = tuple(game.player(name) for name, points in ruling.points.items() if points > 1)
        yield say("point_each_and_more", player=best[0]) if best else say("point_each")


def _by_points(verb: str, game: Game, points: Mapping[str, int]) -> Iterator[Line]:
    """One line for each number of points, so that a table of twelve is quick to read."""
    for amount in sorted(set(points.values()) - {0}, reverse=True):
        players = tuple(game.player(name) for name, theirs in points.items() if theirs == amount)
        key = verb if len(players) == 1 else f"{verb}_each"
        yield say(key, players=players, points=Count(amount, "point"))


def _story(game: Game, ruling: Ruling, gave_up: bool) -> Iterator[Line]:
    if ruling.ending is Ending.REDEAL:
        yield say("redealt")
    elif ruling.ending is Ending.GUESS:
        yield say("gave_up" if gave_up else "guessed_right" if ruling.spies_won else "guessed_wrong")
    elif ruling.convicted and ruling.convicted in ruling.roles:
        yield say(
            "innocent_as", player=game.player(ruling.convicted), role=Named(ruling.roles[ruling.convicted])
        )
    elif ruling.convicted:
        yield say("innocent" if ruling.spies_won else "caught", player=game.player(ruling.convicted))
    else:
        yield say("escaped")
    spies, location = revealed(game, ruling)
    if len(ruling.spies) > 1 or (ruling.ending is not Ending.GUESS and ruling.convicted not in ruling.spies):
        yield spies
    yield location
    cast = tuple(Part(game.player(seat), ruling.roles[seat]) for seat in game.seats if seat in ruling.roles)
    if cast and ruling.ending is not Ending.REDEAL:
        yield say("who_was_who", parts=cast)
