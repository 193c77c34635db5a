"""The result of a round, and the standings."""

from collections.abc import Mapping, Sequence

from gamemaster.dialogue.scene import Result, Scene, Scores, Standings
from gamemaster.game.points import Ending, Ruling
from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import Fact, gained
from gamemaster.screen.views.lists import Listing, Row
from gamemaster.screen.views.parts import labelled, side_panel


def result(canvas: Canvas, box: Box, scene: Scene, view: Result) -> None:
    rows = _rows(view.scores, view.ruling.points, winners=())
    facts = canvas.labels.revealed(scene, view.ruling)
    if canvas.wide:
        beside, panel = side_panel(canvas, box)
        _facts(canvas, _banner(canvas, beside, view.ruling), facts)
        Listing(canvas, panel.inset(canvas.scaled(5)), "", rows).draw(scene.page)
        return
    scores = Listing(canvas, box, canvas.labels("scores"), rows)
    crowded = canvas.tiny and sum(_heights(canvas, box, facts)) > _split_banner(canvas, box)[1].height
    apart = [[(canvas.labels("spy"), spy)] for spy in view.ruling.spies] + [[facts[1]]]
    fact_pages = apart if crowded else [list(facts)]
    page = scene.page % (len(fact_pages) + scores.pages)
    if page < len(fact_pages):
        _facts(canvas, _banner(canvas, box, view.ruling), fact_pages[page])
    else:
        scores.draw(page - len(fact_pages))


def standings(canvas: Canvas, box: Box, scene: Scene, view: Standings) -> None:
    heading = canvas.labels.winners(view.winners)
    if view.winners and canvas.wide:
        beside, panel = side_panel(canvas, box)
        crown, words = beside.inset(0, canvas.scaled(10)).rows(4, 5)
        canvas.symbol(symbols.crown, crown, Ink.GOLD)
        canvas.write(heading, words, canvas.scaled(32), bold=True)
        box, heading = panel.inset(canvas.scaled(5)), ""
    Listing(canvas, box, heading, _rows(view.scores, {}, view.winners)).draw(scene.page)


def _rows(scores: Scores, points: Mapping[str, int], winners: tuple[str, ...]) -> list[Row]:
    return [
        Row(
            player,
            Ink.GOLD if player in winners else Ink.CREAM,
            symbols.crown if player in winners else None,
            gain=gained(points.get(player, 0)),
            total=str(score),
        )
        for player, score in scores
    ]


def _split_banner(canvas: Canvas, box: Box) -> tuple[Box, Box]:
    return box.split_down(15 if canvas.tiny else min(box.height // 4, canvas.scaled(36)))


def _banner(canvas: Canvas, box: Box, ruling: Ruling) -> Box:
    """Returns the room below it."""
    banner, rest = _split_banner(canvas, box)
    ink = Ink.GREY if ruling.ending is Ending.REDEAL else Ink.RED if ruling.spies_won else Ink.GREEN
    canvas.fill(banner, ink, radius=canvas.scaled(5))
    words = banner.inset(canvas.scaled(4 if canvas.tiny else 9))
    canvas.write(canvas.labels.verdict(ruling), words, canvas.scaled(26), Ink.NIGHT, bold=True)
    return rest


def _facts(canvas: Canvas, box: Box, facts: Sequence[Fact]) -> None:
    if canvas.tiny:
        for fact, place in zip(facts, box.rows(*_heights(canvas, box, facts)), strict=True):
            canvas.write(canvas.labels.fact(fact), place, canvas.scaled(23))
    else:
        labelled(canvas, box, facts, (32, 28), (Ink.GREY, Ink.CREAM))


def _heights(canvas: Canvas, box: Box, facts: Sequence[Fact]) -> list[int]:
    return [canvas.height_of(canvas.labels.fact(fact), box.width, 0) for fact in facts]
