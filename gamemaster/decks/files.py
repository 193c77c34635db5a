"""From a file's bytes to the reader for its format."""

import re
from pathlib import Path

from gamemaster.decks.entries import MOST_LINES, MOST_LOCATIONS, DeckError, Reading, collected
from gamemaster.decks.grid import first_separator, header_separator
from gamemaster.decks.packs import read_pack
from gamemaster.decks.sheets import read_sheet
from gamemaster.decks.spelling import is_decoration, tidy
from gamemaster.decks.typed import has_colon, read_typed
from gamemaster.errors import UserError

MOST_BYTES = 1_000_000
_LONGEST_LINE = 25_000
# ASCII is a part of the other four. Unless it is listed, the library does not favour clean UTF-8.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252", "gb18030"]
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")  # Office new and old, TextEdit, PDF
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1a]")
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[{"]|\]\s*$))')  # "[bold] Hotel" is a location


def read_file(path: Path) -> Reading:
    try:
        return read_bytes(_contents(path), path.suffix)
    except UserError as error:
        raise UserError(f"{tidy(str(path))}: {error}") from error


def read_bytes(data: bytes, suffix: str) -> Reading:
    if len(data) > MOST_BYTES:
        raise UserError("it is over 1 MB, which is too large for a deck")
    if data.startswith(_DOCUMENTS):
        raise UserError("it is a workbook or a document: save it as CSV or as plain text")
    text = re.sub(r"\r+\n?", "\n", _decoded(data))
    if 10 * len(_BINARY.findall(text)) > len(text):
        raise UserError("it is not plain text: save it as UTF-8")
    text = re.sub(r"(?m)^```.*", "", text)  # copied from a chat, with its code fence
    reading = _read_text(text, suffix.lower())
    if not collected(reading.entries, spare=0):
        raise UserError("it has no locations")
    return reading


def _contents(path: Path) -> bytes:
    try:
        if path.is_char_device() or path.is_block_device():
            raise UserError("it is a device, not a deck")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)  # a pipe may never end
    except OSError as error:
        raise UserError(f"cannot read it ({error.strerror})") from error


def _decoded(data: bytes) -> str:
    import charset_normalizer  # slow to import, and a built-in deck does without it

    # The usual threshold expects prose, and rejects the right encoding of a short list of odd names.
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10).best()
    if match is None:
        raise UserError("it is not text in UTF-8, UTF-16, Windows-1252 or GB18030: save it as UTF-8")
    return str(match)


def _read_text(text: str, suffix: str) -> Reading:
    """The contents count for more than the suffix: Excel saves a table as .txt, and people type into .csv."""
    if (suffix == ".json" and text.strip()) or _JSON.match(text):
        return read_pack(text)
    lines = text.splitlines()  # word processors have line breaks of their own
    _refuse_sprawl(lines)
    text = "\n".join(lines)
    return read_sheet(text) if _is_a_sheet(text, suffix) else read_typed(text)


def _is_a_sheet(text: str, suffix: str) -> bool:
    if header_separator(text):
        return True
    lines = [line for line in map(str.strip, text.split("\n")) if line and not is_decoration(line)]
    divided = [first[0] for first in map(first_separator, lines) if first]
    typed = sum(map(has_colon, divided))
    if suffix in (".csv", ".tsv"):
        return 2 * typed <= len(divided)
    tabbed = sum(bool(re.search(r"[^-*•.)\d]\t", start)) for start in divided)  # not the tab after a bullet
    return tabbed > typed and 4 * tabbed > len(lines)


def _refuse_sprawl(lines: list[str]) -> None:
    if len(lines) > MOST_LINES:
        raise UserError(f"it has over {MOST_LINES:,} lines; a deck has at most {MOST_LOCATIONS} locations")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise DeckError(f"line {number}", f"it is longer than {_LONGEST_LINE:,} characters")
