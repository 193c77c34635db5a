"""Reads a typed list: one location a line, or "Location: role, role"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gamemaster.decks.cleaning import (
    is_decoration,
    quoted,
    split_list,
    split_roles,
    tidy,
    unguarded,
    without_bullet,
)
from gamemaster.decks.keywords import Field, field_headed, is_remark
from gamemaster.decks.markdown import with_headings_as_locations
from gamemaster.decks.reading import Reading
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location

# Neither "10:30 Train" nor "(also: plane)" holds the colon that starts the roles.
COLON = re.compile(r"((?:[(（][^()（）]*[)）]|\d:\d\d|[^:：])*+)[:：](.*)")
# "Hotel - Paris" and "Hotel (Paris)" are names, unless another line lists roles in that way.
_DASH = re.compile(r"(.+?)(?: [-–=|] | ?—++ ?| -> )(.+)")
_BRACKETS = re.compile(r"(.+)[(（]([^()（）]+)[)）]")
# On one line each of these is a part of the name, as in "10 Downing Street". On all it is formatting.
_LOOSE_BULLET = re.compile(r"[-*+](?=[^\W\d])|#?(\d+)(?: ?[-–:：] | )")
_FORMATS = (r"\*\*([^*]+)\*\*(.*)", r'["“]([^"“”]+)["”](.*)', r"([^:：]+)[.。]")
_COMMAS = ",;，；、"


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    indent: int
    bulleted: bool  # or numbered
    underlined: bool

    @property
    def colon(self) -> bool:
        return bool(COLON.fullmatch(self.text))

    def split(self, style: re.Pattern[str] = COLON) -> tuple[str, str]:
        """The location, and the list of its roles."""
        parts = COLON.fullmatch(self.text) or style.fullmatch(self.text)
        if not parts or (not self.colon and is_remark(f"({parts[2]})")):
            return self.text, ""
        return parts[1], parts[2].strip()

    def unclear(self, readings: str) -> UserError:
        return UserError(
            f"line {self.number}: {quoted(self.text)} could be {readings}: "
            'give each location one line with one colon, as in "Beach: Surfer, Lifeguard"'
        )


def read_text(text: str) -> Reading:
    reading = Reading()
    lines = _without_loose_bullets(_lines(with_headings_as_locations(text, reading)))
    if lines and _is_title(*lines):
        reading.leave_out("title", lines.pop(0).text)
    lines = _without_formatting(lines)
    _refuse_outline(lines)
    style = _role_style(lines)
    for line in lines:
        name, roles = line.split(style)
        if COLON.fullmatch(roles):
            raise line.unclear("divided at either of two colons")
        if roles and field_headed(name) is Field.LOCATION:
            raise line.unclear("a label and a location")
        name, listed = unguarded(name.rstrip(_COMMAS)), list(map(unguarded, split_roles(roles)))
        reading.add(f"line {line.number}", {Field.LOCATION: [name], Field.ROLES: listed})
    _refuse_lists_as_names(lines, [location for _, location in reading.entries])
    reading.drop_title([line.number for line in lines])
    return reading


def _lines(text: str) -> list[_Line]:
    lines = []
    for number, (raw, below) in enumerate(pairwise([*text.split("\n"), ""]), 1):
        name, colon, roles = raw.strip().partition(":")
        plain = tidy(name + colon + roles.replace("\t", ","))  # tabs between roles divide them
        if plain and not is_decoration(plain):
            bare, underlined = without_bullet(plain), bool(re.fullmatch("[-=]{3,}", below.strip()))
            lines.append(_Line(number, bare, len(raw) - len(raw.lstrip()), bare != plain, underlined))
    return lines


def _without_loose_bullets(lines: list[_Line]) -> list[_Line]:
    start = 0 if lines and _LOOSE_BULLET.match(lines[0].text) else 1  # a title has none
    items = []
    for position, line in enumerate(lines[start:], 1):
        bullet = _LOOSE_BULLET.match(line.text)
        if not bullet or bullet[1] not in (None, str(position)):
            return lines
        items.append(replace(line, bulleted=True, text=line.text[bullet.end() :]))
    return lines[:start] + items if len(items) > 1 else lines


def _without_formatting(lines: list[_Line]) -> list[_Line]:
    for pattern in _FORMATS:
        found = [(line, parts) for line in lines if (parts := re.fullmatch(pattern, line.text))]
        if len(found) == len(lines) > 1:
            lines = [replace(line, text="".join(parts.groups())) for line, parts in found]
    return lines


def _is_title(first: _Line, *rest: _Line) -> bool:
    """Whether the first line is a header, or is the only one with a colon, an underline or no bullet."""
    name, roles = first.split()
    if field_headed(name) is Field.LOCATION and all(map(field_headed, split_list(roles))):
        return True
    introduces = first.colon and not any(line.colon for line in rest)
    underlined = first.underlined and not any(line.underlined for line in rest[:-1])
    stands_out = introduces or underlined or all(line.bulleted for line in rest)
    return stands_out and len(rest) > 1 and not (roles or first.bulleted)


def _refuse_outline(lines: Sequence[_Line]) -> None:
    """Refuses lines that hang below others: roles under a location look like locations under a heading."""
    nested = [(above, line) for above, line in pairwise(lines) if _hangs_below(line, above)]
    for above, line in nested:
        if len(nested) > 1 or line.bulleted or above.colon:  # one stray indent is a slip of the finger
            raise line.unclear(f"a location or a role of {quoted(above.text)}")


def _hangs_below(line: _Line, above: _Line) -> bool:
    if roles := above.split()[1]:
        return roles[-1] in _COMMAS and line.indent > above.indent and not line.colon
    indented_or_listed = line.indent > above.indent + 1 or (above.colon and len(split_list(line.text)) > 1)
    return (line.bulleted and not above.bulleted) or (indented_or_listed and not line.colon)


def _role_style(lines: Sequence[_Line]) -> re.Pattern[str]:
    """What introduces the roles on the lines that have no colon."""
    bare = [line for line in lines if not line.colon]
    for style in _DASH, _BRACKETS:
        if any(len(split_list(line.split(style)[1])) > 1 for line in bare):
            return style
    dashed = [line for line in bare if _DASH.fullmatch(line.text)]
    if len(dashed) > max(1, len(lines) / 2):
        raise dashed[0].unclear("a name, or a location and its role")
    return COLON


def _refuse_lists_as_names(lines: Sequence[_Line], locations: Sequence[Location]) -> None:
    """One "Paris, France" in a plain list is a name. Otherwise the commas probably divide something."""
    items = {line: len(split_list(one.name)) for line, one in zip(lines, locations, strict=True)}
    lists = [line for line in lines if items[line] > 1 and not line.colon]
    commas_divide = 2 * len(lists) > len(lines) or any(one.roles for one in locations)
    for line in lists:
        if commas_divide or items[line] > 2:
            raise line.unclear("one location or a list")
