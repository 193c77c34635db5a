"""Breaking text into lines, and finding the size at which it fits."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from gamemaster.screen.typefaces import BOLD, Typeface, typeface_for

# A line may end after a space, a hyphen or a Chinese character, but not before closing punctuation.
_HAN = "\u2e80-\u9fff\uff00-\uffef"
_WORD = re.compile(rf"[“（]?(?:[{_HAN}][，。、！？：；）”]*|[^ {_HAN}-]+-?|-) *")
_HAN_PHRASE = re.compile(rf"[{_HAN}]+")  # nothing marks where its words end, so it is best left whole
_WIDER_SPACE = "\N{THREE-PER-EM SPACE}"
_THIN_BELOW = 15  # smaller bold letters fill in


@dataclass(frozen=True)
class Lettering:
    typeface: Typeface
    size: int
    smooth: bool  # shades of grey at the edges
    outline: float = 0  # thickens a font that has no bold of its own

    @property
    def line_height(self) -> int:
        return math.ceil(self.size * 1.17)

    @property
    def baseline(self) -> int:
        return round(self.size * 0.93)

    @property
    def legible(self) -> bool:
        return self.size >= self.typeface.smallest

    @lru_cache(maxsize=4096)  # noqa: B019 - a small value, and the cache is bounded
    def width(self, line: str) -> int:
        left, _, right, _ = self._bounds(line)
        return right - left

    @lru_cache(maxsize=128)  # noqa: B019
    def stencil(self, line: str) -> tuple[Image.Image, int]:
        """The line's ink, and how far its top lies below the baseline."""
        left, top, right, bottom = self._bounds(line)
        ink = Image.new(self._mode, (right - left, bottom - top))
        font = self.typeface.at(self.size)
        ImageDraw.Draw(ink).text(
            (-left, -top), self._spaced(line), 255, font, anchor="ls", stroke_width=self.outline
        )
        return ink, top

    def holds(self, pieces: Iterable[str], width: int) -> bool:
        return all(self.width(piece.rstrip()) <= width for piece in pieces)

    def wrap(self, text: str, width: int) -> tuple[str, ...]:
        if self.width(text) <= width:
            return (text,)
        lines = [""]
        for word in _WORD.findall(text):
            for piece in [word] if self.width(word.rstrip()) <= width else word:
                if lines[-1] and self.width((lines[-1] + piece).rstrip()) > width:
                    lines.append("")
                lines[-1] += piece
        return tuple(line.strip() for line in lines)

    def _bounds(self, line: str) -> tuple[int, int, int, int]:
        left, top, right, bottom = self.typeface.at(self.size).getbbox(
            self._spaced(line), self._mode, anchor="ls", stroke_width=self.outline
        )
        return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)

    def _spaced(self, line: str) -> str:
        """With a space of two pixels, words run together."""
        cramped = not self.smooth and self.size < _THIN_BELOW and not self.typeface.lacks(_WIDER_SPACE)
        return line.replace(" ", _WIDER_SPACE) if cramped else line

    @property
    def _mode(self) -> str:
        return "L" if self.smooth else "1"


@lru_cache(maxsize=2048)
def lettering_for(text: str, size: int, *, bold: bool, smooth: bool) -> Lettering:
    typeface = typeface_for(text, bold=bold and (smooth or size >= _THIN_BELOW))
    thickened = bold and smooth and typeface is not BOLD and size >= _THIN_BELOW
    return Lettering(typeface, size, smooth, outline=size / 64 if thickened else 0)


@lru_cache(maxsize=512)
def fit(
    text: str, room: tuple[int, int], largest: int, *, bold: bool, smooth: bool
) -> tuple[Lettering, tuple[str, ...]]:
    """The largest lettering that holds all of the text. A word is split only to keep it legible."""
    width, height = room
    smallest = typeface_for(text).smallest
    size = max(1, min(max(largest, smallest), int(height / 1.17)))
    while True:
        lettering = lettering_for(text, size, bold=bold, smooth=smooth)
        unbroken = _WORD.findall(text) + (_HAN_PHRASE.findall(text) if size > largest // 2 else [])
        if size <= max(smallest, largest // 3) or lettering.holds(unbroken, width):
            lines = lettering.wrap(text, width)
            if len(lines) * lettering.line_height <= height or size == 1:
                return lettering, lines
        size = smaller(size)


def smaller(size: int) -> int:
    """Steps grow with the size, which keeps searches short and the number of loaded fonts low."""
    return size - 1 - size // 16
