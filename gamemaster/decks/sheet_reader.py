"""Reads a spreadsheet: roles across columns, in one cell, one pair a row, or a column for each location."""

import re
from collections import defaultdict
from itertools import dropwhile, pairwise

from gamemaster.decks.cleaning import quoted, split_roles, unguarded
from gamemaster.decks.keywords import EMOJI, Field, field_headed, mentions
from gamemaster.decks.reading import MOST_LIKELY_ROLES, Reading
from gamemaster.decks.sheet_rows import Row, read_rows, transposed, without_columns
from gamemaster.errors import UserError

_MOST_TITLE_ROWS = 5
_FIGURE = re.compile(r"[-+]?[0-9][0-9.,]*%?|true|false|yes|no", re.IGNORECASE)


def read_sheet(text: str) -> Reading:
    rows = read_rows(text)
    if not rows:
        return Reading()
    table = list(dropwhile(lambda row: len(row.cells) == 1, rows)) or rows  # without the titles
    top = {field_headed(cell): column for column, cell in reversed(table[0].cells.items())}
    if Field.LOCATION in top and Field.ROLES not in top and len(table[0].cells) > 1:
        columns = transposed(table)
        header = columns.pop(top[Field.LOCATION])
        if Field.ROLES in map(field_headed, header.cells.values()):  # so each location has a column
            notes = {key: cell for key, cell in table[0].cells.items() if field_headed(cell) is Field.NOTES}
            locations = [column for key, column in columns.items() if key not in notes]
            reading = _read_table(rows[: -len(table)], header, locations)
            reading.leave_out("column", *notes.values())
            return reading
    if (index := _find_header(rows)) is not None:
        return _read_table(rows[:index], rows[index], rows[index + 1 :])
    return _read_without_header(rows, table)


def _read_table(titles: list[Row], header: Row, rows: list[Row]) -> Reading:
    reading, fields = Reading(), _column_fields(header, 1 + max(max(row.cells) for row in (header, *rows)))
    notes = [heading for column, heading in header.cells.items() if fields[column] is Field.NOTES]
    reading.leave_out("title", *(" ".join(row.cells.values()) for row in titles))
    reading.leave_out("column" if header.unit == "line" else "row", *notes)
    # Under "Role 1" and "Role 2" a comma belongs to the role. Under "Roles" it divides them.
    listed = [fields[column] for column in header.cells].count(Field.ROLES) < 2
    # "Role 1" comes before "Role 2", however the columns have been dragged about.
    numbers = {column: re.search("[0-9]{1,4}$", heading) for column, heading in header.cells.items()}
    ranks = {column: int(number[0]) for column, number in numbers.items() if number}
    one_pair_a_row, name = fields.count(Field.ROLES) == 1, list[str]()
    for row in rows:
        texts = _texts(row, fields, ranks)
        roles = texts[Field.ROLES]
        if (roles or texts[Field.LOCATION]) and row.cells != header.cells:
            name = texts[Field.LOCATION] or (name if one_pair_a_row else [])  # merged cells are saved once
            roles = split_roles(roles[0]) if listed and len(roles) == 1 else roles
            reading.add(row.where, texts | {Field.LOCATION: name, Field.ROLES: roles})
        elif list(row.cells) == [0] and not _FIGURE.fullmatch(row.cells[0]) and row.cells != header.cells:
            reading.leave_out(row.unit, row.cells[0])
    return reading


def _texts(row: Row, fields: list[Field | None], ranks: dict[int, int]) -> dict[Field, list[str]]:
    texts: dict[Field, list[str]] = defaultdict(list)
    for column in sorted(row.cells, key=lambda column: ranks.get(column, len(fields))):
        if not (field := fields[column]):
            remedy = 'head its column "Roles" or "Notes"'
            raise UserError(f"{row.where}: {quoted(row.cells[column])} may or may not be a role: {remedy}")
        texts[field].append(unguarded(row.cells[column]))
    return texts


def _find_header(rows: list[Row]) -> int | None:
    for index, row in enumerate(rows):
        if {Field.LOCATION, Field.ROLES} <= set(map(_field_under, row.cells.values())):
            titled = (len(r.cells) <= 2 or mentions(r.cells[min(r.cells)], "titles") for r in rows[:index])
            if index > _MOST_TITLE_ROWS or not all(titled):
                raise UserError(f"{row.where}: the header is below some locations: move it to the top")
            return index
    # "Location" alone, or "Spot, Role 1", is a weaker sign: only rows of one cell may stand above it.
    found = None
    for index, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        fields = [field_headed(row.cells.get(column, "")) for column in range(max(row.cells) + 1)]
        if Field.LOCATION in fields or (fields[1:2] == [Field.ROLES] and all(fields[1:])):
            found = index
        if len(row.cells) > 1:
            break
    return found


