"""Who is playing: names given by voice before a game, and joining or leaving between rounds."""

from dataclasses import replace

from gamemaster.dialogue.cues import Cue, say
from gamemaster.dialogue.interval import reopen_interval
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.prompts import Reply, ask, refuse, stay
from gamemaster.dialogue.state import Ask, Household, Newcomer, State
from gamemaster.game.pieces import Named, folded
from gamemaster.game.seating import MOST_PLAYERS

MISSES_BEFORE_COLOUR = 2


def same_players(state: State, household: Household) -> Reply:
    return reopen_interval(_seated(state, household.last_players))


def other_players(state: State, _: Heard) -> Reply:
    return ask(_seated(state, ()), Ask.NAME)


def take_name(state: State, heard: Heard, household: Household) -> Reply:
    assert heard.value
    known = {player.name: player for player in reversed(household.names)}
    player = known.get(heard.value, Named(heard.value))
    if _is_taken(state, player):
        return miss(state, say("name_taken", player=player))
    return ask(replace(state, newcomer=replace(state.newcomer, player=player)), Ask.NAME_CHECK)


def wrong_name(state: State, _: Heard) -> Reply:
    return miss(state, say("sorry"))


def miss(state: State, first: Cue) -> Reply:
    misses = state.newcomer.misses + 1
    state = replace(state, newcomer=Newcomer(misses=misses))
    if misses >= MISSES_BEFORE_COLOUR:
        return ask(state, Ask.COLOUR, first)
    return ask(state, Ask.NAME, first, say("name_again"))


def confirm_name(state: State, _: Heard) -> Reply:
    player = state.newcomer.player
    assert player
    if state.begun:  # the order of the seats matters, and they may sit anywhere
        return ask(state, Ask.NEIGHBOUR)
    return _welcome(state, (player,))


def take_roster(state: State, players: tuple[Named, ...]) -> Reply:
    if taken := [player for player in players if _is_taken(state, player)]:
        return refuse(state, say("name_taken", player=taken[0]))
    if len(state.game.players) + len(players) > MOST_PLAYERS:
        return refuse(state, say("table_full"))
    reply = _welcome(state, players)
    return everyone(reply.state) if _enough(reply.state) else reply


def take_neighbour(state: State, heard: Heard) -> Reply:
    player, players = state.newcomer.player, state.game.players
    assert player
    seat = state.game.seats.index(heard.value) + 1
    return reopen_interval(
        _seated(state, (*players[:seat], player, *players[seat:])), say("welcome", player=player)
    )


def everyone(state: State, _: Heard | None = None) -> Reply:
    if not _enough(state):
        return refuse(state, say("too_few", number=state.game.rules.fewest_players))
    return reopen_interval(replace(state, newcomer=Newcomer()))


def unseat_last(state: State, _: Heard) -> Reply:
    if state.begun or not state.game.players:
        return stay(state, say("nothing_to_undo"))
    return ask(_seated(state, state.game.players[:-1]), Ask.NAME, say("undone"))


def join(state: State, _: Heard) -> Reply:
    if len(state.game.players) >= MOST_PLAYERS:
        return stay(state, say("table_full"))
    return ask(state, Ask.NAME)


def leave(state: State, heard: Heard) -> Reply:
    fewest = state.game.rules.fewest_players
    if len(state.game.players) <= fewest:
        return stay(state, say("too_few", number=fewest))
    if not heard.value:
        return ask(state, Ask.LEAVER)
    staying = tuple(player for player in state.game.players if player.name != heard.value)
    return reopen_interval(_seated(state, staying), say("goodbye", player=state.game.player(heard.value)))


def names_to_hear(state: State, household: Household) -> tuple[Named, ...]:
    if state.prompt.ask is Ask.COLOUR:
        return tuple(colour for colour in household.colours if not _is_taken(state, colour))
    left = tuple(Named(name) for name in state.game.records if name not in state.game.seats)
    return tuple({folded(name.name): name for name in reversed((*household.names, *left))}.values())


def _welcome(state: State, players: tuple[Named, ...]) -> Reply:
    state = _seated(state, (*state.game.players, *players))
    greeting = say("welcome", player=players[-1])
    if len(state.game.players) == MOST_PLAYERS:
        return reopen_interval(state, greeting)
    return ask(state, Ask.NAME, greeting)


def _seated(state: State, players: tuple[Named, ...]) -> State:
    return replace(state, game=replace(state.game, players=players), newcomer=Newcomer())


def _enough(state: State) -> bool:
    return len(state.game.players) >= state.game.rules.fewest_players


def _is_taken(state: State, player: Named) -> bool:
    taken = {folded(spelling) for seated in state.game.players for spelling in (seated.name, seated.spoken)}
    return not taken.isdisjoint((folded(player.name), folded(player.spoken)))
