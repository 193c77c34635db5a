"""What every format is read into: locations as they stand in the file, repeats and all."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from gamemaster.decks.keywords import Field, field_headed, remark
from gamemaster.decks.spelling import quoted, tidy, without_bullet
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location, folded

MOST_LOCATIONS = 500
MOST_ROLES = 100
MOST_LETTERS = 200
MOST_LINES = 10_000

# As players write it, "Xanadu=zan a do". "E=mc2 Lab" and "Love = War" are names.
_SPELLED = re.compile(r"([^=]*[^\W_]{2})=([a-z][a-z' -]+|[一-鿿]+)")
_NOTHING = re.compile(r"[-–—]*|#?n/a", re.IGNORECASE)  # what people put in a cell to leave it empty


class DeckError(UserError):
    def __init__(self, where: str, cause: str) -> None:
        super().__init__(f"{where}: {cause}")


@dataclass(frozen=True)
class Entry:
    where: str  # "line 3"
    location: Location


@dataclass
class Reading:
    entries: list[Entry]
    left_out: list[str] = field(default_factory=list)  # a title, a column of notes

    @property
    def deck(self) -> tuple[Location, ...]:
        return _merged(entry.location for entry in self.entries)

    def drop_title(self) -> None:
        self.left_out.append(f"the title {quoted(self.entries.pop(0).location.name)}")


def entry(
    where: str, name: str, roles: Sequence[str] = (), aliases: Sequence[str] = (), sounds_like: str = ""
) -> Entry:
    if max(len(roles), len(aliases)) > MOST_ROLES:
        raise DeckError(where, f"a location can have at most {MOST_ROLES} roles or other names")
    name, more_aliases = _without_remarks(tidy(name), Field.ALIASES)
    name, spellings = _without_remarks(name, Field.SOUNDS_LIKE)
    name = without_bullet(name)
    if spelled := _SPELLED.fullmatch(name):
        name, spellings = spelled[1], [*spellings, spelled[2]]
    location = Location(
        name=name,
        sounds_like=tidy(sounds_like) or next(iter(_plain(spellings)), None),
        aliases=_plain(re.split("[,;/，；、\n]", ",".join([*aliases, *more_aliases]))),
        roles=_plain(roles),
    )
    _check(where, location)
    return Entry(where, location)


def collected(entries: Iterable[Entry], *, spare: int = 1) -> list[Entry]:
    """Gives up at the first location too many. The spare one may yet turn out to be a title."""
    kept, names = [], set()
    for this in entries:
        kept.append(this)
        names.add(folded(this.location.name))
        if len(names) > MOST_LOCATIONS + spare:
            raise UserError(f"it has too many locations: a deck can have at most {MOST_LOCATIONS}")
    return kept


def _merged(locations: Iterable[Location]) -> tuple[Location, ...]:
    """Each location once, as it is first spelled, with the roles and other names of every mention."""
    mentions: dict[str, list[Location]] = {}
    for location in locations:
        mentions.setdefault(folded(location.name), []).append(location)
    return tuple(
        Location(
            name=same[0].name,
            sounds_like=next((one.sounds_like for one in same if one.sounds_like), None),
            aliases=_distinct(alias for one in same for alias in one.aliases),
            roles=_distinct(role for one in same for role in one.roles),
        )
        for same in mentions.values()
    )


def combined(readings: Sequence[Reading]) -> Reading:
    """With several decks, a line is known by its deck's place among them."""
    if len(readings) == 1:
        return readings[0]
    return Reading(
        [
            Entry(f"{one.where} of deck {number}", one.location)
            for number, reading in enumerate(readings, 1)
            for one in reading.entries
        ],
        [part for reading in readings for part in reading.left_out],
    )


def repeats(entries: Iterable[Entry]) -> Iterator[str]:
    """Says what comes twice. A location named on one row for each of its roles is no repeat."""
    firsts: dict[str, Entry] = {}
    roles: set[tuple[str, str]] = set()
    for this in entries:
        name, key = quoted(this.location.name), folded(this.location.name)
        first = firsts.setdefault(key, this)
        again = first is not this and not (len(this.location.roles) == 1 >= len(first.location.roles))
        if again:
            yield f"{this.where}: {name} repeats {first.where}"
        for role in this.location.roles:
            if (key, role.casefold()) in roles and not again:
                yield f"{this.where}: {name} has the role {quoted(role)} twice"
            roles.add((key, role.casefold()))


def _without_remarks(name: str, kind: Field) -> tuple[str, list[str]]:
    return tidy(remark(kind).sub(" ", name)), remark(kind).findall(name)


def _plain(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(text for text in map(without_bullet, map(tidy, texts)) if not _NOTHING.fullmatch(text))


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for text in texts:
        spellings.setdefault(text.casefold(), text)
    return tuple(spellings.values())


def _check(where: str, location: Location) -> None:
    if not location.name:
        raise DeckError(where, "the location has no name")
    for text in (location.name, location.spoken, *location.aliases, *location.roles):
        if len(text) > MOST_LETTERS:
            raise DeckError(where, f"{quoted(text)} is longer than {MOST_LETTERS} characters")
    if field_headed(location.name) is Field.ROLES:
        raise DeckError(where, f"{quoted(location.name)} is a heading, where a location should stand")
    if not folded(location.name):
        raise DeckError(where, f"{quoted(location.name)} has no letter or digit, so nobody could say it")
