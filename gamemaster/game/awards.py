"""Titles for the end of a game, each borne out by its record."""

from collections import Counter

from gamemaster.game.game import Game

MOST_AWARDS = 3
_FEW = 2  # a title that more players share is a last resort


def awards(game: Game) -> dict[str, tuple[str, ...]]:
    """The players who hold each title."""
    rulings = [ruling for ruling in game.rulings if ruling.counts]
    tallies = {
        "master_spy": {name: record.wins_as_spy for name, record in game.records.items()},
        "spy_catcher": {name: record.spies_caught for name, record in game.records.items()},
        "wronged": Counter(ruling.convicted or "" for ruling in rulings if ruling.spies_won),
        "busiest_spy": Counter(spy for ruling in rulings for spy in ruling.spies),
        "steadiest": Counter(name for ruling in rulings for name, points in ruling.points.items() if points),
    }
    earned = []
    for title, tally in tallies.items():
        most = max(tally.get(seat, 0) for seat in game.seats)
        players = tuple(seat for seat in game.seats if tally.get(seat) == most)
        if most and players != game.seats:
            earned.append((title, players))
    select = [(title, players) for title, players in earned if len(players) <= _FEW]
    return dict(select[:MOST_AWARDS] if len(select) > 1 else earned[: MOST_AWARDS - 1])
