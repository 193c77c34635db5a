"""Finding a spreadsheet's header, and what each column holds."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from gamemaster.decks.entries import DeckError
from gamemaster.decks.grid import Row
from gamemaster.decks.keywords import Field, field_headed, is_a_title, speaks_of_roles
from gamemaster.decks.spelling import quoted

_MOST_TITLE_ROWS = 5
_MOST_LIKELY_ROLES = 12


def find_header(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows):
        if _is_a_full_header(row):
            if index > _MOST_TITLE_ROWS or not all(map(_could_be_a_title, rows[:index])):
                raise DeckError(row.where, "the header is below some locations: move it to the top")
            return index
    return _find_partial_header(rows[: _MOST_TITLE_ROWS + 1])


def headings_column(rows: Sequence[Row]) -> int | None:
    """Where the headings stand, if they run down a column so that each location has a column too."""
    top = [field_headed(cell) for cell in rows[0].cells] if rows else []
    if Field.LOCATION not in top or Field.ROLES in top:
        return None
    column = top.index(Field.LOCATION)
    return column if any(field_headed(row.cell(column)) is Field.ROLES for row in rows) else None


def reading_order(header: Row, width: int) -> list[int]:
    """The columns, with "Role 1" before "Role 2" however they have been dragged about."""

    def number(column: int) -> int:
        digits = re.search("[0-9]{1,4}$", header.cell(column))
        return int(digits[0]) if digits else width

    return sorted(range(width), key=number)


def headed_columns(header: Row, width: int) -> list[Field | None]:
    """None stands for a column that could hold anything."""
    headings = [header.cell(column) for column in range(width)]
    fields = [_field_under(heading) for heading in headings]
    if fields.count(Field.LOCATION) > 1:
        raise DeckError(header.where, 'two columns could hold the locations: head only one "Location"')
    if Field.LOCATION not in fields:
        if fields[0]:
            raise DeckError(header.where, 'no column is headed "Location"')
        fields[0] = Field.LOCATION
    roles = [column for column, field in enumerate(fields) if field is Field.ROLES]
    for column, heading in enumerate(headings):
        if fields[column]:
            continue
        beside_the_roles = heading and roles and not roles[0] < column < roles[-1]
        if column < fields.index(Field.LOCATION) or beside_the_roles:
            fields[column] = Field.NOTES
        elif not heading and fields[column - 1] in (Field.LOCATION, Field.ROLES):
            fields[column] = Field.ROLES  # one "Roles" often spans several columns
    return fields


def unheaded_columns(rows: Sequence[Row]) -> list[Field | None]:
    """Margins and row numbers, then the location, then its roles."""
    width = max(len(row.cells) for row in rows)
    data = list(dropwhile(lambda row: len(row.filled) == 1, rows)) or rows  # not the titles
    first = next(
        (column for column in range(width) if any(row.cell(column).strip("0123456789.)#") for row in data)),
        0,
    )
    _refuse_unknown_header(data[0], first)
    _refuse_notes_beside_roles(data[0], first)
    _refuse_locations_across([row.cells[first:] for row in data], data[0])
    return [*[Field.NOTES] * first, Field.LOCATION, *[Field.ROLES] * (width - first - 1)]


def _is_a_full_header(row: Row) -> bool:
    fields = set(map(field_headed, row.filled))
    return Field.LOCATION in fields and (Field.ROLES in fields or any(map(speaks_of_roles, row.filled)))


def _could_be_a_title(row: Row) -> bool:
    return len(row.filled) <= 2 or is_a_title(row.filled[0])


def _field_under(heading: str) -> Field | None:
    """Once a row is known to be the header, a looser match will do."""
    return field_headed(heading) or (Field.ROLES if heading.isdigit() or speaks_of_roles(heading) else None)


def _find_partial_header(rows: Sequence[Row]) -> int | None:
    """Such as "Location" alone or "Spot, Role 1". Only titles can stand above so weak a sign."""
    found = None
    for index, row in enumerate(rows):
        fields = [field_headed(cell) for cell in row.cells]
        if Field.LOCATION in fields or (fields[1:2] == [Field.ROLES] and all(fields[1:])):
            found = index
        if len(row.filled) > 1:
            break
    return found


def _refuse_unknown_header(top: Row, location_column: int) -> None:
    """Such as "Ort, Rolle 1, Rolle 2". A location could have a Guard 1 and a Guard 2 as well."""
    roles = top.cells[location_column + 1 :]
    if len(roles) > 1 and all(role == f"{roles[0][:-1]}{number}" for number, role in enumerate(roles, 1)):
        raise DeckError(
            top.where,
            f"{quoted(roles[0])} could be a heading or a role: head the columns Location, Role 1, Role 2",
        )


def _refuse_notes_beside_roles(top: Row, location_column: int) -> None:
    """Such as "Mill, Miller, Remarks". A castle could have a Count as well."""
    last = top.cells[-1]
    if len(top.cells) > location_column + 1 and field_headed(last) is Field.NOTES:
        raise DeckError(
            top.where, f"{quoted(last)} could be a heading or a role: head the columns Location, Roles, Notes"
        )


def _refuse_locations_across(table: Sequence[Sequence[str]], top: Row) -> None:
    """Lists of roles end raggedly. Rows with gaps, under a full first row, hint that the lists run down."""
    width = len(table[0])
    if width < 3 or not all(table[0]) or any(len(cells) > width for cells in table):
        return
    filled = [{column for column, cell in enumerate(cells) if cell} for cells in table]
    columns_are_whole = all(below <= above for above, below in pairwise(filled))
    rows_have_gaps = not all(map(all, table))
    if columns_are_whole and (rows_have_gaps or width > max(len(table), _MOST_LIKELY_ROLES + 1)):
        raise DeckError(
            top.where,
            f"{quoted(table[0][1])} could be a role, or a location with its roles below it: "
            'add "Location" and "Roles" as headings, in a first row or a first column',
        )
