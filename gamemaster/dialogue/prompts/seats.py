"""Who is playing: names given before a game, and joining or leaving between rounds."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue.cues import Blank, Cue, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, ask, refuse, stay
from gamemaster.dialogue.prompt import Prompt, on
from gamemaster.dialogue.prompts import between_rounds
from gamemaster.dialogue.scene import Seats, View
from gamemaster.dialogue.state import State
from gamemaster.game.pieces import Named, folded
from gamemaster.game.seating import MOST_PLAYERS

MISSES_BEFORE_COLOUR = 2


class Same(Prompt, key="same", expect=Expect.VOTE):
    @on(Intent.YES)
    def same_players(self, state: State, _: Heard) -> Reply[between_rounds.BeforeRound]:
        return between_rounds.wait_for_ready(_seated(state, state.household.last_players))

    @on(Intent.NO)
    def other_players(self, state: State, _: Heard) -> Reply[Name]:
        return ask(_seated(state, ()), Name())


class Naming(Prompt, expect=Expect.NAME):
    misses: int = 0

    @on(Intent.NAME)
    def take_name(self, state: State, heard: Heard) -> Reply[NameCheck | Name | Colour]:
        known = {player.name: player for player in reversed(state.household.names)}
        player = known.get(heard.named, Named(heard.named))
        if _is_taken(state, player):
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
        return ask(_seated(state, state.game.players[:-1]), Name(), say("undone"))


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
    def misheard(self, state: State, _: Heard) -> Reply[Name | Colour]:
        return _miss(state, self.misses, say("sorry"))


class Colour(Naming, key="colour"):
    def choices(self, state: State) -> tuple[Named, ...]:
        return tuple(colour for colour in state.household.colours if not _is_taken(state, colour))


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
        state = _seated(state, (*players[:seat], self.newcomer, *players[seat:]))
        return between_rounds.wait_for_ready(state, say("welcome", player=self.newcomer))


class Leaver(SeatChange, key="leaver"):
    @on(Intent.PLAYER)
    def take_leaver(self, state: State, heard: Heard) -> Reply[Leaver | between_rounds.BeforeRound]:
        return leave(state, heard.value)


def take_roster(state: State, players: tuple[Named, ...]) -> Reply[Name | between_rounds.BeforeRound]:
    if not isinstance(state.prompt, Naming):
        return stay(state)
    if taken := [player for player in players if _is_taken(state, player)]:
        return refuse(state, say("name_taken", player=taken[0]))
    if len(state.game.players) + len(players) > MOST_PLAYERS:
        return refuse(state, say("table_full"))
    reply = _welcome(state, players)
    return between_rounds.wait_for_ready(reply.state) if _enough(reply.state) else reply


def join(state: State) -> Reply[Name]:
    return stay(state, say("table_full")) if len(state.game.players) >= MOST_PLAYERS else ask(state, Name())


def leave(state: State, name: str | None) -> Reply[Leaver | between_rounds.BeforeRound]:
    fewest = state.game.rules.fewest_players
    if len(state.game.players) <= fewest:
        return stay(state, say("too_few", number=fewest))
    if not name:
        return ask(state, Leaver())
    staying = tuple(player for player in state.game.players if player.name != name)
    goodbye = say("goodbye", player=state.game.player(name))
    return between_rounds.wait_for_ready(_seated(state, staying), goodbye)


def _miss(state: State, misses: int, first: Cue) -> Reply[Name | Colour]:
    if misses + 1 >= MISSES_BEFORE_COLOUR:
        return ask(state, Colour(misses + 1), first)
    return ask(state, Name(misses + 1), first, say("name_again"))


def _welcome(state: State, players: tuple[Named, ...]) -> Reply[Name | between_rounds.BeforeRound]:
    state = _seated(state, (*state.game.players, *players))
    greeting = say("welcome", player=players[-1])
    full = len(state.game.players) == MOST_PLAYERS
    return between_rounds.wait_for_ready(state, greeting) if full else ask(state, Name(), greeting)


def _seated(state: State, players: tuple[Named, ...]) -> State:
    return replace(state, game=replace(state.game, players=players))


def _enough(state: State) -> bool:
    return len(state.game.players) >= state.game.rules.fewest_players


def _is_taken(state: State, player: Named) -> bool:
    taken = {folded(spelling) for seated in state.game.players for spelling in (seated.name, seated.spoken)}
    return not taken.isdisjoint((folded(player.name), folded(player.spoken)))
