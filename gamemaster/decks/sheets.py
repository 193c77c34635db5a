"""A deck from a spreadsheet: roles across columns, in one cell, or one pair a row."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from gamemaster.decks.columns import (
    find_header,
    headed_columns,
    headings_column,
    reading_order,
    unheaded_columns,
)
from gamemaster.decks.entries import DeckError, Entry, Reading, collected, entry
from gamemaster.decks.grid import Row, read_rows, transposed
from gamemaster.decks.keywords import Field, field_headed
from gamemaster.decks.lists import roles_listed
from gamemaster.decks.spelling import quoted, unguarded
from gamemaster.decks.titles import Opening, opening

_Columns = dict[int, Field | None]


def read_sheet(text: str) -> Reading:
    rows = read_rows(text)
    if not rows:
        return Reading([])
    table = list(dropwhile(lambda row: len(row.filled) == 1, rows))
    if (column := headings_column(table)) is not None:
        return _read_across(rows[: -len(table)], table, column)
    if (header := find_header(rows)) is not None:
        return _read_headed(rows[:header], rows[header], rows[header + 1 :])
    return _read_unheaded(rows)


def _read_across(titles: Sequence[Row], table: Sequence[Row], headings: int) -> Reading:
    """A column for each location, with the headings in one more."""
    columns = transposed(table)
    header = columns.pop(headings)
    notes = [column for column in columns if field_headed(column.cell(0)) is Field.NOTES]
    reading = _read_headed(titles, header, [column for column in columns if column not in notes])
    reading.left_out += [f"the column {quoted(column.cell(0))}" for column in notes]
    return reading


def _read_headed(titles: Sequence[Row], header: Row, rows: Sequence[Row]) -> Reading:
    width = max(len(row.cells) for row in (header, *rows))
    fields = headed_columns(header, width)
    columns = {column: fields[column] for column in reading_order(header, width)}
    # Under "Role 1" and "Role 2" a comma belongs to the role. Under "Roles" it divides them.
    headings = [(cell, field) for cell, field in zip(header.cells, fields, strict=False) if cell]
    lists = sum(field is Field.ROLES for _, field in headings) < 2
    body = [row for row in rows if row.cells != header.cells]
    notes = [cell for cell, field in headings if field is Field.NOTES]
    return Reading(
        collected(_entries(body, columns, lists)),
        [f"the title {quoted(' '.join(row.filled))}" for row in titles]
        + [f"the {'column' if header.unit == 'line' else 'row'} {quoted(heading)}" for heading in notes],
    )


def _read_unheaded(rows: Sequence[Row]) -> Reading:
    fields = unheaded_columns(rows)
    column = fields.index(Field.LOCATION)
    titles = list(rows[:1]) if len(rows[0].cells) <= column else []  # it stands in the margin
    rows = rows[len(titles) :]
    reading = Reading(
        collected(_entries(rows, dict(enumerate(fields)), lists=True)),
        [f"the title {quoted(row.filled[0])}" for row in titles],
    )
    first = opening(reading.entries, [row.number for row in rows])
    if first is Opening.WITHOUT_ROLES:
        raise DeckError(
            reading.entries[0].where,
            f"{quoted(reading.entries[0].location.name)} could be a title or a location: "
            'put a row "Location, Roles" above the first location',
        )
    if first is not Opening.LOCATION:
        reading.drop_title()
    return reading


def _entries(rows: Sequence[Row], columns: _Columns, lists: bool) -> Iterator[Entry]:
    name, one_pair_a_row = "", list(columns.values()).count(Field.ROLES) == 1
    for row in rows:
        cells = _by_field(row, columns)
        roles = cells[Field.ROLES]
        if not (roles or cells[Field.LOCATION]):
            continue
        # Of merged cells, a spreadsheet saves only the first.
        name = "".join(cells[Field.LOCATION]) or (name if one_pair_a_row else "")
        yield entry(
            row.where,
            name,
            roles_listed(roles[0]) if lists and len(roles) == 1 else roles,
            cells[Field.ALIASES],
            " ".join(cells[Field.SOUNDS_LIKE]),
        )


def _by_field(row: Row, columns: _Columns) -> dict[Field, list[str]]:
    cells: dict[Field, list[str]] = {field: [] for field in Field}
    for column, field in columns.items():
        cell = row.cell(column)
        if cell and field is None:
            raise DeckError(
                row.where, f'{quoted(cell)} may or may not be a role: head its column "Roles" or "Notes"'
            )
        if cell and field:
            cells[field].append(unguarded(cell))
    return cells
