"""What surrounds every view: the round and the clock above, the hint and the caption below."""

from gamemaster.dialogue.scene import LocationList, Scene, Turn
from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import LEFT, RIGHT, Canvas, Ink
from gamemaster.screen.labels import clock_face


def frame(canvas: Canvas, scene: Scene) -> Box:
    """Returns the room that is left for the view."""
    if canvas.tiny:
        # The clock and the list need the whole of a tiny panel more than they need a hint.
        hint = "" if isinstance(scene.view, Turn | LocationList) else scene.hint
        if scene.practice and isinstance(scene.view, Turn):
            hint = canvas.labels("practice")
        return last_line(canvas, scene.caption if scene.unspoken else hint, canvas.box, scene.page)
    top, rest = canvas.box.split_down(canvas.scaled(20 if canvas.wide else 26))
    _header(canvas, scene, top)
    rest = _hint(canvas, scene, rest).inset(canvas.scaled(10), canvas.scaled(5))
    return _caption(canvas, scene, rest)


def last_line(canvas: Canvas, text: str, box: Box, page: int) -> Box:
    """At the foot of a tiny panel. Returns the room above it."""
    if not text:
        return box
    line = canvas.lettering(text, 0).line_height
    room = line * max(2, box.height * 2 // 5 // line)
    rest, foot = box.split_down(-min(room, canvas.height_of(text, box.width, 0)))
    canvas.write_page(text, foot, 0, Ink.GOLD, page)
    return rest


def _caption(canvas: Canvas, scene: Scene, box: Box) -> Box:
    if not (canvas.wide or scene.unspoken):
        return box
    size = canvas.scaled(9 if canvas.wide else 13)
    # The same room for every caption, so that the view above does not jump.
    rest, foot = box.split_down(-2 * canvas.lettering(scene.caption, size).line_height)
    rest, gap = rest.split_down(-canvas.scaled(3 if canvas.wide else 5))
    if not canvas.wide:
        canvas.fill(gap.centred(gap.width, canvas.scaled(1)), Ink.SLATE)
    canvas.write_page(scene.caption, foot, size, Ink.CREAM if scene.unspoken else Ink.GREY, scene.page)
    return rest


def _header(canvas: Canvas, scene: Scene, box: Box) -> None:
    canvas.fill(box, Ink.SLATE)
    badge, words = box.inset(canvas.scaled(10)).split_across(box.height * 2 // 3)
    canvas.symbol(symbols.spy, badge, Ink.GOLD)
    words, clock = words.split_across(-box.height * 5 // 2)
    title = canvas.labels.round(scene) or canvas.labels("game")
    canvas.write(title, words.inset(box.height // 4), box.height * 11 // 20, Ink.GREY, bold=True, align=LEFT)
    if scene.clock is not None and not isinstance(scene.view, Turn):
        used, *_ = canvas.write(clock_face(scene.clock), clock, box.height * 3 // 4, bold=True, align=RIGHT)
        if not scene.running:
            side = box.height // 2
            canvas.symbol(symbols.pause, Box(used.left - side * 5 // 4, box.top, side, box.height), Ink.GREY)


def _hint(canvas: Canvas, scene: Scene, box: Box) -> Box:
    if not scene.hint:
        return box
    rest, foot = box.split_down(-canvas.scaled(22 if canvas.wide else 32))
    canvas.fill(foot, Ink.SLATE)
    size = canvas.scaled(12 if canvas.wide else 16)
    canvas.write(scene.hint, foot.inset(canvas.scaled(6)), size, Ink.GOLD, bold=True)
    return rest
