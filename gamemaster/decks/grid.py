"""The rows and cells of a CSV or TSV file, whatever separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gamemaster.decks.entries import DeckError
from gamemaster.decks.keywords import field_headed
from gamemaster.decks.spelling import is_decoration, quoted, tidy

SEPARATORS = "\t;,，；|"
MOST_COLUMNS = 1024
_FIRST_SEPARATOR = re.compile(rf'(?:"[^"]*"|[^"{SEPARATORS}])*+([{SEPARATORS}])')
_TOP = 12  # lines in which to look for the header


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]  # the last is never empty
    unit: str = "line"

    @property
    def where(self) -> str:
        return f"{self.unit} {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_rows(text: str) -> list[Row]:
    """The rows that hold something."""
    separator = header_separator(text) or _usual_separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    lines = text.split("\n")
    rows, number = [], 1
    try:
        for cells in reader:
            row = _row(number, cells)
            if len(row.cells) > MOST_COLUMNS:
                raise DeckError(row.where, f"a deck can have at most {MOST_COLUMNS} columns")
            if not _is_aside(row):
                rows.append(row)
                if rows[1:] and len(cells) == 1:
                    _refuse_other_separator(row, lines[number - 1])
            number = reader.line_num + 1
    except csv.Error as error:
        raise DeckError(f"line {number}", "a quotation mark is left open, or has text after it") from error
    _refuse_rows_as_cells(rows)
    return rows


def header_separator(text: str) -> str | None:
    """The separator that Excel's "sep=" line names, or that stands between two known headings."""
    if named := re.match(rf'"?sep=([{SEPARATORS}])', text):
        return named[1]
    for line in text.split("\n", _TOP)[:_TOP]:
        for separator in SEPARATORS:
            fields = {field_headed(cell) for cell in line.split(separator)[:MOST_COLUMNS]}
            if len(fields - {None}) > 1:
                return separator
    return None


def first_separator(line: str) -> re.Match[str] | None:
    return _FIRST_SEPARATOR.match(line)


def transposed(rows: Sequence[Row]) -> list[Row]:
    width = max(len(row.cells) for row in rows)
    return [_row(index + 1, [row.cell(index) for row in rows], "column") for index in range(width)]


def _usual_separator(text: str) -> str:
    """What most often ends a row's first cell. Later cells may hold lists with other separators."""
    votes = Counter(first[1] for first in map(first_separator, text.split("\n")) if first)
    return max(SEPARATORS, key=lambda separator: votes[separator]) if votes else ","


def _row(number: int, cells: list[str], unit: str = "line") -> Row:
    # A line break within a cell stays: it may divide roles.
    plain = [cell and "\n".join(map(tidy, cell.split("\n"))).strip() for cell in cells]
    while plain and not plain[-1]:
        plain.pop()
    return Row(number, tuple(plain), unit)


def _refuse_other_separator(row: Row, line: str) -> None:
    if first_separator(line):
        raise DeckError(
            row.where,
            f"{quoted(line)} has another separator than the other rows: "
            "use the same one, or put a name in quotation marks",
        )


def _refuse_rows_as_cells(rows: Sequence[Row]) -> None:
    """Excel saves this after opening a file whose separator is not the one of its locale."""
    if rows and all(len(row.cells) == 1 for row in rows) and header_separator(rows[0].cell(0)):
        raise DeckError(rows[0].where, "each row stands in one cell: split the text into columns")


def _is_aside(row: Row) -> bool:
    if row.number == 1 and row.cell(0).startswith("sep="):
        return True
    return all(map(is_decoration, row.filled)) or row.cell(0).startswith("# ")
