"""A picture being drawn. Text goes into a box and never leaves it."""

from dataclasses import dataclass
from enum import Enum

from PIL import Image, ImageDraw

from gamemaster.screen import emoji, symbols
from gamemaster.screen.box import Box
from gamemaster.screen.labels import Labels, printable
from gamemaster.screen.lettering import Lettering, fit, lettering_for
from gamemaster.screen.typefaces import typeface_for

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Ink(Enum):
    NIGHT = (13, 17, 30)
    SLATE = (30, 38, 62)
    GREY = (146, 158, 186)
    CREAM = (246, 240, 226)
    GOLD = (255, 194, 71)
    RED = (255, 99, 88)
    GREEN = (88, 214, 150)


@dataclass(frozen=True, repr=False)  # it may be a card's text
class Writing:
    """What was written where, so that a layout can be checked."""

    text: str
    lines: tuple[str, ...]
    boxes: tuple[Box, ...]
    lettering: Lettering


class Canvas:
    def __init__(self, size: tuple[int, int], labels: Labels, *, colour: bool) -> None:
        self.labels = labels
        self.colour = colour
        self.box = Box(0, 0, *size)
        self.tiny = min(size) < 160  # no room for margins or decoration
        self.wide = size[0] >= 600 and size[0] >= 1.25 * size[1]  # room for two things side by side
        self.shows_pictures = colour and not self.tiny and emoji.installed()
        self.image = Image.new("RGB" if colour else "1", size, self._paint(Ink.NIGHT))
        self.writings: list[Writing] = []

    def scaled(self, length: float) -> int:
        """Lengths and text sizes are given as on a panel 240 pixels high."""
        return round(length * max(0.55, min(self.box.size) / 240))

    def fill(self, box: Box, ink: Ink, radius: int = 0) -> None:
        corners = (box.left, box.top, box.right - 1, box.bottom - 1)
        ImageDraw.Draw(self.image).rounded_rectangle(corners, radius, fill=self._paint(ink))

    def stamp(self, stencil: Image.Image, box: Box, ink: Ink) -> None:
        self.image.paste(self._paint(ink), (box.left, box.top), stencil)

    def symbol(self, symbol: symbols.Symbol, box: Box, ink: Ink) -> None:
        side = max(1, min(box.size))
        self.stamp(symbols.stencil(symbol, side, smooth=self.colour), box.centred(side, side), ink)

    def picture(self, picture: str, box: Box) -> None:
        if drawn := emoji.drawn(picture, min(box.size)):
            place = box.centred(*drawn.size)
            self.image.paste(drawn, (place.left, place.top), drawn)

    def tile(self, picture: str, box: Box) -> None:
        """A picture that gives off the same light as any other."""
        side = min(box.size)
        place, corners = box.centred(side, side), Image.new("L", (side, side))
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, side - 1, side - 1), side // 8, fill=255)
        self.image.paste(emoji.tile(picture, side), (place.left, place.top), corners)

    def lettering(self, text: str, size: int, *, bold: bool = False) -> Lettering:
        """At this size, or the smallest at which the text can be read."""
        text = printable(text)
        return lettering_for(text, max(size, typeface_for(text).smallest), bold=bold, smooth=self.colour)

    def height_of(self, text: str, width: int, size: int, *, bold: bool = False) -> int:
        lettering = self.lettering(text, size, bold=bold)
        return len(lettering.wrap(printable(text), width)) * lettering.line_height if text else 0

    def write(
        self,
        text: str,
        box: Box,
        size: int,
        ink: Ink = Ink.CREAM,
        *,
        bold: bool = False,
        align: float = CENTRE,
    ) -> tuple[Box, ...]:
        """Wraps and shrinks the text until it fits. Returns where each line's ink lies."""
        if not (text := printable(text)):
            return ()
        lettering, lines = fit(text, box.size, size, bold=bold, smooth=self.colour)
        return self._write_lines(text, lines, lettering, box, ink, align)

    def write_page(self, text: str, box: Box, size: int, ink: Ink, page: int) -> None:
        """For text of any length: it keeps its size, and shows as many lines as fit."""
        lettering = self.lettering(text, size)
        lines = lettering.wrap(printable(text), box.width)
        at_once = max(1, box.height // lettering.line_height)
        starts = range(0, len(lines), at_once)
        shown = lines[starts[page % len(starts)] :][:at_once]
        self._write_lines(" ".join(shown), shown, lettering, box, ink, CENTRE)

    def write_figures(self, figures: str, box: Box, ink: Ink) -> None:
        """As large as the box allows: figures need no room for accents or tails."""
        sample = self.lettering(figures, 100, bold=True).width(
            "".join(c if c == ":" else "0" for c in figures)
        )
        size = int(min(box.height / 0.76, 97 * box.width / sample))
        lettering = self.lettering(figures, size, bold=True)
        baseline = box.top + round((box.height + 0.71 * lettering.size) / 2)
        inked = self._stamp_line(figures, lettering, box, baseline, ink, CENTRE)
        self.writings.append(Writing(figures, (figures,), (inked,), lettering))

    def _write_lines(
        self, text: str, lines: tuple[str, ...], lettering: Lettering, box: Box, ink: Ink, align: float
    ) -> tuple[Box, ...]:
        height = len(lines) * lettering.line_height
        top = box.top + (box.height - height) // 2
        baselines = range(top + lettering.baseline, top + height + 1, lettering.line_height)
        boxes: list[Box] = []
        for line, baseline in zip(lines, baselines, strict=True):
            # An entry of a list hangs, so that its second line is not taken for the next entry.
            hang = min(lettering.size, box.width - lettering.width(line)) if boxes and align == LEFT else 0
            boxes.append(self._stamp_line(line, lettering, box.split_across(hang)[1], baseline, ink, align))
        self.writings.append(Writing(text, lines, tuple(boxes), lettering))
        return tuple(boxes)

    def _stamp_line(
        self, line: str, lettering: Lettering, box: Box, baseline: int, ink: Ink, align: float
    ) -> Box:
        stencil, drop = lettering.stencil(line)
        inked = Box(box.left + int((box.width - stencil.width) * align), baseline + drop, *stencil.size)
        self.stamp(stencil, inked, ink)
        return inked

    def _paint(self, ink: Ink) -> tuple[int, int, int] | int:
        if self.colour:
            return ink.value
        return 0 if ink in (Ink.NIGHT, Ink.SLATE) else 255
