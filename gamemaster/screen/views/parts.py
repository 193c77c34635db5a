"""Pieces that several views share."""

from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink


def beside_spy(canvas: Canvas, box: Box, ink: Ink = Ink.GOLD) -> Box:
    """Draws the spy, and returns the room left for words."""
    if box.width >= 2 * box.height:
        figure, words = box.split_across(box.width // 3)
        words = words.centred(words.width, min(words.height, canvas.scaled(100)))
    else:
        figure, words = box.centred(box.width, min(box.height, box.width * 5 // 4)).rows(4, 5)
    canvas.symbol(symbols.spy, figure.inset(canvas.scaled(4), canvas.scaled(4)), ink)
    return words


def side_panel(canvas: Canvas, box: Box) -> tuple[Box, Box]:
    """Draws a panel on the right of a wide screen. Returns the room beside it, and the room on it."""
    beside, panel = box.split_across(box.width * 2 // 5)
    canvas.fill(panel, Ink.SLATE, radius=canvas.scaled(5))
    return beside.split_across(-canvas.scaled(10))[0], panel.inset(canvas.scaled(7), canvas.scaled(5))
