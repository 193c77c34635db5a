"""The lines of a typed list, without the bullets, numbers and other dress that people give them."""

import re
from dataclasses import dataclass, replace

from gamemaster.decks.spelling import is_decoration, tidy, without_bullet

_LOOSE_MARK = re.compile(r"[-*+](?=[^\W\d])|#?(\d+)(?: ?[-–:：] | )")
_UNDERLINE = re.compile(r"[-=]{3,}")
# On one line each of these is a part of the name. On every line it is the writer's habit.
_HABITS = (
    re.compile(r"\*\*([^*]+)\*\*(.*)"),
    re.compile(r'["“]([^"“”]+)["”](.*)'),
    re.compile(r"([^:：]+)[.。]"),
)


@dataclass(frozen=True)
class Line:
    number: int
    indent: int
    marked: bool  # with a bullet or a number
    underlined: bool
    text: str

    @property
    def where(self) -> str:
        return f"line {self.number}"


def read_lines(text: str) -> list[Line]:
    """The lines that hold something."""
    raw_lines, lines = text.split("\n"), []
    for number, (raw, below) in enumerate(zip(raw_lines, [*raw_lines[1:], ""], strict=True), 1):
        name, colon, roles = raw.strip().partition(":")
        plain = tidy(name + colon + roles.replace("\t", ","))  # tabs between roles divide them
        if plain and not is_decoration(plain):
            bare, indent = without_bullet(plain), len(raw) - len(raw.lstrip())
            lines.append(Line(number, indent, bare != plain, bool(_UNDERLINE.fullmatch(below.strip())), bare))
    return _without_loose_marks(lines)


def without_habits(lines: list[Line]) -> list[Line]:
    for habit in _HABITS:
        found = [(line, parts) for line in lines if (parts := habit.fullmatch(line.text))]
        if len(found) == len(lines) > 1:
            lines = [replace(line, text="".join(parts.groups())) for line, parts in found]
    return lines


def _without_loose_marks(lines: list[Line]) -> list[Line]:
    """Lines like "1 Beach" or "-Beach" are list items only together: "10 Downing Street" is a name."""
    start = 0 if lines and _LOOSE_MARK.match(lines[0].text) else 1
    unmarked = []
    for position, line in enumerate(lines[start:], 1):
        mark = _LOOSE_MARK.match(line.text)
        if not mark or mark[1] not in (None, str(position)):
            return lines
        unmarked.append(replace(line, marked=True, text=line.text[mark.end() :]))
    return lines[:start] + unmarked if len(unmarked) > 1 else lines
