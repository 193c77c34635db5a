"""One scene of each view, for any table."""

from dataclasses import replace

from gamemaster.dialogue import scene as views
from gamemaster.dialogue.scene import Scene
from gamemaster.game.pieces import Card
from gamemaster.game.points import Ending, Ruling

SIZES = [(128, 64), (240, 240), (320, 240), (800, 480)]

WORDS = {
    "en": {
        "show": 'Say "show me"',
        "hide": 'Say "done"',
        "talk": '"I accuse" or "I\'m the spy"',
        "vote": 'Say "yes" or "no"',
        "name": "Say a name",
        "ready": 'Say "ready"',
        "title": "Who is accusing?",
        "caption": "Four minutes left.",
    },
    "zh": {
        "show": "请说“给我看”",
        "hide": "请说“好了”",
        "talk": "“我指认”或“我是间谍”",
        "vote": "请说“是”或“不是”",
        "name": "请说名字",
        "ready": "请说“准备好了”",
        "title": "是谁在指认？",
        "caption": "还剩四分钟。",
    },
}


def every_view(players, locations, code="en", spies=1):
    words = WORDS[code]
    first, second, *others = players
    names = tuple(location.name for location in locations)
    place = locations[1]
    points = {player: 0 if player in players[:spies] else 1 for player in players}
    ruling = Ruling(Ending.ACCUSATION, tuple(players[:spies]), place.name, points, spies_won=False)
    scores = tuple((player, 11 - seat) for seat, player in enumerate(reversed(players)))
    votes = ((second, True), (others[0], False), *((player, None) for player in others[1:]))
    ballots = ((first, second), (second, first), *((player, None) for player in others))
    in_round = Scene(
        views.Notice(),
        caption=words["caption"],
        clock=238,
        round=2,
        rounds=5,
        locations=names,
        played=names[:1],
    )

    def scene(view, hint, **changes):
        return replace(in_round, view=view, hint=words.get(hint, ""), **changes)

    return {
        "seats": scene(views.Seats(tuple(players)), "name", clock=None, round=0),
        "cover": scene(views.Cover(second), "show", clock=480),
        "card": scene(Card(second, place.name, place.roles[0]), "hide", clock=480),
        "spy": scene(Card(first, None, None), "hide", clock=480),
        "hidden": scene(views.Cover(None), "", clock=480),
        "turn": scene(views.Turn(second, first), "talk", running=True),
        "notice": scene(views.Notice(), "name", title=words["title"]),
        "votes": scene(views.Votes(first, votes), "vote"),
        "ballots": scene(views.Ballots(ballots), "name", clock=0),
        "locations": scene(views.LocationList(first), ""),
        "result": scene(views.Result(ruling, scores), "ready", clock=None),
        "scores": scene(views.Result(ruling, scores), "ready", clock=None, page=1),
        "standings": scene(views.Standings(scores, (players[-1],)), "", clock=None),
    }
