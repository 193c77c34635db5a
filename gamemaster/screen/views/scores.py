"""The result of a round, and the standings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from gamemaster.dialogue.scene import Result, Scene, Scores, Standings
from gamemaster.game.points import Ending, Ruling
from gamemaster.screen import symbols
from gamemaster.screen.box import Box
from gamemaster.screen.canvas import Canvas, Ink
from gamemaster.screen.labels import Fact, gained
from gamemaster.screen.views.lists import Listing, Row
from gamemaster.screen.views.parts import labelled, side_panel

Page = Callable[[], None]  # draws it


def result(canvas: Canvas, box: Box, scene: Scene, view: Result) -> None:
    labels, ruling = canvas.labels, view.ruling
    facts, scores = labels.revealed(scene, ruling), _rows(view.scores, ruling.points, winners=())
    pages: list[Page] = []
    if canvas.wide:
        beside, panel = side_panel(canvas, box)
        _verdict(canvas, beside, ruling, facts)
        box = panel.inset(canvas.scaled(5))
    else:
        crowded = canvas.tiny and sum(_heights(canvas, box, facts)) > _split_banner(canvas, box)[1].height
        apart = [[(labels("spy"), spy)] for spy in ruling.spies] + [[facts[1]]]
        pages += (partial(_verdict, canvas, box, ruling, each) for each in (apart if crowded else [facts]))
    pages += _pages(canvas, box, "" if canvas.wide else labels("scores"), scores)
    pages += _pages(canvas, box, labels("cast"), _fact_rows(canvas, labels.cast(ruling).items()))
    pages[scene.page % len(pages)]()


def standings(canvas: Canvas, box: Box, scene: Scene, view: Standings) -> None:
    heading = canvas.labels.winners(view.winners)
    if view.winners and canvas.wide:
        beside, panel = side_panel(canvas, box)
        crown, words = beside.inset(0, canvas.scaled(10)).rows(4, 5)
        canvas.symbol(symbols.crown, crown, Ink.GOLD)
        canvas.write(heading, words, canvas.scaled(32), bold=True)
        box, heading = panel.inset(canvas.scaled(5)), ""
    pages = _pages(canvas, box, heading, _rows(view.scores, {}, view.winners))
    pages += _pages(canvas, box, canvas.labels("awards"), _fact_rows(canvas, canvas.labels.awards(view)))
    pages[scene.page % len(pages)]()


def _pages(canvas: Canvas, box: Box, heading: str, rows: list[Row]) -> list[Page]:
    if not rows:
        return []
    listing = Listing(canvas, box, heading, rows)
    return [partial(listing.draw, page) for page in range(listing.pages)]


def _fact_rows(canvas: Canvas, facts: Iterable[Fact]) -> list[Row]:
    return [Row(canvas.labels.fact(fact)) for fact in facts]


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


def _verdict(canvas: Canvas, box: Box, ruling: Ruling, facts: Sequence[Fact]) -> None:
    banner, rest = _split_banner(canvas, box)
    ink = Ink.GREY if ruling.ending is Ending.REDEAL else Ink.RED if ruling.spies_won else Ink.GREEN
    canvas.fill(banner, ink, radius=canvas.scaled(5))
    words = banner.inset(canvas.scaled(4 if canvas.tiny else 9))
    canvas.write(canvas.labels.verdict(ruling), words, canvas.scaled(26), Ink.NIGHT, bold=True)
    _facts(canvas, rest, facts)


def _facts(canvas: Canvas, box: Box, facts: Sequence[Fact]) -> None:
    if canvas.tiny:
        for fact, place in zip(facts, box.rows(*_heights(canvas, box, facts)), strict=True):
            canvas.write(canvas.labels.fact(fact), place, canvas.scaled(23))
    else:
        labelled(canvas, box, facts, (32, 28), (Ink.GREY, Ink.CREAM))


def _heights(canvas: Canvas, box: Box, facts: Sequence[Fact]) -> list[int]:
    return [canvas.height_of(canvas.labels.fact(fact), box.width, 0) for fact in facts]
