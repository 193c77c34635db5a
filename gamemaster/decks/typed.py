"""A deck as someone types it: one location a line, or "Location: role, role"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gamemaster.decks.entries import DeckError, Entry, Reading, collected, entry
from gamemaster.decks.keywords import Field, field_headed, remark
from gamemaster.decks.lines import Line, read_lines, without_habits
from gamemaster.decks.lists import items, roles_listed
from gamemaster.decks.spelling import quoted, unguarded
from gamemaster.decks.titles import Opening, opening

# Neither "10:30 Train" nor "(also: plane)" holds the colon that starts the roles.
_COLON = re.compile(r"((?:[(（][^()（）]*[)）]|\d:\d\d|[^:：])*+)[:：](.*)")
# "Hotel - Paris" and "Hotel (Paris)" are names, unless the file shows that it writes roles this way.
_DASH = re.compile(r"(.+?)(?: [-–=|] | ?—++ ?| -> )(.+)")
_BRACKETS = re.compile(r"(.+)[(（]([^()（）]+)[)）]")
_SEPARATORS = ",;，；、"


def read_typed(text: str) -> Reading:
    lines = read_lines(text)
    titles = lines[:1] if _opens_with_title(lines) else []
    lines = without_habits(lines[len(titles) :])
    _refuse_outline(lines)
    style = _other_style(lines)
    reading = Reading(
        collected(_entry(line, style) for line in lines),
        [f"the title {quoted(title.text)}" for title in titles],
    )
    _refuse_lists_as_names(lines, reading.entries)
    first = opening(reading.entries, [line.number for line in lines])
    if first is Opening.SET_APART:
        raise DeckError(
            lines[0].where,
            f"{quoted(lines[0].text)} could be a title or a location: "
            "start a title with #, or remove the empty line below",
        )
    if first is Opening.TITLE:
        reading.drop_title()
    return reading


def has_colon(line: str) -> bool:
    return bool(_COLON.fullmatch(line))


def _opens_with_title(lines: Sequence[Line]) -> bool:
    if not lines:
        return False
    first, *rest = lines
    name, roles = _split(first.text, None)
    if field_headed(name) is Field.LOCATION and all(map(field_headed, items(roles))):
        return True
    if roles or first.marked or len(rest) < 2:
        return False
    introduces = has_colon(first.text) and not any(has_colon(line.text) for line in rest)
    underlined = first.underlined and not any(line.underlined for line in rest[:-1])
    return introduces or underlined or all(line.marked for line in rest)


def _refuse_outline(lines: Sequence[Line]) -> None:
    """Roles under their location look just like locations under a heading."""
    nested = [(above, line) for above, line in pairwise(lines) if _is_under(line, above)]
    for above, line in nested:
        # One stray indent is a slip of the finger.
        if len(nested) > 1 or line.marked or has_colon(above.text):
            raise DeckError(
                line.where,
                f"{quoted(line.text)} could be a location or a role of {quoted(above.text)}: "
                'write "Location: role, role" on one line, and start a heading with #',
            )


def _is_under(line: Line, above: Line) -> bool:
    if roles := _split(above.text, None)[1]:
        runs_on = roles[-1] in _SEPARATORS and line.indent > above.indent
        return runs_on and not has_colon(line.text)
    if line.marked and not above.marked:
        return True
    introduced = has_colon(above.text) and len(items(line.text)) > 1
    return not has_colon(line.text) and (line.indent > above.indent + 1 or introduced)


def _other_style(lines: Sequence[Line]) -> re.Pattern[str] | None:
    open_lines = [line for line in lines if not has_colon(line.text)]
    for style in _DASH, _BRACKETS:
        if any(len(items(_split(line.text, style)[1])) > 1 for line in open_lines):
            return style
    dashed = [line for line in open_lines if _DASH.fullmatch(line.text)]
    if len(dashed) > 1 and 2 * len(dashed) > len(lines):
        raise DeckError(
            dashed[0].where,
            f"{quoted(dashed[0].text)} could be a name, or a location and its role: "
            "put a colon after each location",
        )
    return None


def _is_remark(text: str) -> bool:
    return any(remark(kind).match(text) for kind in (Field.ALIASES, Field.SOUNDS_LIKE))


def _split(text: str, style: re.Pattern[str] | None) -> tuple[str, str]:
    parts = _COLON.fullmatch(text)
    if style and not parts:
        parts = style.fullmatch(text)
        if parts and _is_remark(f"({parts[2]})"):
            parts = None
    return (parts[1], parts[2].strip()) if parts else (text, "")


def _entry(line: Line, style: re.Pattern[str] | None) -> Entry:
    name, roles = _split(line.text, style)
    if has_colon(roles):
        raise DeckError(
            line.where,
            "with two colons it is unclear where the roles start: keep one, or use a spreadsheet",
        )
    if field_headed(name) in (Field.LOCATION, Field.ROLES) and roles:
        raise DeckError(line.where, f'{quoted(name)} is a label: write "Beach: Surfer, Lifeguard" instead')
    return entry(line.where, unguarded(name.rstrip(_SEPARATORS)), list(map(unguarded, roles_listed(roles))))


def _refuse_lists_as_names(lines: Sequence[Line], entries: Sequence[Entry]) -> None:
    """One "Paris, France" in a plain list is a name. Otherwise the commas probably divide something."""
    lists = [
        listed
        for line, listed in zip(lines, entries, strict=True)
        if not has_colon(line.text) and len(items(listed.location.name)) > 1
    ]
    usual = 2 * len(lists) > len(lines) or any(listed.location.roles for listed in entries)
    for listed in lists:
        if usual or len(items(listed.location.name)) > 2:
            raise DeckError(
                listed.where,
                f"{quoted(listed.location.name)} could be one location or a list: "
                "put one location on each line, with a colon after its name",
            )