def _field_under(heading: str) -> Field | None:
    """Also takes "Role A" and "Roles (comma separated)" for roles, but not "Role notes"."""
    words = set(map(field_headed, re.findall(r"[^\W_]+", heading)))
    about_roles = Field.ROLES in words and Field.NOTES not in words
    return field_headed(heading) or (Field.ROLES if about_roles else None)


def _column_fields(header: Row, width: int) -> list[Field | None]:
    """What each column holds. None stands for a column that could hold anything."""
    headings = [header.cells.get(column, "") for column in range(width)]
    fields = [Field.ROLES if heading.isdigit() else _field_under(heading) for heading in headings]
    if Field.LOCATION not in fields:
        fields[0] = fields[0] or Field.LOCATION
    if fields.count(Field.LOCATION) != 1:
        raise UserError(f'{header.where}: exactly one column must be headed "Location"')
    location = fields.index(Field.LOCATION)
    roles = [column for column, field in enumerate(fields) if field is Field.ROLES]
    for column in [column for column, field in enumerate(fields) if not field]:
        if column < location or (headings[column] and roles and not roles[0] < column < roles[-1]):
            fields[column] = Field.NOTES
        elif not headings[column] and fields[column - 1] in (Field.LOCATION, Field.PICTURE, Field.ROLES):
            fields[column] = Field.ROLES  # one "Roles" often spans several columns
    return fields


def _read_without_header(rows: list[Row], table: list[Row]) -> Reading:
    """Reads as if the first column that holds more than numbers or pictures were headed "Location"."""
    columns = transposed(table)
    emoji = [key for key, column in columns.items() if all(map(EMOJI.fullmatch, column.cells.values()))]
    header: dict[int, str] = {emoji[0]: Field.PICTURE} if len(emoji) == 1 else {}
    worded = (
        key for key in columns if any(cell.strip("0123456789.)#") for cell in columns[key].cells.values())
    )
    first = next((key for key in worded if key not in header), 0)
    figures = {key for key, column in columns.items() if key > first and _holds_figures(column)}
    rows, table = without_columns(rows, figures), without_columns(table, figures)
    if doubt := _doubt_about_layout(table, first):
        raise UserError(f'{table[0].where}: {doubt}: head the locations "Location" and the roles "Roles"')
    titles = 1 if max(rows[0].cells) < first else 0  # it stands in the margin
    reading = _read_table(rows[:titles], Row(0, header | {first: Field.LOCATION}), rows[titles:])
    reading.left_out += [f"column {column + 1}, which holds figures" for column in sorted(figures)]
    if not reading.drop_title([row.number for row in rows[titles:]]):
        where, location = reading.entries[0]
        remedy = 'put a row "Location, Roles" above the first location'
        raise UserError(f"{where}: {quoted(location.name)} could be a title or a location: {remedy}")
    return reading


def _holds_figures(column: Row) -> bool:
    top, *rest = column.cells.values()
    return bool(rest and (_FIGURE.fullmatch(top) or field_headed(top)) and all(map(_FIGURE.fullmatch, rest)))


def _doubt_about_layout(table: list[Row], first: int) -> str | None:
    """Why the first row might be something other than a location and its roles."""
    roles = [table[0].cells.get(column, "") for column in range(first + 1, max(table[0].cells) + 1)]
    numbered = len(roles) > 1 and all(role == f"{roles[0][:-1]}{n}" for n, role in enumerate(roles, 1))
    notes = roles and field_headed(roles[-1]) is Field.NOTES and not mentions(roles[-1], "also_roles")
    if numbered or notes:  # "Rolle 1, Rolle 2", or "Remarks"
        return f"{quoted(roles[-1])} could be a heading or a role"
    # Lists of roles end raggedly, so gaps in the rows but none in the columns hint that they run down.
    filled = [{column - first for column in row.cells if column >= first} for row in table]
    runs_down = len(filled[0]) == len(roles) + 1 > 2 and all(low <= high for high, low in pairwise(filled))
    has_gaps = any(columns and max(columns) >= len(columns) for columns in filled)
    if runs_down and (has_gaps or len(roles) >= max(len(table), MOST_LIKELY_ROLES + 1)):
        return f"{quoted(roles[0])} could be a role, or a location with its roles below it"
    return None
