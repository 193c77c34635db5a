"""Writes a deck in each format, so that it reads back the same."""

import csv
import io
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from gamemaster.decks.cleaning import guarded, picture_in, tidy
from gamemaster.decks.files import read_bytes
from gamemaster.decks.json_reader import VERSION, VERSION_KEY, read_json
from gamemaster.decks.keywords import Field
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location
from gamemaster.languages import Language
from gamemaster.storage.checked_files import write_atomically


def exported(deck: Sequence[Location], kind: str, language: Language) -> bytes:
    """The deck in one of the formats of WRITERS. The language gives the headings."""
    data = WRITERS[kind](deck, language)
    try:
        back = read_bytes(data, f".{kind}").deck
        # An added deck is kept verbatim, so it may hold a bullet or a slash that other files interpret.
        if back != tuple(deck) and back != read_json(json.dumps(list(map(asdict, deck)))).deck:
            raise UserError("some of its punctuation would be misread: choose another format")
    except UserError as error:
        raise UserError(f"as {kind} this deck would not read back: {error}") from error
    return data


def write_file(path: Path, data: bytes, *, replace: bool) -> None:
    try:
        if path.exists() and not (replace and path.is_file()):
            remedy = "--replace overwrites it" if path.is_file() else "it is not an ordinary file"
            raise UserError(f"{tidy(str(path))} already exists: {remedy}")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise UserError(f"cannot write {tidy(str(path))} ({error.strerror})") from error


def as_line(location: Location, language: Language) -> str:
    words = language.data("decks")
    remarks = {Field.ALIASES: ", ".join(location.aliases), Field.SOUNDS_LIKE: location.sounds_like}
    if location.picture != picture_in(location.name):
        remarks[Field.PICTURE] = location.picture
    head = location.name + "".join(f" ({words[field][0]} {text})" for field, text in remarks.items() if text)
    return f"{head}: {', '.join(location.roles)}" if location.roles else head


def _as_text(deck: Sequence[Location], language: Language) -> bytes:
    safe = [replace(one, name=guarded(one.name), roles=tuple(map(guarded, one.roles))) for one in deck]
    # The colon keeps "Paris, France" in one piece.
    return "".join(as_line(one, language) + ("\n" if one.roles else ":\n") for one in safe).encode()


def _as_sheet(deck: Sequence[Location], language: Language, separator: str) -> bytes:
    heading = {field: words[0] for field, words in language.data("decks")["headings"].items()}
    width = max(2, *(len(location.roles) for location in deck))  # a lone column of roles is read as lists
    roles = [f"{heading[Field.ROLES]} {number}" for number in range(1, width + 1)]
    writer = csv.writer(sheet := io.StringIO(), delimiter=separator)
    names = [heading[field] for field in (Field.LOCATION, Field.ALIASES, Field.SOUNDS_LIKE)]
    writer.writerow([*names, *roles, heading[Field.PICTURE]])
    for one in deck:
        padded = [*one.roles, *[""] * (width - len(one.roles))]
        cells = [one.name, ", ".join(one.aliases), one.sounds_like or "", *padded, one.picture or ""]
        writer.writerow(map(guarded, cells))
    return sheet.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes the local code page


def _as_json(deck: Sequence[Location], _: Language) -> bytes:
    return json.dumps({VERSION_KEY: VERSION, "locations": list(map(asdict, deck))}, indent=1).encode() + b"\n"


WRITERS: dict[str, Callable[[Sequence[Location], Language], bytes]] = {
    "csv": partial(_as_sheet, separator=","),
    "tsv": partial(_as_sheet, separator="\t"),
    "txt": _as_text,
    "json": _as_json,
}
