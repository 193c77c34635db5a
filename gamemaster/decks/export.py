"""Writing a deck so that it reads back the same."""

import csv
import io
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gamemaster.decks.files import read_bytes
from gamemaster.decks.keywords import Field
from gamemaster.decks.packs import VERSION, VERSION_KEY
from gamemaster.decks.spelling import guarded
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location
from gamemaster.languages import Language


def exported(deck: Sequence[Location], kind: str, language: Language) -> bytes:
    """`kind` is a key of WRITERS. The language gives the headings."""
    data = WRITERS[kind](deck, language)
    try:
        same = read_bytes(data, f".{kind}").deck == tuple(deck)
    except UserError as error:
        raise UserError(f"as {kind} this deck would not read back: {error}") from error
    if not same:
        raise UserError(f"as {kind} some of this deck's punctuation would be misread: choose another format")
    return data


def as_typed(location: Location, language: Language) -> str:
    opening = {field: words[0] for field, words in language.data("decks")["remarks"].items()}
    remarks = {Field.ALIASES: ", ".join(location.aliases), Field.SOUNDS_LIKE: location.sounds_like}
    head = location.name + "".join(f" ({opening[field]} {text})" for field, text in remarks.items() if text)
    return f"{head}: {', '.join(location.roles)}" if location.roles else head


def _as_sheet(deck: Sequence[Location], language: Language, separator: str) -> bytes:
    heading = {field: words[0] for field, words in language.data("decks")["headings"].items()}
    width = max(2, *(len(location.roles) for location in deck))  # a lone column of roles is read as lists
    roles = [f"{heading[Field.ROLES]} {number}" for number in range(1, width + 1)]
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=separator)
    writer.writerow([heading[Field.LOCATION], heading[Field.ALIASES], heading[Field.SOUNDS_LIKE], *roles])
    for location in deck:
        cells = [location.name, ", ".join(location.aliases), location.sounds_like or "", *location.roles]
        writer.writerow([*map(guarded, cells), *[""] * (width - len(location.roles))])
    return sheet.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes the local code page


def _as_text(deck: Sequence[Location], language: Language) -> bytes:
    text = ""
    for one in deck:
        safe = replace(one, name=guarded(one.name), roles=tuple(map(guarded, one.roles)))
        # The colon keeps "Paris, France" in one piece.
        text += as_typed(safe, language) + ("\n" if one.roles else ":\n")
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _as_pack(deck: Sequence[Location], _: Language) -> bytes:
    locations = [
        {"name": one.name, "aliases": one.aliases, "sounds_like": one.sounds_like, "roles": one.roles}
        for one in deck
    ]
    return json.dumps({VERSION_KEY: VERSION, "locations": locations}, indent=1).encode() + b"\n"


WRITERS: dict[str, Callable[[Sequence[Location], Language], bytes]] = {
    "csv": partial(_as_sheet, separator=","),
    "tsv": partial(_as_sheet, separator="\t"),
    "txt": _as_text,
    "json": _as_pack,
}
