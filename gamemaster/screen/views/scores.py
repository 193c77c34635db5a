"""The result of a round, and the standings."""

from collections.abc import Mapping

from gamemaster.dialogue.scene import Result, Scene, Scores, Standings
from gamemaster.game.points import Ending, Ruling
from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import gained
from gamemaster.screen.views.lists import Listing, Row


def result(canvas: Canvas, box: Box, scene: Scene, view: Result) -> None:
    rows = _rows(view.scores, view.ruling.points, winners=())
    if canvas.wide:
        left, right = box.split_across(box.width * 9 // 20)
        _ruling(canvas, left.split_across(-canvas.scaled(14))[0], view.ruling)
        Listing(canvas, right, canvas.labels("scores"), rows, largest=18).draw(scene.page)
        return
    scores = Listing(canvas, box, canvas.labels("scores"), rows)
    if page := scene.page % (1 + scores.pages):
        scores.draw(page - 1)
    else:
        _ruling(canvas, box, view.ruling)


def standings(canvas: Canvas, box: Box, scene: Scene, view: Standings) -> None:
    heading = canvas.labels.winners(view.winners)
    if view.winners and canvas.wide:
        left, box = box.split_across(box.width // 2)
        crown, words = left.inset(canvas.scaled(10), canvas.scaled(10)).rows(1, 1)
        canvas.symbol(symbols.crown, crown, Ink.GOLD)
        canvas.write(heading, words, canvas.scaled(32), bold=True)
        heading = canvas.labels("scores")
    Listing(canvas, box, heading, _rows(view.scores, {}, view.winners)).draw(scene.page)


def _rows(scores: Scores, points: Mapping[str, int], winners: tuple[str, ...]) -> list[Row]:
    return [
        Row(
            player,
            Ink.GOLD if player in winners else Ink.CREAM,
            symbols.crown if player in winners else None,
            gained(points.get(player, 0)),
            str(score),
        )
        for player, score in scores
    ]


def _ruling(canvas: Canvas, box: Box, ruling: Ruling) -> None:
    banner, rest = box.split_down(min(box.height // 4 + 1, canvas.scaled(40)))
    ink = Ink.GREY if ruling.ending is Ending.REDEAL else Ink.RED if ruling.spies_won else Ink.GREEN
    canvas.fill(banner, ink, radius=canvas.scaled(5))
    canvas.write(canvas.labels.verdict(ruling), banner.inset(2), canvas.scaled(26), Ink.NIGHT, bold=True)
    facts = canvas.labels.revealed(ruling)
    if canvas.tiny:
        lines = [canvas.labels("fact", label=label, value=value) for label, value in facts]
        places = rest.rows(*(canvas.height_of(line, rest.width, 0) for line in lines))
        for line, place in zip(lines, places, strict=True):
            canvas.write(line, place, canvas.scaled(23))
        return
    for (label, value), place in zip(facts, rest.split_down(canvas.scaled(6))[1].rows(1, 1), strict=True):
        above, below = place.split_down(canvas.scaled(15))
        canvas.write(label.upper(), above, canvas.scaled(12), Ink.GREY)
        canvas.write(value, below, canvas.scaled(30), bold=True)
