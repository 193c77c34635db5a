"""Laying out rows of terminal text. Words are only ever rich's `Text`, which is never markup."""

import io
import math
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from gamemaster.screen.labels import printable

_MOST_COLUMNS = 5


def plain(words: str, style: str = "") -> Text:
    return Text.assemble((printable(words), style))


def paged(rows: list[Text], room: int, page: int) -> list[Text]:
    starts = range(0, max(1, len(rows)), room)
    return rows[starts[page % len(starts)] :][:room]


class Rows:
    def __init__(self, width: int) -> None:
        self.width = width
        self._console = Console(
            file=io.StringIO(), width=width, height=1, force_terminal=True, color_system="standard"
        )

    def coded(self, row: Text) -> str:
        with self._console.capture() as captured:
            self._console.print(row, end="", no_wrap=True, overflow="crop")
        return captured.get()

    def centred(self, words: str, style: str = "") -> list[Text]:
        return list(plain(words, style).wrap(self._console, self.width, justify="center", overflow="fold"))

    def block(self, rows: Sequence[Text]) -> list[Text]:
        """Centred as a whole, with a straight left edge."""
        margin = " " * ((self.width - max((row.cell_len for row in rows), default=0)) // 2)
        lines = [line for row in rows for line in row.wrap(self._console, self.width, overflow="fold")]
        return [Text.assemble(margin, line) for line in lines]

    def columns(self, entries: Sequence[Text]) -> list[Text]:
        """As many columns as fit, each as wide as its longest entry."""
        for count in range(_MOST_COLUMNS, 0, -1):
            depth = max(1, math.ceil(len(entries) / count))
            columns = [entries[start : start + depth] for start in range(0, len(entries), depth)]
            widths = [max(entry.cell_len for entry in column) + 2 for column in columns]
            if sum(widths) <= self.width:
                break
        rows = [Text() for _ in entries[:depth]]
        for column, width in zip(columns, widths, strict=True):
            for row, entry in zip(rows, column, strict=False):
                row.append_text(entry).append(" " * (width - entry.cell_len))
        return self.block(rows)
