"""Finds decks by name, among those built in and those that the household has added."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from gamemaster.decks.cleaning import quoted, tidy
from gamemaster.decks.files import read_file
from gamemaster.decks.reading import Entry, Reading
from gamemaster.decks.text_reader import read_text
from gamemaster.decks.writer import exported, write_file
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location, folded
from gamemaster.languages import Language, languages
from gamemaster.storage.paths import decks_folder

# A name is said aloud, and becomes a file's name: it has no dot or slash with which to leave the folder.
_NAME = re.compile(r"[^\W_](?:[^\W_]|[ '-]){0,39}")


def load_deck(sources: Sequence[str], language: Language) -> tuple[Location, ...]:
    return read_decks(sources, language).deck


def read_decks(sources: Sequence[str], language: Language) -> Reading:
    """Combines these decks, each a name or a file. With none, reads the language's default deck."""
    combined = Reading()
    for number, source in enumerate(sources or [default_name(language)], 1):
        reading, which = _read(source, language), f" of deck {number}" if sources[1:] else ""
        combined.entries += [Entry(where + which, location) for where, location in reading.entries]
        combined.left_out += reading.left_out
    return combined


def deck_names(language: Language) -> tuple[str, ...]:
    """The decks that can be played: the default, the other built-in ones, then the added ones."""
    return (*built_in_decks(language), *(name for name, path in added_decks().items() if _opens(path)))


def default_name(language: Language) -> str:
    return str(language.data("decks")["default"])


def built_in_decks(language: Language) -> dict[str, Path]:
    paths = sorted(language.folder.glob("decks/*.txt"))
    return {path.stem: path for path in sorted(paths, key=lambda path: path.stem != default_name(language))}


def added_decks() -> dict[str, Path]:
    try:
        paths = sorted(decks_folder().glob("*.json"))
    except OSError:
        return {}
    return {tidy(path.stem): path for path in paths if _NAME.fullmatch(tidy(path.stem))}


def add_deck(name: str, deck: Sequence[Location], language: Language, *, replace: bool = False) -> Path:
    name = tidy(name)
    if not _NAME.fullmatch(name):
        raise UserError(f"{quoted(name)} cannot name a deck: give --name up to 40 letters, digits and spaces")
    if folded(name) in {folded(taken) for known in languages().values() for taken in built_in_decks(known)}:
        raise UserError(f"{quoted(name)} is a built-in deck: give another --name")
    # "Tree house" and "treehouse" sound the same, so they are one name.
    namesake = next((path for taken, path in added_decks().items() if folded(taken) == folded(name)), None)
    if namesake and not replace:
        raise UserError(f"there is already a deck {quoted(namesake.stem)}: give another --name, or --replace")
    path = namesake or decks_folder() / f"{name}.json"
    write_file(path, exported(deck, "json", language), replace=replace)
    return path


def _read(source: str, language: Language) -> Reading:
    """Reads the deck of that name or, failing that, the file."""
    for known in (language, *languages().values()):
        if path := _find(source, built_in_decks(known)):
            return read_text(path.read_text(encoding="utf-8"))
    path = _find(source, added_decks()) or Path(os.path.expanduser(source))  # noqa: PTH111 (it never raises)
    if not source or not os.path.lexists(path):
        names = ", ".join(deck_names(language))
        raise UserError(f'there is no deck or file "{tidy(source)}": the decks are {names}')
    return read_file(path)


def _find(name: str, decks: dict[str, Path]) -> Path | None:
    return next((path for known, path in decks.items() if known.casefold() == tidy(name).casefold()), None)


def _opens(path: Path) -> bool:
    try:
        read_file(path)
    except UserError:
        return False
    return True
