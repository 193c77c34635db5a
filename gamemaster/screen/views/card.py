"""A player's card. Every card gives off the same light, so the glow on a face gives nothing away.

The words are in one ink, and every picture's tile has the same mean colour. The stripes down each side
grow by as much ink as the words leave unused.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import card_picture
from gamemaster.screen.views.frame import last_line
from gamemaster.screen.views.parts import labelled

_BAND = 0.07  # of the width, on each side
_INKED = 0.155  # of the whole picture
_INK = Ink.GOLD
# Heavy lettering alone could outshine another card. First its size gives way, and then its room.
_SHRINKING = ((1.0, 1.0), (0.85, 1.0), (0.7, 1.0), (0.55, 1.0), (0.4, 1.0), (0, 1.0), (0, 0.8), (0, 0.6))


def card(canvas: Canvas, scene: Scene, view: Card) -> None:
    band = round(canvas.box.width * _BAND)
    inside = canvas.box.inset(band + canvas.scaled(2 if canvas.tiny else 8))
    picture = card_picture(scene, view) if canvas.shows_pictures else ""
    for scale, room in _SHRINKING:
        canvas.fill(canvas.box, Ink.NIGHT)
        canvas.writings.clear()
        box = inside.centred(inside.width, int(inside.height * room))
        if canvas.tiny:
            _tiny_words(canvas, scene, view, box, scale)
        else:
            tile, facts = _divide(_heading_and_hint(canvas, scene, view, box), pictured=bool(picture))
            labelled(canvas, facts, canvas.labels.card(scene, view), (44 * scale, 28 * scale), (_INK, _INK))
        if (spare := _INKED - _inked(canvas)) >= 0:
            break
    _stripes(canvas, band, max(0, round(spare * canvas.box.width * canvas.box.height)))
    if picture:
        canvas.tile(picture, tile)


def _heading_and_hint(canvas: Canvas, scene: Scene, view: Card, box: Box) -> Box:
    """Returns the room between them."""
    head, rest = box.inset(0, canvas.scaled(4)).split_down(canvas.scaled(32))
    rest, foot = rest.split_down(-canvas.scaled(28))
    canvas.write(view.player, head, canvas.scaled(20), _INK, bold=True)
    canvas.write(scene.hint, foot, canvas.scaled(14), _INK)
    for edge in (head.bottom, foot.top):
        canvas.fill(Box(box.left, edge, box.width, canvas.scaled(1)), _INK)
    return rest


def _divide(box: Box, *, pictured: bool) -> tuple[Box, Box]:
    """The room for the picture, and for the two facts."""
    if not pictured:
        return box, box
    if box.width < box.height:
        tile, facts = box.split_down(box.height * 2 // 5)
        return tile.inset(0, tile.height // 10), facts
    tile, facts = box.split_across(min(box.width * 2 // 5, box.height * 9 // 10))
    return tile.split_across(tile.width * 14 // 15)[0], facts


def _tiny_words(canvas: Canvas, scene: Scene, view: Card, box: Box, scale: float) -> None:
    """The cover has just named the player, so the room goes to the card's two facts."""
    (_, place), (_, part) = canvas.labels.card(scene, view)
    rest = last_line(canvas, scene.hint, box, scene.page)
    upper, lower = rest.rows(*(canvas.height_of(text, rest.width, 0) + 12 for text in (place, part)))
    canvas.write(place, upper, canvas.scaled(40 * scale), _INK, bold=True)
    canvas.write(part, lower, canvas.scaled(25 * scale), _INK)


def _inked(canvas: Canvas) -> float:
    dark, light = (Ink.NIGHT.value[0], _INK.value[0]) if canvas.colour else (0, 255)
    reds = canvas.image.histogram()[:256]
    return (float(np.average(range(256), weights=reds)) - dark) / (light - dark)


def _stripes(canvas: Canvas, band: int, pixels: int) -> None:
    left = Image.fromarray(_stripe_order(band, canvas.box.height) < pixels // 2)
    canvas.stamp(left, canvas.box, _INK)
    canvas.stamp(left.transpose(Image.Transpose.FLIP_LEFT_RIGHT), canvas.box.split_across(-band)[1], _INK)


@lru_cache(maxsize=4)
def _stripe_order(width: int, height: int) -> NDArray[np.intp]:
    """The order in which a band's pixels are inked, so that its slanting stripes thicken evenly."""
    down, across = np.indices((height, width))
    phase = ((down + across) % max(4, width * 3 // 2)).ravel()
    return phase.argsort(kind="stable").argsort().reshape(height, width)
