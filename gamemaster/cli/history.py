"""`gamemaster history`: finished games and the household's standings."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from gamemaster.game.pieces import folded
from gamemaster.storage.history import FinishedGame, History
from gamemaster.storage.paths import household_folder


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--save", type=Path, default=household_folder(), metavar="DIR", help="as for play")
    parser.add_argument("--json", action="store_true", help="write JSON")


def run(options: Namespace) -> int:
    history = History(options.save)
    games = history.games()
    if unreadable := history.unreadable():
        print(f"gamemaster: left out {unreadable} damaged file(s) in {options.save}", file=sys.stderr)
    summaries, table = [_summary(game) for game in games], standings(games)
    if options.json:
        print(json.dumps({"games": summaries, "standings": table}, indent=2))
    elif games:
        _print(("Game", "Rounds", "Winners", "Scores"), map(_game_row, summaries))
        print()
        headings = ("Player", "Games", "Wins", "Wins as spy", "Spies caught", "Points")
        _print(headings, (row.values() for row in table))
    else:
        print("No game has been finished yet.")
    return 0


def standings(games: Sequence[FinishedGame]) -> list[dict[str, Any]]:
    """Most wins first. Zoë one week and zoe the next are one player."""
    names: dict[str, str] = {}
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        for name, record in game.records.items():
            names[folded(name)] = name
            totals[folded(name)].update(
                games=1,
                wins=int(name in game.winners),
                wins_as_spy=record.wins_as_spy,
                spies_caught=record.spies_caught,
                points=record.points,
            )
    ranked = sorted(totals, key=lambda key: (-totals[key]["wins"], -totals[key]["points"]))
    return [{"player": names[key], **totals[key]} for key in ranked]


def _summary(game: FinishedGame) -> dict[str, Any]:
    scores = {name: record.points for name, record in game.records.items()}
    return {"game": game.number, "rounds": game.rounds, "winners": game.winners, "scores": scores}


def _game_row(summary: dict[str, Any]) -> tuple[object, ...]:
    ranked = Counter(summary["scores"]).most_common()
    scores = ", ".join(f"{name} {points}" for name, points in ranked)
    return summary["game"], summary["rounds"], ", ".join(summary["winners"]), scores


def _print(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console().print(table)
