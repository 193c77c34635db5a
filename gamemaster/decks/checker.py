"""Finds what a deck holds twice."""

from collections.abc import Iterator

from gamemaster.decks.cleaning import quoted
from gamemaster.decks.reading import Entry, Reading
from gamemaster.game.pieces import folded


def repeats(reading: Reading) -> Iterator[str]:
    """Names repeated locations and roles. A location with a row for each of its roles is no repeat."""
    firsts: dict[str, Entry] = {}
    roles: set[tuple[str, str]] = set()
    for this in reading.entries:
        name, key = quoted(this.location.name), folded(this.location.name)
        first = firsts.setdefault(key, this)
        again = first is not this and not (len(this.location.roles) == 1 >= len(first.location.roles))
        if again:
            yield f"{this.where}: {name} repeats {first.where}"
        for role in this.location.roles:
            if (key, role.casefold()) in roles and not again:
                yield f"{this.where}: {name} has the role {quoted(role)} twice"
            roles.add((key, role.casefold()))


def shared_names(reading: Reading) -> Iterator[str]:
    owners = {folded(location.name): location for location in reading.deck}
    for location in list(owners.values()):
        for alias in location.aliases:
            if (owner := owners.setdefault(folded(alias), location)) is not location:
                yield f"{quoted(alias)} names both {quoted(owner.name)} and {quoted(location.name)}"
