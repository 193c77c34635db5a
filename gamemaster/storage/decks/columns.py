"""Finding a spreadsheet's header, and what each column holds."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise

from gamemaster.storage.decks.entries import DeckError
from gamemaster.storage.decks.grid import Row
from gamemaster.storage.decks.keywords import Field, field_headed
from gamemaster.storage.decks.spelling import quoted

_MOST_TITLE_ROWS = 5
_MOST_LIKELY_ROLES = 12


def find_header(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows):
        if {Field.LOCATION, Field.ROLES} <= set(map(field_headed, row.filled)):
            if index > _MOST_TITLE_ROWS or any(len(above.filled) > 2 for above in rows[:index]):
                raise DeckError(row.where, "the header is below some locations: move it to the top")
            return index
    return _find_partial_header(rows[: _MOST_TITLE_ROWS + 1])


def runs_across(rows: Sequence[Row]) -> bool:
    """Whether the headings stand in the first column, so that each location has a column."""
    if len(rows) < 2 or sum(field_headed(cell) is not None for cell in rows[0].filled) > 1:
        return False
    first, second = (field_headed(row.cell(0)) for row in rows[:2])
    return first is Field.LOCATION and second is not None and len(rows[0].cells) > 1


def headed_columns(header: Row, width: int) -> list[Field | None]:
    """None stands for a column that could hold anything."""
    headings = [header.cell(column) for column in range(width)]
    fields = [Field.ROLES if heading.isdigit() else field_headed(heading) for heading in headings]
    if fields.count(Field.LOCATION) > 1:
        raise DeckError(header.where, 'two columns could hold the locations: head only one "Location"')
    if Field.LOCATION not in fields:
        if fields[0]:
            raise DeckError(header.where, 'no column is headed "Location"')
        fields[0] = Field.LOCATION
    roles_are_headed = Field.ROLES in fields
    for column, heading in enumerate(headings):
        if fields[column]:
            continue
        if column < fields.index(Field.LOCATION) or (heading and roles_are_headed):
            fields[column] = Field.NOTES
        elif not heading and fields[column - 1] in (Field.LOCATION, Field.ROLES):
            fields[column] = Field.ROLES  # one "Roles" often spans several columns
    return fields


def unheaded_columns(rows: Sequence[Row], width: int) -> list[Field | None]:
    """Margins and row numbers, then the location, then its roles."""
    data = list(dropwhile(lambda row: len(row.filled) == 1, rows)) or rows  # not the titles
    first = next(
        (column for column in range(width) if any(row.cell(column).strip("0123456789.)#") for row in data)),
        0,
    )
    _refuse_locations_across([row.cells[first:] for row in data], data[0])
    return [*[Field.NOTES] * first, Field.LOCATION, *[Field.ROLES] * (width - first - 1)]


def _find_partial_header(rows: Sequence[Row]) -> int | None:
    """Such as "Location" alone or "Where, Role 1". Only titles can stand above so weak a sign."""
    found = None
    for index, row in enumerate(rows):
        fields = [field_headed(cell) for cell in row.cells]
        if Field.LOCATION in fields or (fields[1:2] == [Field.ROLES] and all(fields[1:])):
            found = index
        if len(row.filled) > 1:
            break
    return found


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
