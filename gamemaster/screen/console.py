"""A scene as a terminal's worth of text. Users' words are only ever `Text`, which is never markup."""

import io
import math
from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from gamemaster.dialogue import scene as views
from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card
from gamemaster.languages import Language
from gamemaster.screen.labels import LAST_MINUTE, Fact, Labels, clock_face, gained, printable

_GOLD = "bold yellow"
_BAR = "reverse"
_CAPTION_LINES = 2
_CARD_WIDTH = 46
_GLYPHS = "0123456789:"
_FIGURES = [
    row.split("|")
    for row in (
        "█▀▀█| ▀█ |▀▀▀█|▀▀▀█|█  █|█▀▀▀|█▀▀▀|▀▀▀█|█▀▀█|█▀▀█|▄",
        "█  █|  █ |█▀▀▀| ▀▀█|▀▀▀█|▀▀▀█|█▀▀█|   █|█▀▀█|▀▀▀█|▄",
        "▀▀▀▀| ▀▀▀|▀▀▀▀|▀▀▀▀|   ▀|▀▀▀▀|▀▀▀▀|   ▀|▀▀▀▀|▀▀▀▀| ",
    )
]


def compose(scene: Scene, size: tuple[int, int], language: Language, typing: str = "") -> list[str]:
    """One string for each row of the terminal, with colour codes. The last is the line being typed."""
    width, height = size
    page = _Page(scene, Labels(language), width)
    foot = [*page.caption(), *page.centred(scene.hint, _GOLD)]
    room = max(1, height - len(foot) - 2)
    body = page.body(room)
    above = (room - len(body)) // 2
    body = [Text()] * above + body + [Text()] * (room - len(body) - above)
    rows = [page.header(), *body, *foot][: height - 1]
    return [page.coded(row) for row in (*rows, page.prompt(typing))]


