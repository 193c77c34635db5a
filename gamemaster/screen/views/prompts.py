"""The views that are read from across the table: the cover, the clock and a question."""

from gamemaster.dialogue.scene import Cover, Scene, Turn
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import LAST_MINUTE, clock_face
from gamemaster.screen.views.lists import locations
from gamemaster.screen.views.parts import beside_spy, side_panel


def cover(canvas: Canvas, box: Box, view: Cover) -> None:
    if view.player is None:
        canvas.write(canvas.labels("hidden"), beside_spy(canvas, box, Ink.GREY), canvas.scaled(26), Ink.GREY)
        return
    label = canvas.labels("pass_to")
    short = canvas.lettering(view.player, 0).width(view.player) < box.width // 2
    words = beside_spy(canvas, box) if short or not canvas.tiny else box
    size = canvas.scaled(18)
    above, below = words.split_down(canvas.height_of(label, words.width, size))
    canvas.write(label, above, size, Ink.GREY)
    canvas.write(view.player, below, canvas.scaled(52), bold=True)


def turn(canvas: Canvas, box: Box, scene: Scene, view: Turn) -> None:
    box = _beside_locations(canvas, box, scene)
    asks = canvas.labels("asks", player=view.player)
    barred = canvas.labels("barred", player=view.barred) if view.barred else ""
    if canvas.tiny:
        heights = [canvas.height_of(asks, box.width, 12), canvas.height_of(barred, box.width, 0)]
        if sum(heights) > box.height // 2:  # long names take turns, and leave the clock its size
            asks, barred = barred if barred and scene.page % 2 else asks, ""
            heights = [min(canvas.height_of(asks, box.width, 0), box.height * 3 // 5), 0]
        clock, first, second = box.rows(box.height - sum(heights), *heights)
    else:
        clock, first, second = box.centred(box.width, min(box.height, box.width)).rows(6, 2.5, 1.5)
    if scene.clock is not None:
        ink = Ink.RED if scene.clock <= LAST_MINUTE else Ink.CREAM
        canvas.write_figures(clock_face(scene.clock), clock.inset(0, canvas.scaled(2)), ink)
    canvas.write(asks, first, canvas.scaled(28), Ink.GOLD, bold=True)
    canvas.write(barred, second, canvas.scaled(16), Ink.GREY)


def notice(canvas: Canvas, box: Box, scene: Scene) -> None:
    title = scene.title or canvas.labels("game")
    if scene.clock is not None and canvas.tiny:
        clock, box = box.rows(1, 2)
        canvas.write_figures(clock_face(scene.clock), clock.inset(0, 1), Ink.GREY)
    elif not (canvas.tiny and scene.title):
        box = beside_spy(canvas, _beside_locations(canvas, box, scene))
    canvas.write(title, box, canvas.scaled(32), bold=True)


def _beside_locations(canvas: Canvas, box: Box, scene: Scene) -> Box:
    """A wide screen keeps the list in sight all round, so that looking at it marks nobody as the spy."""
    if not (canvas.wide and scene.locations and scene.clock is not None):
        return box
    beside, panel = side_panel(canvas, box)
    locations(canvas, panel, scene, heading="")
    return beside
