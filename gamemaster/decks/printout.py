"""Lays out the locations on one page for the middle of the table, as plain text or as HTML."""

from collections.abc import Sequence
from html import escape
from math import ceil, sqrt
from pathlib import Path
from string import Template

from rich.cells import cell_len

from gamemaster.game.pieces import Location
from gamemaster.languages import Language
from gamemaster.screen.labels import without_picture

MOST_ON_A_PAGE = 100
_TEXT_COLUMNS = 80
_GRID_WIDTH, _GRID_HEIGHT = 180, 234  # in millimetres, below the heading
_LETTER_WIDTH = 0.68  # of a bold letter, in ems, on the generous side


def as_plain_text(locations: Sequence[Location], note: str, language: Language) -> str:
    gap = "   " if any(one.picture for one in locations) else ""
    cells = [(f"{one.picture} " if one.picture else gap) + _name(one) for one in locations]
    width = max(map(cell_len, cells)) + 3
    rows = ceil(len(cells) / (2 if 2 * width <= _TEXT_COLUMNS else 1))
    padded = [cell + " " * (width - cell_len(cell)) for cell in cells]
    lines = ["".join(padded[row::rows]).rstrip() for row in range(rows)]
    return "\n".join([language.data("decks")["printout"]["title"], note, "", *lines, ""])


def as_html(locations: Sequence[Location], note: str, language: Language) -> str:
    columns = ceil(sqrt(len(locations) * _GRID_WIDTH / _GRID_HEIGHT))
    rows = ceil(len(locations) / columns)
    width, height = _GRID_WIDTH / columns, min(_GRID_HEIGHT / rows, 1.2 * _GRID_WIDTH / columns)
    return Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8")).substitute(
        language=language.code,
        title=escape(language.data("decks")["printout"]["title"]),
        note=escape(note),
        rows=rows,
        columns=columns,
        width=f"{width:.2f}",
        height=f"{height:.2f}",
        tiles="\n".join(_tile(one, width - 4, height) for one in locations),
    )


def _tile(location: Location, width: float, height: float) -> str:
    """A long name is set smaller, so that its longest word fits the width and all of it fits the tile."""
    name, room = _name(location), height * (0.4 if location.picture else 0.8)
    longest_word = min(max(map(cell_len, name.split())), 16)  # a longer one is broken
    size = min(width / 7, width / (_LETTER_WIDTH * longest_word), sqrt(width * room / cell_len(name)))
    picture = f'<i aria-hidden="true">{escape(location.picture)}</i>' if location.picture else ""
    return f'<li>{picture}<b style="font-size: {size:.1f}mm">{escape(name)}</b></li>'


def _name(location: Location) -> str:
    return without_picture(location.name, location.picture)
