"""The one renderer: a scene becomes a picture, from 128x64 monochrome to 800x480 colour and beyond."""

from dataclasses import replace
from typing import assert_never

from PIL import Image

from gamemaster.dialogue import scene as views
from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card, Location
from gamemaster.languages import Language
from gamemaster.screen import invitation
from gamemaster.screen.canvas import Canvas
from gamemaster.screen.labels import Labels
from gamemaster.screen.typefaces import require_font
from gamemaster.screen.views import lists, prompts, scores
from gamemaster.screen.views.address import address
from gamemaster.screen.views.card import card
from gamemaster.screen.views.frame import frame


def draw(scene: Scene, size: tuple[int, int], language: Language, colour: bool = True) -> Image.Image:
    return lay_out(scene, size, language, colour).image


def fits(location: Location, size: tuple[int, int], language: Language) -> bool:
    """Whether its name and each of its roles can be read, on a card and in the list."""
    hint = Labels(language)("hidden")  # stands in for the hint, which takes a line of the card
    pictures = {location.name: location.picture} if location.picture else {}
    listed = Scene(views.LocationList(), hint=hint, locations=(location.name,), pictures=pictures)
    cards = [replace(listed, view=Card("", location.name, role)) for role in location.roles or [None]]
    return all(
        writing.lettering.legible and not writing.lettering.typeface.missing(writing.text)
        for scene in (*cards, listed)
        for writing in lay_out(scene, size, language, colour=not usually_monochrome(size)).writings
    )


def usually_monochrome(size: tuple[int, int]) -> bool:
    return min(size) <= 64


def lay_out(scene: Scene, size: tuple[int, int], language: Language, colour: bool = True) -> Canvas:  # noqa: C901
    require_font(language)
    canvas = Canvas(size, Labels(language), colour=colour)
    scene = prompts.clock_or_list(canvas, scene)
    if isinstance(scene.view, Card):
        card(canvas, scene, scene.view)
        return canvas
    if invitation.due(scene) and not (canvas.tiny and scene.unspoken):
        address(canvas, scene)
        return canvas
    box = frame(canvas, scene)
    match scene.view:
        case views.Cover():
            prompts.cover(canvas, box, scene.view)
        case views.Turn():
            prompts.turn(canvas, box, scene, scene.view)
        case views.Notice() | views.Seats(players=()):
            prompts.notice(canvas, box, scene)
        case views.Votes():
            lists.votes(canvas, box, scene, scene.view)
        case views.Ballots():
            lists.ballots(canvas, box, scene, scene.view)
        case views.Seats():
            lists.seats(canvas, box, scene, scene.view)
        case views.LocationList():
            lists.locations(canvas, box, scene, scene.title or canvas.labels("locations"))
        case views.Result():
            scores.result(canvas, box, scene, scene.view)
        case views.Standings():
            scores.standings(canvas, box, scene, scene.view)
        case _:
            assert_never(scene.view)
    return canvas
