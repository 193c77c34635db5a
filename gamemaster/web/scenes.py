"""A scene as the JSON that a page draws. The words are chosen here, so the page holds no rules."""

from collections.abc import Iterable
from typing import Any, assert_never

from gamemaster.dialogue import scene as views
from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card
from gamemaster.game.points import Ending
from gamemaster.screen.labels import LAST_MINUTE, Labels, card_picture, clock_face, gained, pictured

Json = dict[str, Any]


def scene_json(scene: Scene, labels: Labels) -> Json:
    clock = None
    if scene.clock is not None:
        clock = {"face": clock_face(scene.clock), "running": scene.running, "low": scene.clock <= LAST_MINUTE}
    return {
        "round": labels.round(scene) or labels("game"),
        "clock": clock,
        "view": _view(scene, labels),
        "hint": scene.hint,
        "caption": scene.caption,
        "heard": scene.heard,
        "places": [_place(scene, location) for location in scene.locations],
    }


def card_json(scene: Scene, card: Card, labels: Labels) -> Json:
    """Nothing in it marks the spy's, so the page cannot treat that one differently."""
    return {"player": card.player, "picture": card_picture(scene, card), "facts": labels.card(scene, card)}


def _place(scene: Scene, location: str) -> Json:
    picture, name = pictured(scene, location)
    return {"value": location, "name": name, "picture": picture, "played": location in scene.played}


def _view(scene: Scene, labels: Labels) -> Json:  # noqa: C901 - one case for each view
    title = scene.title
    match view := scene.view:
        case Card():
            return {"kind": "card", "card": card_json(scene, view, labels)}
        case views.Cover(player=str(player)):
            return {"kind": "cover", "label": labels("pass_to"), "title": player}
        case views.Cover():
            return {"kind": "hidden", "title": labels("hidden")}
        case views.Turn():
            barred = labels("barred", player=view.barred) if view.barred else ""
            return {"kind": "turn", "title": labels("asks", player=view.player), "note": barred}
        case views.Votes():
            marks = {True: "yes", False: "no", None: ""}
            cast = ((voter, marks[vote]) for voter, vote in view.votes)
            return _poll(title or labels("vote", player=view.suspect), cast)
        case views.Ballots():
            voted = ("cast" if suspect else "" for _, suspect in view.ballots)
            return _poll(title or labels("ballots"), zip(labels.ballots(view), voted, strict=True))
        case views.Seats():
            rows = [{"text": player} for player in view.players]
            return {"kind": "seats", "title": title or labels("players"), "rows": rows}
        case views.Result():
            return _result(scene, view, labels)
        case views.Standings():
            return _standings(view, labels)
        case views.LocationList():
            return {"kind": "places", "title": title or labels("locations")}
        case views.Notice():
            return {"kind": "notice", "title": title or labels("game")}
        case _:
            assert_never(view)


def _poll(title: str, cast: Iterable[tuple[str, str]]) -> Json:
    rows = [{"text": text, "mark": mark or "waiting"} for text, mark in cast]
    if asked := next((row for row in rows if row["mark"] == "waiting"), None):
        asked["mark"] = "asked"
    return {"kind": "poll", "title": title, "rows": rows}


def _result(scene: Scene, view: views.Result, labels: Labels) -> Json:
    ruling, cast = view.ruling, labels.cast(view.ruling)
    spies, (label, place) = labels.revealed(scene, ruling)
    return {
        "kind": "result",
        "title": labels.verdict(ruling),
        "winner": "nobody" if ruling.ending is Ending.REDEAL else "spies" if ruling.spies_won else "table",
        "facts": [spies, (label, f"{pictured(scene, ruling.location)[0]} {place}".strip())],
        "rows": [
            {"text": name, "note": cast.get(name), "score": score, "gain": gained(ruling.points.get(name, 0))}
            for name, score in view.scores
        ],
    }


def _standings(view: views.Standings, labels: Labels) -> Json:
    return {
        "kind": "scores",
        "title": labels.winners(view.winners),
        "facts": labels.awards(view),
        "rows": [
            {"text": name, "mark": "winner" if name in view.winners else None, "score": score}
            for name, score in view.scores
        ],
    }
