"""Reading out how a round or a game ended."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from gamemaster.dialogue.cues import Count, Cue, GameEnded, Line, RoundEnded, say
from gamemaster.dialogue.prompts import Reply, ask
from gamemaster.dialogue.state import Ask, State
from gamemaster.game.game import Game
from gamemaster.game.points import Ending, Ruling


def end_round(state: State, ruling: Ruling, *first: Cue) -> Reply:
    game = state.game.after(ruling)
    cues = (*first, RoundEnded(ruling), *_story(game, ruling), *_awards("gets", game, ruling.points))
    state = between_rounds(state, game)
    if game.over:
        return end_game(state, *cues)
    changed = game.rounds_played > 1 and ruling.ending is not Ending.REDEAL
    return ask(state, Ask.NEXT, *cues, *(scores(game) if changed else ()))


def end_game(state: State, *first: Cue) -> Reply:
    game = replace(state.game, over=True)
    winners = tuple(map(game.player, game.winners))
    crowning = say("winner", player=winners[0]) if len(winners) == 1 else say("winners", players=winners)
    cues = (*first, say("game_over"), *scores(game), crowning, GameEnded(game.winners, game.scores))
    return ask(between_rounds(state, game), Ask.AGAIN, *cues)


def between_rounds(state: State, game: Game) -> State:
    """A state with nothing left in it of a round."""
    return State(game, state.prompt, chosen_deck=state.chosen_deck, manner=state.manner)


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
        yield say(
            verb if len(players) == 1 else f"{verb}_each", players=players, points=Count(amount, "point")
        )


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
