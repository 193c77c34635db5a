"""What a game is played with: players, locations and cards."""

import unicodedata
from dataclasses import dataclass

import regex

# In these scripts a mark is an accent that people leave out. In Hindi or Thai it is part of the word.
_LETTER = regex.compile(r"(?V1)[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}&&\pL]|\pN|\pL\pM*")


@dataclass(frozen=True)
class Named:
    """Something that is shown by its name, and can be said aloud."""

    name: str
    sounds_like: str | None = None  # a spelling for a name that the recogniser or the voice gets wrong
    aliases: tuple[str, ...] = ()

    @property
    def spoken(self) -> str:
        return self.sounds_like or self.name


@dataclass(frozen=True)
class Location(Named):
    roles: tuple[str, ...] = ()
    picture: str | None = None  # an emoji


@dataclass(frozen=True, repr=False)  # a card must not turn up in a log or a traceback
class Card:
    player: str
    location: str | None
    role: str | None

    @property
    def spy(self) -> bool:
        return self.location is None


def folded(name: str) -> str:
    """What is left of a name without case, accents, spaces and punctuation: equal for the same name."""
    return "".join(_LETTER.findall(unicodedata.normalize("NFKD", name).casefold()))
