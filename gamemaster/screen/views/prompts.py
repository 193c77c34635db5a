"""The views that are read from across the table: the cover, the clock and a question."""

from gamemaster.dialogue.scene import Cover, Scene, Turn
from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import LAST_MINUTE, clock_face
from gamemaster.screen.views.lists import locations


def cover(canvas: Canvas, box: Box, view: Cover) -> None:
    if view.player is None:
        canvas.write(canvas.labels("hidden"), _beside_spy(canvas, box, Ink.GREY), canvas.scaled(26), Ink.GREY)
        return
    label = canvas.labels("pass_to")
    short = canvas.lettering(view.player, 0).width(view.player) < box.width // 2
    words = _beside_spy(canvas, box, Ink.GOLD) if short or not canvas.tiny else box
    size = canvas.scaled(18)
    above, below = words.split_down(canvas.height_of(label, words.width, size))
    canvas.write(label, above, size, Ink.GREY)
    canvas.write(view.player, below, canvas.scaled(52), bold=True)


def turn(canvas: Canvas, box: Box, scene: Scene, view: Turn) -> None:
    box = _beside_locations(canvas, box, scene)
    asks = canvas.labels("asks", player=view.player)
    barred = canvas.labels("barred", player=view.barred) if view.barred else ""
    if canvas.tiny:
        heights = [canvas.height_of(text, box.width, size) for text, size in ((asks, 12), (barred, 0))]
        if sum(heights) > box.height // 2:
            heights[0] = canvas.height_of(asks, box.width, 0)
        clock, first, second = box.rows(max(box.height // 4, box.height - sum(heights)), *heights)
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
        box = _beside_spy(canvas, _beside_locations(canvas, box, scene), Ink.GOLD)
    canvas.write(title, box, canvas.scaled(32), bold=True)


def _beside_spy(canvas: Canvas, box: Box, ink: Ink) -> Box:
    """Draws the spy, and returns the room left for words."""
    if box.width > 2 * box.height:
        figure, words = box.split_across(box.width // 3)
        words = words.centred(words.width, min(words.height, canvas.scaled(100)))
    else:
        figure, words = box.centred(box.width, min(box.height, box.width * 5 // 4)).rows(4, 5)
    canvas.symbol(symbols.spy, figure.inset(canvas.scaled(4), canvas.scaled(4)), ink)
    return words


def _beside_locations(canvas: Canvas, box: Box, scene: Scene) -> Box:
    """A wide screen keeps the list in sight all round, so that looking at it marks nobody as the spy."""
    if not (canvas.wide and scene.locations and scene.clock is not None):
        return box
    rest, panel = box.split_across(box.width * 2 // 5)
    canvas.fill(panel, Ink.SLATE, radius=canvas.scaled(5))
    locations(canvas, panel.inset(canvas.scaled(7), canvas.scaled(5)), scene, heading="")
    return rest.split_across(-canvas.scaled(10))[0]
