"""The few pictures that are not letters, each drawn on a square of 100."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw

_FINE = 6  # drawn this much larger and then reduced, for smooth edges


class _Pen:
    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)

    def shape(self, *points: float, ink: int = 255) -> None:
        self._draw.polygon([each * _FINE for each in points], fill=ink)

    def oval(self, *corners: float, ink: int = 255) -> None:
        self._draw.ellipse([each * _FINE for each in corners], fill=ink)

    def stroke(self, *points: float, width: int = 16) -> None:
        self._draw.line([each * _FINE for each in points], fill=255, width=width * _FINE, joint="curve")


Symbol = Callable[[_Pen], None]


def spy(pen: _Pen) -> None:
    pen.oval(19, 42, 47, 68)
    pen.oval(53, 42, 81, 68)
    pen.stroke(42, 55, 58, 55, width=4)
    pen.shape(0, 0, 100, 0, 100, 51, 0, 51, ink=0)
    pen.oval(3, 33, 97, 47)
    pen.shape(23, 38, 29, 8, 33, 4, 39, 4, 50, 9, 61, 4, 67, 4, 71, 8, 77, 38)
    pen.shape(20, 27, 80, 27, 80, 33, 20, 33, ink=0)
    pen.shape(6, 68, 36, 76, 48, 98, 16, 98, 22, 86)
    pen.shape(94, 68, 64, 76, 52, 98, 84, 98, 78, 86)


def tick(pen: _Pen) -> None:
    pen.stroke(10, 52, 38, 80, 90, 18)


def cross(pen: _Pen) -> None:
    pen.stroke(16, 16, 84, 84)
    pen.stroke(16, 84, 84, 16)


def pointer(pen: _Pen) -> None:
    pen.shape(20, 10, 88, 50, 20, 90)


def dot(pen: _Pen) -> None:
    pen.oval(34, 34, 66, 66)


def pause(pen: _Pen) -> None:
    pen.stroke(32, 12, 32, 88, width=22)
    pen.stroke(68, 12, 68, 88, width=22)


def crown(pen: _Pen) -> None:
    pen.shape(12, 84, 2, 22, 30, 48, 50, 10, 70, 48, 98, 22, 88, 84)


@lru_cache(maxsize=64)
def stencil(symbol: Symbol, side: int, *, smooth: bool) -> Image.Image:
    fine = Image.new("L", (100 * _FINE, 100 * _FINE))
    symbol(_Pen(fine))
    ink = fine.resize((side, side), Image.Resampling.BOX)
    return ink if smooth else ink.convert("1", dither=Image.Dither.NONE)
