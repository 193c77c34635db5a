"""A scene as a terminal's worth of text."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.text import Text

from gamemaster.dialogue import scene as views
from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card
from gamemaster.languages import Language
from gamemaster.screen import invitation
from gamemaster.screen.labels import (
    LAST_MINUTE,
    Labels,
    card_picture,
    clock_face,
    gained,
    pictured,
    printable,
)
from gamemaster.screen.rows import Rows, paged, plain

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
    rows, height = Rows(size[0]), size[1]
    page = _Page(scene, Labels(language), rows)
    foot = [*page.caption(), *rows.centred(scene.hint, _GOLD)]
    room = max(1, height - len(foot) - 2)
    body = page.body(room)
    above = (room - len(body)) // 2
    body = [Text()] * above + body + [Text()] * (room - len(body) - above)
    shown = [page.header(), *body, *foot][: height - 1]
    return [rows.coded(row) for row in (*shown, page.prompt(typing))]


class _Page:
    def __init__(self, scene: Scene, labels: Labels, rows: Rows) -> None:
        self._scene, self._labels, self._rows = scene, labels, rows

    def header(self) -> Text:
        scene = self._scene
        left = f" {self._labels('game')}   {self._labels.round(scene)}"
        right = "" if scene.clock is None else f"{'' if scene.running else '‖ '}{clock_face(scene.clock)} "
        return Text(left + " " * (self._rows.width - cell_len(left + right)) + right, _BAR)

    def caption(self) -> list[Text]:
        lines = self._rows.centred(self._scene.caption, "italic")
        if len(lines) > _CAPTION_LINES:
            return paged(lines, 3 * _CAPTION_LINES, self._scene.page)
        return [Text()] * (_CAPTION_LINES - len(lines)) + lines

    def prompt(self, typing: str) -> Text:
        line = printable(typing) + " " * typing.endswith(" ")
        while line and cell_len(line) > self._rows.width - 3:
            line = line[1:]
        return Text(f"> {line}")

    def body(self, room: int) -> list[Text]:
        scene = self._scene
        if invitation.due(scene) and (invited := self._invitation(room)):
            return invited
        rows = paged(self._view(), room, scene.page)
        in_play = isinstance(scene.view, views.Turn | views.Notice) and scene.clock is not None
        if not (scene.locations and (in_play or isinstance(scene.view, views.LocationList))):
            return rows
        names = self._rows.columns([self._location(name) for name in scene.locations])
        if room - len(rows) > 1:
            return [*rows, Text(), *paged(names, room - len(rows) - 1, scene.page)]
        return paged(names, room, scene.page // 2) if scene.page % 2 else rows

    def _location(self, location: str) -> Text:
        picture, name = pictured(self._scene, location)
        margin = f"{picture or '  '} " if self._scene.pictures else ""
        return Text(margin) + plain(name, "dim strike" if location in self._scene.played else "")

    def _invitation(self, room: int) -> list[Text]:
        """Without the code if that does not fit, and empty if nothing does."""
        rows, address = self._rows, self._scene.address
        heading = rows.centred(" ".join(invitation.heading(self._scene, self._labels)), _GOLD)
        code = [Text(line, "bright_white on black") for line in invitation.qr_lines(address)]
        choices = (heading + rows.block(code) + rows.centred(address), heading + rows.centred(address))
        return next((each for each in choices if len(each) <= room), [])

    def _view(self) -> list[Text]:  # noqa: C901 - one case for each view
        labels, title = self._labels, self._scene.title
        match view := self._scene.view:
            case Card():
                return self._card(view)
            case views.Cover(player=str(player)):
                return [*self._rows.centred(labels("pass_to")), Text(), *self._rows.centred(player, _GOLD)]
            case views.Cover():
                return self._rows.centred(labels("hidden"), "dim")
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
                return self._listed(title or labels("players"), [plain(each) for each in view.players])
            case views.Result():
                return self._result(view)
            case views.Standings():
                return self._standings(view)
            case views.LocationList():
                return self._rows.centred(title or labels("locations"), _GOLD)
            case views.Notice():
                return self._rows.centred(title or labels("game"), _GOLD)

    def _card(self, card: Card) -> list[Text]:
        inner = Rows(max(4, min(_CARD_WIDTH, self._rows.width - 2)))
        blank, edge = Text(" " * inner.width), "─" * inner.width
        rows = inner.centred(card.player, _GOLD)
        for label, value in self._labels.card(self._scene, card):
            rows += [blank, *inner.centred(label, "dim"), *inner.centred(value, "bold")]
        sides = [Text.assemble("│", row, "│") for row in (*rows, blank)]
        # Above the frame, since terminals disagree about the width of an emoji.
        picture = self._rows.block([Text(each)]) if (each := card_picture(self._scene, card)) else []
        return picture + self._rows.block([Text(f"╭{edge}╮"), *sides, Text(f"╰{edge}╯")])

    def _turn(self, view: views.Turn) -> list[Text]:
        seconds = self._scene.clock or 0
        style = "red" if seconds <= LAST_MINUTE else ""
        figures = [_GLYPHS.index(each) for each in clock_face(seconds)]
        return [
            *self._rows.block([Text(" ".join(row[each] for each in figures), style) for row in _FIGURES]),
            *self._rows.centred(self._labels("asks", player=view.player), _GOLD),
            *self._rows.centred(self._labels("barred", player=view.barred) if view.barred else "", "dim"),
        ]

    def _poll(self, heading: str, cast: list[tuple[str, bool | None]]) -> list[Text]:
        marks = {True: ("✓", "green"), False: ("✗", "red"), None: ("·", "dim")}
        asked = next((seat for seat, (_, vote) in enumerate(cast) if vote is None), None)
        rows = []
        for seat, (words, vote) in enumerate(cast):
            mark, style = ("▸", _GOLD) if seat == asked else marks[vote]
            rows.append(plain(f"{mark} {words}", style))
        return self._listed(heading, rows)

    def _result(self, view: views.Result) -> list[Text]:
        rows = self._rows.centred(self._labels.verdict(view.ruling), _GOLD)
        for fact in self._labels.revealed(self._scene, view.ruling):
            rows += self._rows.centred(self._labels.fact(fact), "bold")
        scores = _scores(view.scores, view.ruling.points, self._labels.cast(view.ruling))
        return [*rows, Text(), *self._rows.block(scores)]

    def _standings(self, view: views.Standings) -> list[Text]:
        rows = self._listed(self._labels.winners(view.winners), _scores(view.scores, {}, {}))
        awards = [plain(self._labels.fact(award)) for award in self._labels.awards(view)]
        return [*rows, Text(), *self._rows.block(awards)] if awards else rows

    def _listed(self, heading: str, rows: Sequence[Text]) -> list[Text]:
        return [*self._rows.centred(heading, _GOLD), Text(), *self._rows.block(rows)]


def _scores(scores: views.Scores, points: Mapping[str, int], cast: Mapping[str, str]) -> list[Text]:
    width = max((plain(player).cell_len for player, _ in scores), default=0)
    return [
        Text.assemble(
            plain(player),
            (f"{score:>{width - plain(player).cell_len + 4}} ", "bold"),
            (f"{gained(points.get(player, 0)):6}" if cast else gained(points.get(player, 0)), "green"),
            plain(cast.get(player, ""), "dim"),
        )
        for player, score in scores
    ]
