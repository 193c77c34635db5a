"""The settings file, and the options that override it."""

import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta

from gamemaster.errors import UserError
from gamemaster.game.rules import LONGEST_MINUTES, SHORTEST_MINUTES, FinalVote, Rules
from gamemaster.languages import languages
from gamemaster.storage.paths import settings_file

LARGEST_FILE = 64_000
_PLAIN_SPACES = str.maketrans("\u00a0\u3000", "  ")  # pasted from a web page, or typed in Chinese


@dataclass(frozen=True)
class Settings:
    players: str | tuple[str, ...] | None = None
    names: str | tuple[str, ...] = ()  # the household's, listened for when the table is set up by voice
    rounds: Annotated[int, Meta(ge=1)] = Rules.rounds
    minutes: Annotated[float, Meta(ge=SHORTEST_MINUTES, le=LONGEST_MINUTES)] = Rules.minutes
    roles: bool = Rules.roles
    spies: Annotated[int, Meta(ge=1, le=2)] | None = Rules.spies
    final_vote: Literal["ballot", "nominate"] = "ballot"
    deck: str | tuple[str, ...] = ()
    language: str = "en"
    voice: Literal["espeak", "piper"] = "espeak"
    model: str | None = None
    microphone: str | None = None
    loudspeaker: str | None = None
    screen: str = "terminal"
    screen_size: str | None = None
    rotate: Literal[0, 90, 180, 270] = 0
    button: Annotated[int, Meta(ge=0, le=27)] | None = None  # a GPIO number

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
    "rounds": "a whole number from 1",
    "minutes": f"a number of minutes from {SHORTEST_MINUTES} to {LONGEST_MINUTES}",
    "spies": "1 or 2",
    "button": "a GPIO number from 0 to 27",
}


def load_settings(**options: Any) -> Settings:
    """The file's settings, overridden by each option that is not None."""
    path = settings_file()
    saved = {}
    for written, value in _read(path).items():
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


def _read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UserError(f"{path} is larger than {LARGEST_FILE // 1000} kB")
        return tomllib.loads(path.read_text(encoding="utf-8-sig").translate(_PLAIN_SPACES))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text: save it again as UTF-8") from error
    except (OSError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"cannot read {path}: {error}") from error


def _checked(key: str, value: Any, label: str) -> Any:
    if choices := _choices(key):
        typed = unicodedata.normalize("NFKC", str(value)).lower().strip().removesuffix(".")
        if typed not in choices:
            nearest, valid = _nearest(typed, choices), ", ".join(choices)
            raise UserError(f"{label} cannot be {value!r}; the nearest is {nearest!r}, of {valid}")
        return choices[typed]
    try:
        return msgspec.convert(value, _TYPES[key], strict=False)
    except msgspec.ValidationError as error:
        takes = _TAKES.get(key, "text in quotes")
        raise UserError(f"{label} cannot be {value!r}; it takes {takes}") from error


def _choices(key: str) -> dict[str, Any]:
    if key == "language":
        return {code: code for code in languages()}
    if key == "roles":
        return {"true": True, "false": False, "on": True, "off": False, "yes": True, "no": False}
    literal = get_origin(_TYPES[key]) is Literal
    return {str(choice): choice for choice in get_args(_TYPES[key])} if literal else {}


def _nearest(typed: str, valid: Iterable[str]) -> str:
    return get_close_matches(typed, list(valid), n=1, cutoff=0)[0]
