"""The QR code and address for phones, beside the words of the view that they stand in for."""

import numpy as np
from PIL import Image

from gamemaster.dialogue.scene import Scene
from gamemaster.screen import invitation
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.views.frame import frame, last_line
from gamemaster.screen.views.parts import announce


def address(canvas: Canvas, scene: Scene) -> None:
    label, words = invitation.heading(scene, canvas.labels)
    if not canvas.tiny:
        box, foot = frame(canvas, scene).split_down(-canvas.scaled(16 if canvas.wide else 26))
        canvas.write(scene.address, foot, canvas.scaled(12), Ink.GREY)
        announce(canvas, _beside_code(canvas, box, scene.address), label, words)
        return
    box = _beside_code(canvas, canvas.box, scene.address)
    if scene.page % 2:
        canvas.write(scene.address.removeprefix("http://"), box, 0)
    else:
        announce(canvas, last_line(canvas, scene.hint, box, scene.page), label, words)


def _beside_code(canvas: Canvas, box: Box, text: str) -> Box:
    """Draws the code with a whole number of pixels to a module. Returns the room that is left."""
    across = box.width >= box.height
    side = min(*box.size, max(box.size) * (10 if canvas.tiny else 11) // 20)
    place, rest = box.split_across(side) if across else box.split_down(side)
    modules = np.array(invitation.qr_code(text, border=1 if canvas.tiny else 2))
    zoom = max(1, side // len(modules))
    stencil = Image.fromarray(modules.repeat(zoom, axis=0).repeat(zoom, axis=1))
    canvas.stamp(stencil, place.centred(*stencil.size), Ink.CREAM)
    return rest.inset(canvas.scaled(1 if canvas.tiny else 4))
