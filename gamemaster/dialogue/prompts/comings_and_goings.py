"""Players who join, leave or sit out between rounds."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue.cues import Cue, Line, say
from gamemaster.dialogue.moves import Reply, Stay, ask, stay
from gamemaster.dialogue.prompts import between_rounds, seats
from gamemaster.dialogue.state import State
from gamemaster.game.seating import MOST_PLAYERS


def join(state: State, name: str | None) -> Reply[seats.Name | seats.NameCheck]:
    game = state.game
    if name in game.sitting_out:
        back = replace(game, sitting_out=tuple(seat for seat in game.sitting_out if seat != name))
        return stay(replace(state, game=back), say("back_in", player=game.player(name)))
    if refusal := why_not_join(state, name):
        return stay(state, refusal)
    return ask(state, seats.NameCheck(seats.known_as(state, name)) if name else seats.Name())


def why_not_join(state: State, name: str | None) -> Line | None:
    newcomer = seats.known_as(state, name) if name else None
    if newcomer and seats.is_taken(state, newcomer):
        return say("name_taken", player=newcomer)
    return say("table_full") if len(state.game.players) >= MOST_PLAYERS else None


def seat_joiners(state: State, *first: Cue) -> Reply[between_rounds.BeforeRound | seats.Name]:
    """Go on to the next round with those who asked to join during the last."""
    joining, cues = state.notes.joining, list(first)
    for player in filter(None, joining):
        if not why_not_join(state, player.name):
            state = seats.seated(state, (*state.game.players, player))
            cues.append(say("welcome", player=player))
    state = state.noting(joining=())
    if None in joining and not why_not_join(state, None):
        return ask(state, seats.Name(), *cues)
    return between_rounds.wait_for_ready(state, *cues)


def leave(state: State, name: str | None) -> Reply[seats.Leaver | between_rounds.BeforeRound]:
    if refusal := why_not_do_without(state, name):
        return stay(state, refusal)
    if not name:
        return ask(state, seats.Leaver())
    return between_rounds.wait_for_ready(
        unseated(state, name), say("goodbye", player=state.game.player(name))
    )


def unseated(state: State, name: str) -> State:
    phones = {player: phone for player, phone in state.phones.items() if player != name}
    return replace(state, game=state.game.without(name), phones=phones)


def sit_out(state: State, name: str | None) -> Stay:
    if refusal := why_not_do_without(state, name):
        return stay(state, refusal)
    if not name:
        return stay(state, say("who_sits_out"))
    game = replace(state.game, sitting_out=tuple(dict.fromkeys((*state.game.sitting_out, name))))
    return stay(replace(state, game=game), say("sits_out", player=game.player(name)))


def why_not_do_without(state: State, name: str | None) -> Line | None:
    game, fewest = state.game, state.game.rules.fewest_players
    return (
        say("too_few", number=fewest)
        if len(game.playing) <= fewest and name not in game.sitting_out
        else None
    )
