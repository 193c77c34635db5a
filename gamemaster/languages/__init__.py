"""One folder of data for each language: phrases heard, lines said, labels shown, and decks."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from gamemaster.errors import UserError

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Language:
    folder: Path

    @property
    def code(self) -> str:
        return self.folder.name

    @property
    def names(self) -> list[str]:
        """What a user may call it, in lower case."""
        return [self.code, *self.data("said")["language"]["names"]]

    def data(self, name: str) -> dict[str, Any]:
        return _read(self.folder / f"{name}.toml")


def languages() -> dict[str, Language]:
    return {path.parent.name: Language(path.parent) for path in sorted(_FOLDER.glob("*/said.toml"))}


def load_language(code: str) -> Language:
    known = languages()
    if code.lower() not in known:
        raise UserError(f"there is no language {code!r}: choose from {', '.join(known)}")
    return known[code.lower()]


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
