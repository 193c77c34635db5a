"""One scene of each view, for any table."""

from dataclasses import replace

from gamemaster.decks import deck_names, load_deck
from gamemaster.dialogue import scene as views
from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card
from gamemaster.game.points import Ending, Ruling
from gamemaster.languages import load_language

SIZES = [(128, 64), (240, 240), (320, 240), (480, 320), (800, 480)]
ENGLISH = load_language("en")
FAMILY = ["Anne", "Juan", "Maria", "Isaac"]
ADDRESS = "http://192.168.178.120:8765/k7m2x9q4w8r5t3zb"
CARD = Scene(Card("Anne", "Beach", "Lifeguard"))
COVER = Scene(views.Cover("Juan"))


def built_in_decks(code):
    return [tuple(load_deck([name], load_language(code))) for name in deck_names(load_language(code))]


def pictures_of(locations):
    return {location.name: location.picture for location in locations if location.picture}


def every_view(players, locations, code="en", spies=1):
    first, second, *others = players
    names = tuple(location.name for location in locations)
    place = locations[1]
    points = {player: 0 if player in players[:spies] else 1 for player in players}
    ruling = Ruling(Ending.ACCUSATION, tuple(players[:spies]), place.name, points, spies_won=False)
    scores = tuple((player, 11 - seat) for seat, player in enumerate(reversed(players)))
    votes = ((second, True), (others[0], False), *((player, None) for player in others[1:]))
    ballots = ((first, second), (second, first), *((player, None) for player in others))
    in_round = Scene(views.Notice(), clock=238, round=2, rounds=5, locations=names, played=names[:1])
    in_round = replace(in_round, pictures=pictures_of(locations))

    def scene(view, prompt, **changes):
        title, hint = load_language(code).data("said")["screen"][prompt]
        return replace(in_round, view=view, title=title.format(suspect=first), hint=hint, **changes)

    return {
        "seats": scene(views.Seats(tuple(players)), "name_more", clock=None, round=0),
        "cover": scene(views.Cover(second), "show", clock=480),
        "card": scene(Card(second, place.name, place.roles[0]), "hide", clock=480),
        "spy": scene(Card(first, None, None), "hide", clock=480),
        "hidden": replace(in_round, view=views.Cover(None)),
        "turn": scene(views.Turn(second, first), "talk", running=True),
        "notice": scene(views.Notice(), "accuser"),
        "votes": scene(views.Votes(first, votes), "vote"),
        "ballots": scene(views.Ballots(ballots), "ballot", clock=0),
        "locations": scene(views.LocationList(), "guess"),
        "result": scene(views.Result(ruling, scores), "next", clock=None),
        "standings": scene(views.Standings(scores, (players[-1],)), "again", clock=None),
    }
