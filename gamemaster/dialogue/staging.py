"""From the state to what the screen shows, less the words."""

from itertools import zip_longest
from math import ceil

from gamemaster.dialogue.scene import (
    Ballots,
    Cover,
    LocationList,
    Notice,
    Result,
    Scene,
    Scores,
    Seats,
    Standings,
    Turn,
    View,
    Votes,
)
from gamemaster.dialogue.state import Ask, State
from gamemaster.game.game import Game
from gamemaster.game.seating import clockwise

PAGE_SECONDS = 4


def stage(state: State, *, crowned: bool = True) -> Scene:
    """Until the winner has been named aloud, the last round's result keeps the screen."""
    game, wait = state.game, state.wait
    return Scene(
        _view(state, crowned),
        clock=max(0, ceil(state.round.remaining)) if state.current_round else None,
        running=state.running,
        round=game.rounds_played + bool(state.current_round),
        rounds=game.rules.rounds,
        locations=tuple(location.name for location in game.locations),
        played=game.played,
        page=int((wait.seconds if wait.listing is None else wait.listing) / PAGE_SECONDS),
    )


def _view(state: State, crowned: bool) -> View:
    kind, player = state.prompt.ask, state.prompt.player
    if kind is Ask.HIDE:
        return state.deal.card_for(state.addressee)
    if kind is Ask.GUESS or state.wait.listing is not None:
        return LocationList(player if kind is Ask.GUESS else None)
    if kind is Ask.SHOW:
        return Cover(player)
    if kind is Ask.TALK:
        return Turn(state.round.turn, state.round.barred)
    if kind in (Ask.VOTE, Ask.BALLOT, Ask.REVEAL):
        return _tally(state)
    if not crowned and state.game.rounds_played == state.game.rules.rounds:
        kind = Ask.NEXT
    return Notice() if state.current_round else _between_rounds(kind, state.game)


def _tally(state: State) -> Votes | Ballots:
    game = state.game
    if vote := state.case.vote:
        cast = zip_longest(vote.voters(game.seats), vote.cast)
        return Votes(vote.suspect, ((vote.accuser, True), *cast))
    return Ballots(tuple(zip_longest(clockwise(game.seats, game.dealer), state.case.ballots)))


def _between_rounds(kind: Ask, game: Game) -> View:
    scores: Scores = tuple(sorted(game.scores.items(), key=lambda score: -score[1]))
    if kind is Ask.AGAIN:
        return Standings(scores, game.winners)
    if kind is Ask.NEXT and game.last_ruling:
        return Result(game.last_ruling, scores)
    if kind in (Ask.NAME, Ask.SETUP, Ask.NEIGHBOUR, Ask.LEAVER):
        return Seats(game.seats)
    return Notice()
