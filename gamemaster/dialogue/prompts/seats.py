"""Who is playing: names, given one at a time or as a list."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue.cues import Blank, Cue, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, ask, refuse, stay
from gamemaster.dialogue.prompt import Prompt, on
from gamemaster.dialogue.prompts import between_rounds, comings_and_goings
from gamemaster.dialogue.scene import Seats, View
from gamemaster.dialogue.state import State
from gamemaster.game.pieces import Named, folded
from gamemaster.game.seating import MOST_PLAYERS

MISSES_BEFORE_COLOUR = 2


class Same(Prompt, key="same", expect=Expect.VOTE):
    @on(Intent.YES)
    def same_players(self, state: State, _: Heard) -> Reply[between_rounds.BeforeRound]:
        return between_rounds.wait_for_ready(seated(state, state.household.last_players))

    @on(Intent.NO)
    def other_players(self, state: State, _: Heard) -> Reply[Name]:
        return ask(seated(state, ()), Name())


class Naming(Prompt, expect=Expect.NAME):
    misses: int = 0

    @on(Intent.NAME, Intent.JOIN)
    def take_name(self, state: State, heard: Heard) -> Reply[NameCheck | Name | Colour]:
        if not heard.value:
            return ask(state, Name(self.misses))
        player = known_as(state, heard.named)
        if is_taken(state, player):
            return _miss(state, self.misses, say("name_taken", player=player))
        return ask(state, NameCheck(player, self.misses))

    @on(Intent.EVERYONE, Intent.CANCEL)
    def finish(self, state: State, _: Heard) -> Reply[between_rounds.BeforeRound]:
        if not _enough(state):
            return refuse(state, say("too_few", number=state.game.rules.fewest_players))
        return between_rounds.wait_for_ready(state)

    @on(Intent.UNDO)
    def unseat_last(self, state: State, _: Heard) -> Reply[Name]:
        if state.begun or not state.game.players:
            return stay(state, say("nothing_to_undo"))
        return ask(seated(state, state.game.players[:-1]), Name(), say("undone"))


class Name(Naming, key="name"):
    def wording(self, state: State) -> str:
        if state.begun:
            return "name"
        return "name_more" if _enough(state) else "name_next" if state.game.players else "name_first"

    def choices(self, state: State) -> tuple[Named, ...]:
        left = tuple(Named(name) for name in state.game.records if name not in state.game.seats)
        return tuple({folded(name.name): name for name in reversed((*state.household.names, *left))}.values())

    def view(self, state: State) -> View:
        return Seats(state.game.seats)

    @on(Intent.UNCLEAR)
    def misheard(self, state: State, heard: Heard) -> Reply[Name | Colour]:
        return _miss(state, self.misses, say("one_at_a_time" if heard.overlapped else "sorry"))


class Colour(Naming, key="colour"):
    def choices(self, state: State) -> tuple[Named, ...]:
        return tuple(colour for colour in state.household.colours if not is_taken(state, colour))


class NameCheck(Prompt, key="name_check", expect=Expect.VOTE):
    newcomer: Named
    misses: int = 0

    def blanks(self, state: State) -> dict[str, Blank]:
        return {"newcomer": self.newcomer}

    @on(Intent.YES)
    def confirm(self, state: State, _: Heard) -> Reply[Neighbour | Name | between_rounds.BeforeRound]:
        if state.begun:  # the order of the seats matters, and they may sit anywhere
            return ask(state, Neighbour(self.newcomer))
        return _welcome(state, (self.newcomer,))

    @on(Intent.NO)
    def misheard(self, state: State, _: Heard) -> Reply[Name | Colour]:
        return _miss(state, self.misses, say("sorry"))


class SeatChange(Prompt, expect=Expect.PLAYER):
    def view(self, state: State) -> View:
        return Seats(state.game.seats)

    @on(Intent.CANCEL)
    def cancel(self, state: State, _: Heard) -> Reply[between_rounds.BeforeRound]:
        return between_rounds.wait_for_ready(state, say("cancelled"))


class Neighbour(SeatChange, key="neighbour"):
    newcomer: Named

    def blanks(self, state: State) -> dict[str, Blank]:
        return {"newcomer": self.newcomer}

    @on(Intent.PLAYER)
    def take_neighbour(self, state: State, heard: Heard) -> Reply[between_rounds.BeforeRound]:
        players, seat = state.game.players, state.game.seats.index(heard.named) + 1
        state = seated(state, (*players[:seat], self.newcomer, *players[seat:]))
        return between_rounds.wait_for_ready(state, say("welcome", player=self.newcomer))


class Leaver(SeatChange, key="leaver"):
    @on(Intent.PLAYER)
    def take_leaver(self, state: State, heard: Heard) -> Reply[Leaver | between_rounds.BeforeRound]:
        return comings_and_goings.leave(state, heard.value)


def take_roster(state: State, players: tuple[Named, ...]) -> Reply[Name | between_rounds.BeforeRound]:
    if not isinstance(state.prompt, Naming):
        return stay(state)
    if taken := [player for player in players if is_taken(state, player)]:
        return refuse(state, say("name_taken", player=taken[0]))
    if len(state.game.players) + len(players) > MOST_PLAYERS:
        return refuse(state, say("table_full"))
    reply = _welcome(state, players)
    return between_rounds.wait_for_ready(reply.state) if _enough(reply.state) else reply


def known_as(state: State, name: str) -> Named:
    """With the spelling by sound that the household has for it."""
    return next((player for player in state.household.names if player.name == name), Named(name))


def _miss(state: State, misses: int, first: Cue) -> Reply[Name | Colour]:
    if misses + 1 >= MISSES_BEFORE_COLOUR:
        return ask(state, Colour(misses + 1), first)
    return ask(state, Name(misses + 1), first, say("name_again"))


def _welcome(state: State, players: tuple[Named, ...]) -> Reply[Name | between_rounds.BeforeRound]:
    state = seated(state, (*state.game.players, *players))
    greeting = say("welcome", player=players[-1])
    full = len(state.game.players) == MOST_PLAYERS
    return between_rounds.wait_for_ready(state, greeting) if full else ask(state, Name(), greeting)


def seated(state: State, players: tuple[Named, ...]) -> State:
    return replace(state, game=replace(state.game, players=players))


def _enough(state: State) -> bool:
    return len(state.game.players) >= state.game.rules.fewest_players


def is_taken(state: State, player: Named) -> bool:
    taken = {folded(spelling) for each in state.game.players for spelling in (each.name, each.spoken)}
    return not taken.isdisjoint((folded(player.name), folded(player.spoken)))
