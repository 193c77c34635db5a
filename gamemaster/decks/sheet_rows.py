"""Splits a CSV or TSV file into rows of cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from gamemaster.decks.cleaning import is_decoration, quoted, tidy
from gamemaster.decks.keywords import field_headed
from gamemaster.errors import UserError

_SEPARATORS = "\t;,，；|"
FIRST_CELL = re.compile(rf'(?:"[^"]*"|[^"{_SEPARATORS}])*+([{_SEPARATORS}])')  # and the separator after it
_HEADER_WITHIN = 12  # lines


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # only the filled ones, by column
    unit: str = "line"

    @property
    def where(self) -> str:
        return f"{self.unit} {self.number}"


def read_rows(text: str) -> list[Row]:
    """The rows that hold more than comments and rules."""
    lines = text.split("\n")
    # Only a row's first separator counts: later cells may hold lists with other separators.
    votes = Counter(first[1] for first in map(FIRST_CELL.match, lines) if first)
    separator = header_separator(lines) or (max(_SEPARATORS, key=votes.__getitem__) if votes else ",")
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    markdown = separator == "|" and any(re.match(r"\| ?:?-", line) for line in lines)  # prose may surround it
    rows, number = list[Row](), 1
    try:
        for raw in reader:
            # A line break within a cell stays: it may divide roles.
            tidied = (cell and "\n".join(map(tidy, cell.split("\n"))).strip() for cell in raw)
            cells = {column: cell for column, cell in enumerate(tidied) if cell}
            aside = cells.get(0, "").startswith(("# ", "sep=") if number == 1 else "# ")
            if not (aside or all(map(is_decoration, cells.values()))):
                if rows and len(raw) == 1 and FIRST_CELL.match(lines[number - 1]) and not markdown:
                    raise UserError(
                        f"line {number}: {quoted(raw[0])} has another separator than the other rows: "
                        "use the same one, or put a name in quotation marks"
                    )
                rows.append(Row(number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"line {number}: a quotation mark is left open, or has text after it") from error
    # Excel saves this after opening a file whose separator is not the one of its locale.
    if {column for row in rows for column in row.cells} == {0} and header_separator(
        rows[0].cells[0].split("\n")
    ):
        raise UserError(f"{rows[0].where}: each row stands in one cell: split the text into columns")
    return rows


def header_separator(lines: list[str]) -> str | None:
    """The separator that Excel's "sep=" line names, or that stands between two known headings."""
    if named := re.match(rf'"?sep=([{_SEPARATORS}])', lines[0]):
        return named[1]
    for line in lines[:_HEADER_WITHIN]:
        for separator in _SEPARATORS:
            if len(set(map(field_headed, set(line.split(separator)))) - {None}) > 1:
                return separator
    return None


def transposed(rows: list[Row]) -> dict[int, Row]:
    columns: dict[int, Row] = {}
    for index, row in enumerate(rows):
        for column, cell in row.cells.items():
            columns.setdefault(column, Row(column + 1, {}, "column")).cells[index] = cell
    return dict(sorted(columns.items()))


def without_columns(rows: list[Row], columns: set[int]) -> list[Row]:
    kept = (Row(row.number, {key: row.cells[key] for key in row.cells if key not in columns}) for row in rows)
    return [row for row in kept if row.cells]
