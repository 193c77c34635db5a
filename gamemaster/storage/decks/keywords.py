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


def sounds_like_a_title(text: str) -> bool:
    return any(word in text.casefold() for word in _title_words())


@cache
def remark(field: Field) -> re.Pattern[str]:
    """Matches "(also plane)" or "(sounds like air port)". Other brackets are part of a name."""
    words = [word for known in languages().values() for word in known.data("decks")["remarks"][field]]
    opening = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"[(（] ?(?:{opening})(?![a-z]) ?[:：]?([^()（）]*)[)）]", re.IGNORECASE)


@cache
def _headings() -> dict[str, Field]:
    return {
        folded(heading): Field(field)
        for known in languages().values()
        for field, headings in known.data("decks")["headings"].items()
        for heading in headings
    }


@cache
def _title_words() -> list[str]:
    return [word for known in languages().values() for word in known.data("decks")["titles"]]