class _Page:
    def __init__(self, scene: Scene, labels: Labels, width: int) -> None:
        self._scene, self._labels, self._width = scene, labels, width
        self._console = Console(
            file=io.StringIO(), width=width, height=1, force_terminal=True, color_system="standard"
        )

    def coded(self, row: Text) -> str:
        with self._console.capture() as captured:
            self._console.print(row, end="", no_wrap=True, overflow="crop")
        return captured.get()

    def centred(self, words: str, style: str = "", width: int | None = None) -> list[Text]:
        text = _plain(words, style)
        return list(text.wrap(self._console, width or self._width, justify="center", overflow="fold"))

    def header(self) -> Text:
        scene = self._scene
        left = f" {self._labels('game')}   {self._labels.round(scene)}"
        right = "" if scene.clock is None else f"{'' if scene.running else '‖ '}{clock_face(scene.clock)} "
        return Text(left + " " * (self._width - cell_len(left + right)) + right, _BAR)

    def caption(self) -> list[Text]:
        lines = self.centred(self._scene.caption, "italic")
        if len(lines) > _CAPTION_LINES:
            return self._paged(lines, 3 * _CAPTION_LINES)
        return [Text()] * (_CAPTION_LINES - len(lines)) + lines

    def prompt(self, typing: str) -> Text:
        line = printable(typing) + " " * typing.endswith(" ")
        while line and cell_len(line) > self._width - 3:
            line = line[1:]
        return Text(f"> {line}")

    def body(self, room: int) -> list[Text]:
        scene = self._scene
        rows = self._paged(self._view(), room)
        in_play = isinstance(scene.view, views.Turn | views.Notice) and scene.clock is not None
        if (in_play or isinstance(scene.view, views.LocationList)) and room - len(rows) > 1:
            names = [_plain(name, "dim strike" if name in scene.played else "") for name in scene.locations]
            rows += [Text(), *self._paged(self._columns(names), room - len(rows) - 1)]
        return rows

    def _view(self) -> list[Text]:  # noqa: C901 - one case for each view
        labels, title = self._labels, self._scene.title
        match view := self._scene.view:
            case Card():
                return self._card(view)
            case views.Cover(player=str(player)):
                return [*self.centred(labels("pass_to")), Text(), *self.centred(player, _GOLD)]
            case views.Cover():
                return self.centred(labels("hidden"), "dim")
            case views.Turn():
                return self._turn(view)
            case views.Votes():
                heading = title or labels("vote", player=view.suspect)
                return self._poll(heading, list(view.votes))
            case views.Ballots():
                cast = [True if suspect else None for _, suspect in view.ballots]
                return self._poll(
                    title or labels("ballots"), list(zip(labels.ballots(view), cast, strict=True))
                )
            case views.Seats():
                return self._listed(title or labels("players"), [_plain(each) for each in view.players])
            case views.Result():
                return self._result(view)
            case views.Standings():
                return self._listed(labels.winners(view.winners), _scores(view.scores, {}))
            case views.LocationList():
                return self.centred(title or labels("locations"), _GOLD)
            case views.Notice():
                return self.centred(title or labels("game"), _GOLD)

    def _card(self, card: Card) -> list[Text]:
        inner = max(4, min(_CARD_WIDTH, self._width - 2))
        rows = self.centred(card.player, _GOLD, inner)
        for label, value in self._labels.card(card):
            rows += [
                Text(" " * inner),
                *self.centred(label, "dim", inner),
                *self.centred(value, "bold", inner),
            ]
        sides = [Text.assemble("│", row, "│") for row in (*rows, Text(" " * inner))]
        return self._block([Text(f"╭{'─' * inner}╮"), *sides, Text(f"╰{'─' * inner}╯")])

    def _turn(self, view: views.Turn) -> list[Text]:
        seconds = self._scene.clock or 0
        style = "red" if seconds <= LAST_MINUTE else ""
        figures = [_GLYPHS.index(each) for each in clock_face(seconds)]
        return [
            *self._block([Text(" ".join(row[each] for each in figures), style) for row in _FIGURES]),
            *self.centred(self._labels("asks", player=view.player), _GOLD),
            *self.centred(self._labels("barred", player=view.barred) if view.barred else "", "dim"),
        ]

    def _poll(self, heading: str, cast: list[tuple[str, bool | None]]) -> list[Text]:
        marks = {True: ("✓", "green"), False: ("✗", "red"), None: ("·", "dim")}
        asked = next((seat for seat, (_, vote) in enumerate(cast) if vote is None), None)
        rows = []
        for seat, (words, vote) in enumerate(cast):
            mark, style = ("▸", _GOLD) if seat == asked else marks[vote]
            rows.append(_plain(f"{mark} {words}", style))
        return self._listed(heading, rows)

    def _result(self, view: views.Result) -> list[Text]:
        rows = self.centred(self._labels.verdict(view.ruling), _GOLD)
        for fact in self._labels.revealed(view.ruling):
            rows += self._fact(fact)
        return [*rows, Text(), *self._block(_scores(view.scores, dict(view.ruling.points)))]

    def _fact(self, fact: Fact) -> list[Text]:
        return self.centred(self._labels("fact", label=fact[0], value=fact[1]), "bold")

    def _listed(self, heading: str, rows: Sequence[Text]) -> list[Text]:
        return [*self.centred(heading, _GOLD), Text(), *self._block(rows)]

    def _block(self, rows: Sequence[Text]) -> list[Text]:
        """Centred as a whole, with a straight left edge."""
        margin = " " * ((self._width - max((row.cell_len for row in rows), default=0)) // 2)
        lines = [line for row in rows for line in row.wrap(self._console, self._width, overflow="fold")]
        return [Text.assemble(margin, line) for line in lines]

    def _columns(self, entries: Sequence[Text]) -> list[Text]:
        """As many columns as fit, each as wide as its longest entry."""
        for depth in range(math.ceil(len(entries) / 5) or 1, len(entries) + 2):
            columns = [entries[start : start + depth] for start in range(0, len(entries), depth)]
            widths = [max(entry.cell_len for entry in column) + 2 for column in columns]
            if sum(widths) <= self._width:
                break
        rows = [Text() for _ in entries[:depth]]
        for column, width in zip(columns, widths, strict=True):
            for row, entry in zip(rows, column, strict=False):
                row.append_text(entry).append(" " * (width - entry.cell_len))
        return self._block(rows)

    def _paged(self, rows: list[Text], room: int) -> list[Text]:
        starts = range(0, max(1, len(rows)), room)
        return rows[starts[self._scene.page % len(starts)] :][:room]


def _plain(words: str, style: str = "") -> Text:
    return Text.assemble((printable(words), style))


def _scores(scores: views.Scores, points: dict[str, int]) -> list[Text]:
    return [
        Text.assemble(
            (f"{score:>3} ", "bold"), (f"{gained(points.get(player, 0)):<3}", "green"), _plain(player)
        )
        for player, score in scores
    ]
