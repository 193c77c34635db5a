"""Recognises headings, titles, remarks and the spy. The words of every language count in every file."""

import re
import unicodedata
from enum import StrEnum, auto
from functools import cache

import regex

from gamemaster.game.pieces import folded
from gamemaster.languages import languages

# One emoji, with its skin tone or joined parts. Unicode also counts digits, © and ™, which are text here.
EMOJI = regex.compile(r"(?=[^\P{Emoji}\x00-\xff™]|[0-9#*]\ufe0f?\u20e3)\X")
_PLAIN = re.compile(r"""[\w\s"()（）.:：#*-]{1,40}""")  # "{name}" heads nothing


class Field(StrEnum):
    LOCATION = auto()
    ROLES = auto()
    ALIASES = auto()
    SOUNDS_LIKE = auto()
    PICTURE = auto()
    NOTES = auto()


def field_headed(heading: str) -> Field | None:
    """What stands under a heading such as "LOCATION", "Role 3" or "Role(s)"."""
    word = folded(heading) if _PLAIN.fullmatch(heading) else ""
    numbered = _headings().get(word.rstrip("0123456789一二三四五六七八九十")) is Field.ROLES
    return Field.ROLES if numbered else _headings().get(word)


def mentions(text: str, key: str) -> bool:
    """Whether it holds one of these keywords whole: "Harbour Deck" does not mention "our deck"."""
    return bool(re.search(rf"(?<![a-z]){any_of(key)}(?![a-z])", text.casefold()))


def ends_with(text: str, key: str) -> bool:
    return bool(re.search(rf"{any_of(key)}\W*$", text.casefold()))


def reads_as_spy(role: str) -> bool:
    """True of "The Spy", "S.P.Y.", "Spy 2" and "Retired Spy", but not of "Spy Catcher" or "Spyglass"."""
    next_word = rf"(?:'s)?[ -]?(?!{any_of('after_spy')}(?![a-z]))[^\W\d_]"
    spy = re.compile(rf"(?<![a-z]){any_of('spy')}(?![a-z]|{next_word})")
    return bool(spy.search(unicodedata.normalize("NFKC", role).casefold()) or spy.fullmatch(folded(role)))


@cache
def remark(field: Field) -> regex.Pattern[str]:
    """Matches "(also plane)" or "(picture 🛫)". Other brackets, like "(picture room)", are part of a name."""
    content = f" ?{EMOJI.pattern} ?" if field is Field.PICTURE else "[^()（）]*"
    return regex.compile(rf"[(（] ?{any_of(field)}(?![a-z]) ?[:：]?({content})[)）]", regex.IGNORECASE)


def is_remark(text: str) -> bool:
    return any(remark(field).match(text) for field in (Field.ALIASES, Field.SOUNDS_LIKE, Field.PICTURE))


@cache
def any_of(key: str) -> str:
    """A pattern for the words that decks.toml lists under this key."""
    words = [word for known in languages().values() for word in known.data("decks")[key]]
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


@cache
def _headings() -> dict[str, Field]:
    tables = [known.data("decks")["headings"] for known in languages().values()]
    return {folded(heading): field for table in tables for field in Field for heading in table[field]}
