"""Who sits at the table."""

import re
from collections.abc import Sequence

from gamemaster.errors import UserError
from gamemaster.game.pieces import Named, folded

FEWEST_PLAYERS = 3
MOST_PLAYERS = 12
LONGEST_NAME = 40


def parse_players(text: str) -> tuple[Named, ...]:
    """Read "Anne, Juan, Xiaoming=shao ming"."""
    entries = re.split("[,，、]", text)
    if not entries[-1].strip():  # a trailing comma
        entries.pop()
    players = tuple(map(_parse_player, entries))
    check_names(players)
    return players


def _parse_player(entry: str) -> Named:
    name, _, sounds_like = (" ".join(part.split()) for part in entry.partition("="))
    return Named(name, sounds_like or None)


def check_names(players: Sequence[Named]) -> None:
    owners: dict[str, Named] = {}
    for seat, player in enumerate(players, 1):
        if not player.name:
            raise UserError(f"player {seat} has an empty name")
        for spelling in (player.name, player.spoken):
            if len(spelling) > LONGEST_NAME:
                raise UserError(f"the name of player {seat} is longer than {LONGEST_NAME} characters")
            if not folded(spelling) or not spelling.isprintable():
                raise UserError(f"the name {spelling!r} cannot be said aloud")
            owner = owners.setdefault(folded(spelling), player)
            if owner is not player:
                raise UserError(f"the same name is there twice: {owner.name} and {player.name}")


def clockwise(seats: Sequence[str], first: str) -> tuple[str, ...]:
    start = seats.index(first)
    return (*seats[start:], *seats[:start])
