"""Pieces that several views share."""

from collections.abc import Sequence

from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import Fact


def beside_spy(canvas: Canvas, box: Box, ink: Ink = Ink.GOLD) -> Box:
    """Draws the spy, and returns the room left for words."""
    if box.width >= 2 * box.height:
        box = box.centred(min(box.width, canvas.scaled(310)), box.height)
        figure, words = box.split_across(box.width // 3)
        words = words.centred(words.width, min(words.height, canvas.scaled(100)))
    else:
        height = min(box.height, box.width * 5 // 4, canvas.scaled(176))
        figure, _, words = box.centred(box.width, height).rows(9, 1, 10)
    canvas.symbol(symbols.spy, figure.inset(canvas.scaled(4), canvas.scaled(4)), ink)
    return words


def announce(canvas: Canvas, box: Box, label: str, words: str) -> None:
    """A name or a question in large letters, close under its label."""
    size = canvas.scaled(18)
    box = box.centred(box.width, min(box.height, canvas.scaled(100)))
    above, below = box.split_down(canvas.height_of(label, box.width, size))
    canvas.write(label, above, size, Ink.GREY)
    canvas.write(words, below, canvas.scaled(52 if label else 32), bold=True)


def labelled(
    canvas: Canvas, box: Box, facts: Sequence[Fact], sizes: tuple[float, float], inks: tuple[Ink, Ink]
) -> None:
    """Two values, each close under its label. Where the labels stand does not depend on the words."""
    label_ink, value_ink = inks
    box = box.centred(box.width, min(box.height - canvas.scaled(10), canvas.scaled(146)))
    upper, _, lower = box.rows(10, 1.5, 8.5)
    for (label, value), place, size in zip(facts, (upper, lower), sizes, strict=True):
        above, below = place.split_down(canvas.scaled(15))
        canvas.write(label.upper(), above, canvas.scaled(12), label_ink)
        canvas.write(value, below, canvas.scaled(size), value_ink, bold=True)


def side_panel(canvas: Canvas, box: Box, share: float = 0.6) -> tuple[Box, Box]:
    """Draws a panel on the right of a wide screen. Returns the room beside it, and the room on it."""
    beside, panel = box.split_across(-round(box.width * share))
    canvas.fill(panel, Ink.SLATE, radius=canvas.scaled(5))
    return beside.split_across(-canvas.scaled(10))[0], panel.inset(canvas.scaled(7), canvas.scaled(5))
