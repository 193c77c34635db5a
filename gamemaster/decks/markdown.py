"""Tells Markdown headings that are locations, with their roles below, from headings over groups."""

import re
from typing import NamedTuple

from gamemaster.decks.cleaning import is_decoration, tidy, without_bullet
from gamemaster.decks.keywords import ends_with, mentions
from gamemaster.decks.reading import MOST_LIKELY_ROLES, Reading

_HEADING = re.compile(r"(#{1,6}) ([^#:：]+)[#:： ]*")


class _Section(NamedTuple):
    heading: str
    items: list[str]


def with_headings_as_locations(text: str, reading: Reading) -> str:
    """Rewrites "## Mill" and the list below it as "Mill: Miller, Mouse". Lines keep their numbers."""
    lines = list(map(tidy, text.split("\n")))
    level = max((len(heading[1]) for heading in map(_HEADING.fullmatch, lines) if heading), default=0)
    sections: dict[int, _Section] = {}
    items = outside = list[str]()
    for index, line in enumerate(lines):
        if heading := _HEADING.fullmatch(line):
            items = outside
            if len(heading[1]) == level:
                sections[index] = _Section(heading[2], items := [])
        elif line and not is_decoration(line):
            items.append(line)
    filled = [section for section in sections.values() if section.items]
    if len(filled) < 2 or len(outside) > len(sections) or _are_groups(filled, level):
        return text
    reading.leave_out("line", *outside)
    rewritten = {
        key: f"{name}: {', '.join(map(without_bullet, roles))}" for key, (name, roles) in sections.items()
    }
    return "\n".join(rewritten.get(index, "") for index in range(len(lines)))


def _are_groups(sections: list[_Section], level: int) -> bool:
    """Only the words tell "Outdoors: Beach, Park" from "Beach: Surfer, Lifeguard", so they vote."""
    items = [item for section in sections for item in section.items]
    if any(re.search("[:：]", item) for item in items) or len(items) > MOST_LIKELY_ROLES * len(sections):
        return True
    votes = sum(1 if ends_with(item, "places") else -ends_with(item, "people") for item in items)
    votes += sum(2 if mentions(name, "groups") else -ends_with(name, "places") for name, _ in sections)
    if all(without_bullet(item) == item for item in items):  # then "# Outdoors" is an ordinary comment
        return level == 1 or votes >= 0
    return votes > 0 or (votes == 0 and level == 1)
