"""The settings file, and the options that override it."""

import reprlib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta

from gamemaster.errors import UserError
from gamemaster.game.rules import LONGEST_MINUTES, MOST_ROUNDS, SHORTEST_MINUTES, FinalVote, Rules
from gamemaster.languages import languages
from gamemaster.storage.paths import settings_file
from gamemaster.storage.settings_file import read_settings_file


@dataclass(frozen=True)
class Settings:
    players: str | tuple[str, ...] | None = None
    names: str | tuple[str, ...] = ()  # the household's, listened for when the table is set up by voice
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = Rules.rounds
    minutes: Annotated[float, Meta(ge=SHORTEST_MINUTES, le=LONGEST_MINUTES)] = Rules.minutes
    roles: bool = Rules.roles
    spies: Annotated[int, Meta(ge=1, le=2)] | None = Rules.spies
    final_vote: Literal["ballot", "nominate"] = "ballot"
    deck: str | tuple[str, ...] = ()
    language: str = "en"
    voice: Literal["espeak", "piper"] | None = None  # None: piper, if it is there and fits
    model: str | None = None
    meaning_model: str | None = None
    voiceprint_model: str | None = None
    voiceprints: bool = True
    microphone: str | None = None
    loudspeaker: str | None = None
    screen: str = "terminal"
    screen_size: str | None = None
    rotate: Literal[0, 90, 180, 270] = 0
    button: Annotated[int, Meta(ge=0, le=27)] | None = None  # a GPIO number
    web: str | None = None

    @property
    def rules(self) -> Rules:
        return Rules(self.rounds, self.minutes, self.roles, self.spies, FinalVote(self.final_vote))

    @property
    def decks(self) -> tuple[str, ...]:
        return (self.deck,) if isinstance(self.deck, str) else self.deck

    @property
    def model_folder(self) -> Path | None:
        return Path(self.model).expanduser() if self.model else None


_TYPES = {field.name: field.type for field in fields(Settings)}
_TAKES = {
    "rounds": f"a whole number from 1 to {MOST_ROUNDS}",
    "minutes": f"a number of minutes from {SHORTEST_MINUTES} to {LONGEST_MINUTES}",
    "spies": "1 or 2",
    "button": "a GPIO number from 0 to 27",
}


def load_settings(**options: Any) -> Settings:
    """The file's settings, overridden by each option that is not None."""
    path = settings_file()
    saved = {}
    for written, value in read_settings_file(path).items():
        key = written.lower().replace("-", "_")
        if key not in _TYPES:
            nearest = _nearest(key, _TYPES)
            raise UserError(f"{path}: there is no setting {written!r}; the nearest is {nearest!r}")
        if key in saved:
            raise UserError(f"{path}: {key} is set twice")
        saved[key] = _checked(key, value, f"{path}: {key}")
    given = {
        key: _checked(key, value, f"--{key.replace('_', '-')}")
        for key, value in options.items()
        if key in _TYPES and value is not None
    }
    return Settings(**saved | given)


def _checked(key: str, value: Any, label: str) -> Any:
    if key == "web" and isinstance(value, int):  # true, false or a port
        return ("on" if value else None) if isinstance(value, bool) else str(value)
    refusal = f"{label} cannot be {reprlib.repr(value)}"
    if choices := _choices(key):
        typed = unicodedata.normalize("NFKC", str(value)).lower().strip().removesuffix(".")
        if typed not in choices:
            nearest, valid = _nearest(typed, choices), list(choices)
            if key == "language":
                nearest, valid = choices[nearest], list(languages())
            raise UserError(f"{refusal}; the nearest is {nearest!r}, of {', '.join(valid)}")
        return choices[typed]
    try:
        number = float(value) if key in _TAKES and isinstance(value, str) else value
        return msgspec.convert(number, _TYPES[key], strict=False)
    except (msgspec.ValidationError, ValueError) as error:
        raise UserError(f"{refusal}; it takes {_TAKES.get(key, 'text in quotes')}") from error


def _choices(key: str) -> dict[str, Any]:
    if key == "language":
        return {name: code for code, known in languages().items() for name in known.names}
    if _TYPES[key] is bool:
        return {"true": True, "false": False, "on": True, "off": False, "yes": True, "no": False}
    literals = [kind for kind in (_TYPES[key], *get_args(_TYPES[key])) if get_origin(kind) is Literal]
    return {str(choice): choice for literal in literals for choice in get_args(literal)}


def _nearest(typed: str, valid: Iterable[str]) -> str:
    return get_close_matches(typed, list(valid), n=1, cutoff=0)[0]
