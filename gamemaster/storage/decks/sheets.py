"""A deck from a spreadsheet: roles across columns, in one cell, or one pair a row."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from gamemaster.storage.decks.columns import find_header, headed_columns, runs_across, unheaded_columns
from gamemaster.storage.decks.entries import DeckError, Entry, Reading, entry
from gamemaster.storage.decks.grid import Row, read_rows, transposed
from gamemaster.storage.decks.keywords import Field
from gamemaster.storage.decks.spelling import items, quoted, unguarded
from gamemaster.storage.decks.titles import drop_title


def read_sheet(text: str) -> Reading:
    rows = read_rows(text)
    if not rows:
        return Reading([])
    below_titles = list(dropwhile(lambda row: len(row.filled) == 1, rows))
    if runs_across(below_titles):
        rows = transposed(below_titles)
    width = max(len(row.cells) for row in rows)
    header = find_header(rows)
    if header is None:
        return _read_unheaded(rows, width)
    return _read_headed(rows[:header], rows[header], rows[header + 1 :], width)


def _read_headed(titles: Sequence[Row], header: Row, rows: Sequence[Row], width: int) -> Reading:
    fields = headed_columns(header, width)
    # Under "Role 1" and "Role 2" a comma belongs to the role. Under "Roles" it divides them.
    role_headings = [cell for cell, field in zip(header.cells, fields, strict=False) if field is Field.ROLES]
    lists = len(list(filter(None, role_headings))) < 2
    body = [row for row in rows if row.cells != header.cells]
    notes = [cell for cell, field in zip(header.cells, fields, strict=False) if cell and field is Field.NOTES]
    return Reading(
        list(_entries(body, fields, lists)),
        [f"the title {quoted(' '.join(row.filled))}" for row in titles]
        + [f"the column {quoted(heading)}" for heading in notes],
    )


def _read_unheaded(rows: Sequence[Row], width: int) -> Reading:
    fields = unheaded_columns(rows, width)
    column = fields.index(Field.LOCATION)
    titles = list(rows[:1]) if len(rows[0].cells) <= column else []  # it stands in the margin
    rows = rows[len(titles) :]
    reading = Reading(
        list(_entries(rows, fields, lists=True)), [f"the title {quoted(row.filled[0])}" for row in titles]
    )
    drop_title(reading, [row.number for row in rows])
    return reading


def _entries(rows: Sequence[Row], fields: Sequence[Field | None], lists: bool) -> Iterator[Entry]:
    name, one_pair_a_row = "", fields.count(Field.ROLES) == 1
    for row in rows:
        cells = _by_field(row, fields)
        roles = cells[Field.ROLES]
        if not (roles or cells[Field.LOCATION]):
            continue
        # Of merged cells, a spreadsheet saves only the first.
        name = "".join(cells[Field.LOCATION]) or (name if one_pair_a_row else "")
        yield entry(
            row.where,
            name,
            items(roles[0]) if lists and len(roles) == 1 else roles,
            cells[Field.ALIASES],
            " ".join(cells[Field.SOUNDS_LIKE]),
        )


def _by_field(row: Row, fields: Sequence[Field | None]) -> dict[Field, list[str]]:
    cells: dict[Field, list[str]] = {field: [] for field in Field}
    for cell, field in zip(row.cells, fields, strict=False):
        if cell and field is None:
            raise DeckError(
                row.where, f'{quoted(cell)} may or may not be a role: head its column "Roles" or "Notes"'
            )
        if cell and field:
            cells[field].append(unguarded(cell))
    return cells
