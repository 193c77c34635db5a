"""What `play` and `simulate` share: their options, and the household that these describe."""

import secrets
from argparse import ArgumentParser, BooleanOptionalAction
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from gamemaster.cli.main import warn
from gamemaster.dialogue.state import Household, State
from gamemaster.errors import UserError
from gamemaster.game.game import REMEMBERED_GAMES, Game
from gamemaster.game.pieces import Named
from gamemaster.game.seating import parse_players
from gamemaster.hearing.templates import word_list
from gamemaster.languages import language
from gamemaster.languages.script import Script
from gamemaster.storage.decks import deck_names, load_deck, read_decks
from gamemaster.storage.history import History
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings


def add_game_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", metavar="A,B,C", help="clockwise; Name=sounds like for a name that is misheard")
    add("--rounds", metavar="N", help="default: 5")
    add("--minutes", metavar="M", help="the length of a round (default: 8)")
    add("--deck", action="append", metavar="FILE|NAME", help="give it again to combine decks")
    add("--roles", action=BooleanOptionalAction, help="whether cards carry a role (default: they do)")
    add("--spies", metavar="N", help="1 or 2 (default: 2 from nine players)")
    add("--final-vote", metavar="ballot|nominate", help="how the table votes at time-out")
    add("--language", metavar="en|zh")
    add("--seed", type=int, metavar="N", help="a repeatable deal, for tests")
    add("--save", type=Path, metavar="DIR", help="where the game is kept; an unfinished one is resumed")
    add("--screen", metavar="KIND", help="`gamemaster devices` lists the kinds")
    add("--screen-size", metavar="WxH")
    add("--rotate", metavar="DEGREES", help="0, 90, 180 or 270")
    add("--model", metavar="DIR", help="a Vosk model folder")


def gather_household(
    settings: Settings,
    seed: int | None,
    keeper: SaveFolder | None = None,
    advise: Callable[[str], None] = warn,
) -> tuple[Household, State | None]:
    """The household, and its saved game if there is one."""
    tongue, rules = language(settings.language), settings.rules
    players: tuple[Named, ...] = ()
    if settings.players is not None:
        players = parse_names(settings.players)
        rules.check_players(len(players))
    saved = keeper.load() if keeper else None
    try:
        reading = read_decks(settings.decks, tongue)
        rules.check_deck(len(reading.deck))
    except UserError as error:
        if not saved or saved.game.over:
            raise
        advise(f"{error}; the saved game goes on with its own locations")
        deck = saved.game.locations
        rules = replace(rules, rounds=min(rules.rounds, len(deck)))
    else:
        deck = reading.deck
        for part in reading.left_out:
            advise(f"left out of the deck: {part}")
    household = Household(
        Game(1, secrets.token_hex(32) if seed is None else str(seed), rules, players),
        deck,
        {name: load_deck([name], tongue) for name in deck_names(tongue)},
        names=(*parse_names(settings.names), *map(Named, word_list(tongue, "first_names"))),
        colours=Script(tongue).colours,
        shuffle=secrets.randbits(32) if seed is None else 0,
    )
    return _with_history(household, keeper.history) if keeper else household, saved


def _with_history(household: Household, history: History) -> Household:
    games = history.games()
    recent = tuple(game.locations for game in games[-REMEMBERED_GAMES:])
    regulars = (player for game in reversed(games) for player in game.players)
    return replace(
        household,
        new_game=replace(household.new_game, number=history.next_number(), recent=recent),
        last_players=games[-1].players if games else (),
        names=(*dict.fromkeys(regulars), *household.names),
    )


def parse_names(names: str | Sequence[str]) -> tuple[Named, ...]:
    return parse_players(names if isinstance(names, str) else ",".join(names))
