"""Titles for the end of a game, each borne out by its record."""

from collections import Counter

from gamemaster.game.game import Game
from gamemaster.game.points import Ending

FEWEST_AWARDS, MOST_AWARDS = 2, 3
_FEW = 2  # a title that more players share is a last resort


def awards(game: Game) -> dict[str, tuple[str, ...]]:
    """The players who hold each title."""
    rulings = [ruling for ruling in game.rulings if ruling.counts]
    votes = [ruling for ruling in rulings if ruling.ending is not Ending.FALSE_CLAIM]
    tallies = {
        "master_spy": {name: record.wins_as_spy for name, record in game.records.items()},
        "spy_catcher": {name: record.spies_caught for name, record in game.records.items()},
        "wronged": Counter(ruling.convicted or "" for ruling in votes if ruling.spies_won),
        "busiest_spy": Counter(spy for ruling in rulings for spy in ruling.spies),
        "steadiest": Counter(name for ruling in rulings for name, points in ruling.points.items() if points),
    }
    earned: dict[str, tuple[str, ...]] = {}
    for title, tally in tallies.items():
        most = max(tally.get(seat, 0) for seat in game.seats)
        players = tuple(seat for seat in game.seats if tally.get(seat) == most)
        if most and players != game.seats:
            earned[title] = players
    return {title: earned[title] for title in _worth_telling(earned)}


def _worth_telling(earned: dict[str, tuple[str, ...]]) -> list[str]:
    """Titles that go to different people, and others only to make up the number."""
    titles = sorted(earned, key=lambda title: len(earned[title]) > _FEW)
    first_titles: dict[tuple[str, ...], str] = {}
    for title in titles:
        first_titles.setdefault(earned[title], title)
    best = [title for players, title in first_titles.items() if len(players) <= _FEW]
    others = [title for title in titles if title not in best]
    return best[:MOST_AWARDS] if len(best) >= FEWEST_AWARDS else [*best, *others][:FEWEST_AWARDS]
