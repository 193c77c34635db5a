"""The views that are lists: votes, ballots, seats and locations."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamemaster.dialogue.scene import Ballots, Scene, Seats, Votes
from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import LEFT, RIGHT, Canvas, Ink
from gamemaster.screen.columns import Spacing, arrange
from gamemaster.screen.labels import pictured
from gamemaster.screen.views.parts import beside_spy, side_panel

_GUTTER = 0.67  # of the text size
_SCORE_GUTTER = 1.6  # or a score would seem to belong to the name in the next column


@dataclass(frozen=True)
class Row:
    text: str
    ink: Ink = Ink.CREAM
    mark: symbols.Symbol | None = None
    picture: str = ""
    gain: str = ""
    total: str = ""
    struck: bool = False


class Listing:
    """Rows under a heading, on as many pages as they need."""

    def __init__(
        self, canvas: Canvas, box: Box, heading: str, rows: Sequence[Row], largest: int = 22
    ) -> None:
        self._canvas, self._heading, self._rows = canvas, heading, rows
        self._head, body = box.split_down(self._heading_height(box))
        # Widths of the mark, the gain and the total, as multiples of the text size.
        self._margins = (
            1.1 * any(row.mark for row in rows) + 1.3 * any(row.picture for row in rows),
            0.5 * max((len(row.gain) for row in rows), default=0),
            0.6 * max((len(row.total) + 0.5 for row in rows if row.total), default=0),
        )
        sizes = (0 if canvas.tiny else canvas.scaled(8 if canvas.wide else 14), canvas.scaled(largest))
        texts = tuple(row.text for row in rows)
        spacing = Spacing(sum(self._margins), _SCORE_GUTTER if any(row.total for row in rows) else _GUTTER)
        self._columns = arrange(texts, body, sizes, spacing, canvas.colour)
        narrowed, self._track = body.split_across(-canvas.scaled(9))
        if len(self._columns.pages) > 1:
            self._columns = arrange(texts, narrowed, sizes, spacing, canvas.colour)
        self.pages = len(self._columns.pages)

    def page_of(self, row: int) -> int:
        return next(number for number, page in enumerate(self._columns.pages) if row in page)

    def draw(self, page: int) -> None:
        page %= self.pages
        canvas = self._canvas
        if self._heading:
            canvas.write(
                self._heading, self._head, self._head.height * 3 // 4, Ink.GOLD, bold=True, align=LEFT
            )
        for row, box in self._columns.pages[page].items():
            self._draw_row(self._rows[row], box)
        if self.pages > 1:
            self._draw_scroll_bar(page)

    def _heading_height(self, box: Box) -> int:
        canvas = self._canvas
        if not canvas.tiny:
            return canvas.scaled(24 if canvas.wide else 30) if self._heading else 0
        return min(canvas.height_of(self._heading, box.width, 0) + 2, box.height // 2)

    def _draw_row(self, row: Row, box: Box) -> None:
        canvas, size = self._canvas, self._columns.size
        mark_width, gain_width, total_width = (int(margin * size) for margin in self._margins)
        mark, box = box.split_across(mark_width)
        box, gain = box.split_across(box.width - gain_width)
        box, total = box.split_across(box.width - total_width)
        if row.picture:
            canvas.picture(row.picture, mark.split_across(size * 11 // 10)[0])
        if row.mark:
            canvas.symbol(row.mark, mark.split_across(size * 4 // 5)[0], row.ink)
        used = canvas.write(row.text, box, size, row.ink, align=LEFT)
        canvas.write(row.gain, gain, size, Ink.GREEN, align=RIGHT)
        canvas.write(row.total, total, size, row.ink, bold=True, align=RIGHT)
        if row.total and mark.left > self._head.left:  # a rule between columns of scores
            canvas.fill(Box(mark.left - int(size * _SCORE_GUTTER / 2), mark.top, 1, mark.height), Ink.GREY)
        if row.struck:
            for line in used:
                canvas.fill(line.centred(max(1, line.width), max(1, size // 12)), row.ink)

    def _draw_scroll_bar(self, page: int) -> None:
        _, track = self._track.split_across(-self._canvas.scaled(2.5))
        top, height = track.height * page // self.pages, max(1, track.height // self.pages)
        self._canvas.fill(track, Ink.SLATE)
        self._canvas.fill(Box(track.left, track.top + top, track.width, height), Ink.GOLD)


def votes(canvas: Canvas, box: Box, scene: Scene, view: Votes) -> None:
    cast = {True: (Ink.GREEN, symbols.tick), False: (Ink.RED, symbols.cross)}
    rows = [None if vote is None else Row(voter, *cast[vote]) for voter, vote in view.votes]
    heading = scene.title or canvas.labels("vote", player=view.suspect)
    _poll(canvas, box, scene, heading, [voter for voter, _ in view.votes], rows)


def ballots(canvas: Canvas, box: Box, scene: Scene, view: Ballots) -> None:
    texts = canvas.labels.ballots(view)
    rows = [
        Row(text, mark=symbols.tick) if suspect else None
        for text, (_, suspect) in zip(texts, view.ballots, strict=True)
    ]
    _poll(canvas, box, scene, scene.title or canvas.labels("ballots"), texts, rows)


def seats(canvas: Canvas, box: Box, scene: Scene, view: Seats) -> None:
    """It opens at the newest name, which its owner wants to check."""
    rows = [Row(player, mark=symbols.dot) for player in view.players]
    listing = _players(canvas, box, scene.title or canvas.labels("players"), rows)
    listing.draw(listing.page_of(len(rows) - 1) + scene.page)


def locations(canvas: Canvas, box: Box, scene: Scene, heading: str) -> None:
    rows = []
    for location in scene.locations:
        (picture, name), played = pictured(scene, location), location in scene.played
        ink = Ink.GREY if played else Ink.CREAM
        rows.append(Row(name, ink, picture=picture if canvas.shows_pictures else "", struck=played))
    Listing(canvas, box, "" if canvas.tiny else heading, rows, largest=16).draw(scene.page)


def _players(canvas: Canvas, box: Box, heading: str, rows: list[Row]) -> Listing:
    if not canvas.wide:
        return Listing(canvas, box, heading, rows)
    beside, panel = side_panel(canvas, box)
    canvas.write(heading, beside_spy(canvas, beside), canvas.scaled(32), bold=True)
    return Listing(canvas, panel.inset(canvas.scaled(5)), "", rows)


def _poll(
    canvas: Canvas, box: Box, scene: Scene, heading: str, voters: list[str], cast: list[Row | None]
) -> None:
    """While the poll is open, the page stays with the player who is being asked."""
    asked = cast.index(None) if None in cast else None
    rows = [row or Row(voter, Ink.GREY, symbols.dot) for voter, row in zip(voters, cast, strict=True)]
    if asked is not None:
        rows[asked] = Row(voters[asked], Ink.GOLD, symbols.pointer)
    listing = _players(canvas, box, heading, rows)
    listing.draw(scene.page if asked is None else listing.page_of(asked))
