"""The words that give a deck file its shape. Those of every language count in every file."""

import re
from enum import StrEnum
from functools import cache

from gamemaster.game.pieces import folded
from gamemaster.languages import languages

_PLAIN = re.compile(r"""[\w\s"()（）.:：#*-]{1,40}""")


class Field(StrEnum):
    LOCATION = "location"
    ROLES = "roles"
    ALIASES = "aliases"
    SOUNDS_LIKE = "sounds_like"
    NOTES = "notes"


def field_headed(heading: str) -> Field | None:
    """What stands under a heading such as "LOCATION", "Role 3" or "Role(s)"."""
    if not _PLAIN.fullmatch(heading):  # "{name}" heads nothing
        return None
    word = folded(heading)
    if _headings().get(word.rstrip("0123456789一二三四五六七八九十")) is Field.ROLES:
        return Field.ROLES
    return _headings().get(word)


def speaks_of_roles(heading: str) -> bool:
    """True of "Role A" and "Roles (comma separated)", but not of "Role notes" or "Number of roles"."""
    fields = {field_headed(word) for word in re.findall(r"[^\W_]+", heading)}
    return Field.ROLES in fields and Field.NOTES not in fields


def is_a_title(text: str) -> bool:
    return _mentions(text, "titles")


def hints_at_a_title(text: str) -> bool:
    return _mentions(text, "title_hints")


def without_conjunction(item: str) -> str:
    return next((item.removeprefix(word) for word in _words("conjunctions") if item.startswith(word)), item)


@cache
def remark(field: Field) -> re.Pattern[str]:
    """Matches "(also plane)" or "(sounds like air port)". Other brackets are part of a name."""
    words = [word for known in languages().values() for word in known.data("decks")["remarks"][field]]
    opening = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"[(（] ?(?:{opening})(?![a-z]) ?[:：]?([^()（）]*)[)）]", re.IGNORECASE)


def _mentions(text: str, key: str) -> bool:
    """Whole words only: "Harbour Deck" does not mention "our deck"."""
    return any(re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])", text.casefold()) for word in _words(key))


@cache
def _headings() -> dict[str, Field]:
    return {
        folded(heading): Field(field)
        for known in languages().values()
        for field, headings in known.data("decks")["headings"].items()
        for heading in headings
    }


@cache
def _words(key: str) -> list[str]:
    return [word for known in languages().values() for word in known.data("decks")[key]]
