"""The views that are read from across the table: the cover, the clock and a question."""

from dataclasses import replace

from gamemaster.dialogue.scene import Cover, LocationList, Scene, Turn
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import LAST_MINUTE, clock_face
from gamemaster.screen.views.lists import locations
from gamemaster.screen.views.parts import announce, beside_spy, side_panel


def cover(canvas: Canvas, box: Box, view: Cover) -> None:
    if view.player is None:
        canvas.write(canvas.labels("hidden"), beside_spy(canvas, box, Ink.GREY), canvas.scaled(26), Ink.GREY)
        return
    short = canvas.lettering(view.player, 0).width(view.player) < box.width // 2
    words = beside_spy(canvas, box) if short or not canvas.tiny else box
    announce(canvas, words, canvas.labels("pass_to"), view.player)


def clock_or_list(canvas: Canvas, scene: Scene) -> Scene:
    """With no room for both, they take turns unasked: asking for the list would mark the spy."""
    if canvas.wide or not (isinstance(scene.view, Turn) and scene.locations):
        return scene
    page, lists_turn = divmod(scene.page, 2)
    if not lists_turn:
        return replace(scene, page=page)
    title = canvas.labels("asks", player=scene.view.player)
    return replace(scene, view=LocationList(), title=title, hint="", page=page)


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
    beside, panel = side_panel(canvas, box, share=0.64 if scene.pictures else 0.6)
    locations(canvas, panel, scene, heading="")
    return beside
