"""What all three readers produce: a file's locations as they stand in it, and what was left out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from gamemaster.decks.cleaning import picture_in, quoted, split_slashed, tidy, without_bullet
from gamemaster.decks.keywords import EMOJI, Field, field_headed, mentions, reads_as_spy, remark
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location, folded

MOST_LOCATIONS = 500
MOST_ENTRIES = 10_000
MOST_ROLES = 100
MOST_LETTERS = 200
MOST_LIKELY_ROLES = 12

_SPELLED = re.compile(r"([^=]*[^\W_]{2})=([a-z][a-z' -]+|[一-鿿]+)")  # "Xanadu=zan a do", but not "E=mc2 Lab"
_NOTHING = re.compile(r"[-–—]*|#?n/a", re.IGNORECASE)  # what people put in a cell to leave it empty
_NO_EMOJI = "pictures that are not one emoji"


class Entry(NamedTuple):
    where: str  # "line 3"
    location: Location


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    verbatim: bool = False  # what gamemaster wrote itself has no bullets to strip or names to guess
    _names: set[str] = field(default_factory=set)

    @property
    def deck(self) -> tuple[Location, ...]:
        """Each location once, as it is first spelled, with the roles and other names of every entry."""
        namesakes = defaultdict(list)
        for _, location in self.entries:
            namesakes[folded(location.name)].append(location)
        return tuple(map(_merged, namesakes.values()))

    def add(self, where: str, texts: Mapping[Field, Sequence[str]]) -> None:
        self.entries.append(Entry(where, self._location(defaultdict(list, texts), where)))
        self._names.add(folded(self.entries[-1].location.name))
        self.check_size(spare=1)  # the first may yet turn out to be a title

    def check_size(self, spare: int = 0) -> None:
        if len(self._names) > MOST_LOCATIONS + spare:
            raise UserError(f"it has too many locations: a deck can have at most {MOST_LOCATIONS}")

    def leave_out(self, kind: str, *texts: str) -> None:
        self.left_out += [f"the {kind} {quoted(text)}" for text in texts]

    def drop_spy_roles(self) -> None:
        """Leaves out the roles that would make an innocent player think that they are the spy."""
        spies = list(filter(reads_as_spy, _distinct(role for _, one in self.entries for role in one.roles)))
        self.left_out += [f"the role {quoted(role)}, which would pass for the spy's card" for role in spies]
        for index, (where, location) in enumerate(self.entries if spies else ()):
            roles = tuple(role for role in location.roles if not reads_as_spy(role))
            self.entries[index] = Entry(where, replace(location, roles=roles))

    def drop_title(self, line_numbers: Sequence[int]) -> bool:
        """Leaves out the first entry if it is a title. False if it may or may not be one."""
        if len(self.entries) < 2:
            return True
        first, *rest = (location for _, location in self.entries)
        gap, *other_gaps = (below - above > 1 for above, below in pairwise(line_numbers))
        unlike_the_rest = 2 * sum(bool(other.roles) for other in rest) > len(rest)
        named = mentions(first.name, "titles") and len(first.roles) < 2 and rest[0].name != first.name
        hinted = mentions(first.name, "title_hints") and not first.roles and (gap or unlike_the_rest)
        suspect = not first.roles and unlike_the_rest and bool(other_gaps)
        if named or hinted or (suspect and gap and not any(other_gaps)):
            self.leave_out("title", self.entries.pop(0).location.name)
            self._names = {folded(other.name) for other in rest}
            return True
        return not suspect

    def _location(self, texts: Mapping[Field, Sequence[str]], where: str) -> Location:
        if max(len(texts[Field.ROLES]), len(texts[Field.ALIASES])) > MOST_ROLES:
            raise UserError(f"{where}: a location can have at most {MOST_ROLES} roles or other names")
        name, aliases = _split_remarks(tidy("".join(texts[Field.LOCATION])), Field.ALIASES)
        name, spellings = _split_remarks(name, Field.SOUNDS_LIKE)
        name, pictures = _split_remarks(name, Field.PICTURE)
        name = name if self.verbatim else without_bullet(name)
        if spelled := _SPELLED.fullmatch(name):
            name, spellings = spelled[1], [*spellings, spelled[2]]
        aliases += [] if self.verbatim else split_slashed(name)
        location = Location(
            name=name,
            sounds_like=tidy(" ".join(texts[Field.SOUNDS_LIKE]))
            or next(iter(self._cleaned(spellings)), None),
            aliases=self._cleaned(re.split("[,;/，；、\n]", ",".join([*texts[Field.ALIASES], *aliases]))),
            roles=self._cleaned(texts[Field.ROLES]),
            picture=self._picture(name, self._cleaned([*texts[Field.PICTURE], *pictures])),
        )
        return _checked(location, where)

    def _picture(self, name: str, given: Sequence[str]) -> str | None:
        if not all(map(EMOJI.fullmatch, given)) and _NO_EMOJI not in self.left_out:
            self.left_out.append(_NO_EMOJI)
        return next(filter(EMOJI.fullmatch, given), None if self.verbatim else picture_in(name))

    def _cleaned(self, texts: Iterable[str]) -> tuple[str, ...]:
        bare = (text if self.verbatim else without_bullet(text) for text in map(tidy, texts))
        return tuple(text for text in bare if not _NOTHING.fullmatch(text))


def _checked(location: Location, where: str) -> Location:
    name = location.name
    if len(longest := max(name, location.spoken, *location.aliases, *location.roles, key=len)) > MOST_LETTERS:
        raise UserError(f"{where}: {quoted(longest)} is longer than {MOST_LETTERS} characters")
    if field_headed(name) is Field.ROLES:
        raise UserError(f"{where}: {quoted(name)} is a heading, where a location should stand")
    if not folded(name):
        raise UserError(f"{where}: the location has no name, or one with no letter or digit to say")
    return location


def _merged(namesakes: Sequence[Location]) -> Location:
    return Location(
        name=namesakes[0].name,
        sounds_like=next((one.sounds_like for one in namesakes if one.sounds_like), None),
        aliases=_distinct(alias for one in namesakes for alias in one.aliases),
        roles=_distinct(role for one in namesakes for role in one.roles),
        picture=next((one.picture for one in namesakes if one.picture), None),
    )


def _split_remarks(name: str, kind: Field) -> tuple[str, list[str]]:
    return tidy(remark(kind).sub(" ", name)), remark(kind).findall(name)


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    return tuple(dict.fromkeys(spellings.setdefault(text.casefold(), text) for text in texts))
