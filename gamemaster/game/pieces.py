"""What a game is played with: players, locations and cards."""

import unicodedata
from dataclasses import dataclass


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
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
