"""Decodes a deck file, and hands it to the reader for its format."""

import re
from math import inf
from pathlib import Path

from gamemaster.decks.cleaning import is_decoration, tidy, without_bullet
from gamemaster.decks.json_reader import read_json
from gamemaster.decks.reading import MOST_ENTRIES, Reading
from gamemaster.decks.sheet_reader import read_sheet
from gamemaster.decks.sheet_rows import FIRST_CELL, header_separator
from gamemaster.decks.text_reader import COLON, read_text
from gamemaster.errors import UserError

MOST_BYTES = 1_000_000
LONGEST_LINE = 25_000
_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252", "gb18030"]
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")  # Office new and old, TextEdit, PDF
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[{"]|\]\s*$))')  # "[bold] Hotel" is a location


def read_file(path: Path) -> Reading:
    try:
        if path.is_char_device() or path.is_block_device():
            raise UserError("it is a device, not a deck")
        with path.open("rb") as file:
            return read_bytes(file.read(MOST_BYTES + 1), path.suffix.lower())  # a pipe may never end
    except (OSError, UserError) as error:
        cause = f"cannot read it ({error.strerror})" if isinstance(error, OSError) else error
        raise UserError(f"{tidy(str(path))}: {cause}") from error


def read_bytes(data: bytes, suffix: str) -> Reading:
    """Reads by contents before suffix: Excel saves a table as .txt, and people type into .csv."""
    if len(data) > MOST_BYTES:
        raise UserError("it is over 1 MB, which is too large for a deck")
    text = re.sub(r"(?m)^```.*", "", _decoded(data))  # copied from a chat, with its code fence
    lines = text.splitlines() or [""]  # word processors have line breaks of their own
    if (suffix == ".json" and text.strip()) or _JSON.match(text):
        reading = read_json(text)
    elif len(lines) > MOST_ENTRIES:
        raise UserError(f"it has over {MOST_ENTRIES:,} lines")
    elif len(longest := max(lines, key=len)) > LONGEST_LINE:
        raise UserError(f"line {lines.index(longest) + 1}: it is longer than {LONGEST_LINE:,} characters")
    else:
        reading = (read_sheet if _is_sheet(lines, suffix) else read_text)("\n".join(lines))
    if not reading.entries:
        raise UserError("it has no locations")
    reading.check_size()
    reading.drop_spy_roles()
    return reading


def _decoded(data: bytes) -> str:
    """The text as UTF-8 if it is valid as that, or else in the likeliest of the other encodings."""
    import charset_normalizer  # slow to import, and a built-in deck does without it

    # No reading is too odd to be offered: the library expects prose, and this is a short list of names.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False
    )
    match = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    text = re.sub(r"\r+\n?", "\n", str(match))
    binary = data.startswith(_DOCUMENTS) or 10 * len(re.findall(r"[\x00-\x08\x0e-\x1a]", text)) > len(text)
    if match is None or binary:
        raise UserError("it is not plain text: save it as CSV or as plain text, in UTF-8")
    return text


def _is_sheet(lines: list[str], suffix: str) -> bool:
    filled = [line for line in map(str.strip, lines) if line and not is_decoration(line)]
    first_cells = [first[0] for first in map(FIRST_CELL.match, filled) if first]
    typed = sum(bool(COLON.fullmatch(cell)) for cell in first_cells)
    worded = [cell for cell in first_cells if without_bullet(f"{tidy(cell)} x") != "x"]  # not just a bullet
    tabbed = sum(bool(re.search(r"[^-*•.)\d]\t", cell)) for cell in worded)
    if suffix in (".csv", ".tsv"):
        return bool(header_separator(lines)) or 2 * typed <= len(first_cells)
    return bool(header_separator(lines)) or tabbed > max(typed, len(filled) / 4)
