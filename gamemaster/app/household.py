"""Gathers the players, decks, history and saved game that the settings describe."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from gamemaster.decks import deck_names, load_deck, read_decks
from gamemaster.decks.library import built_in_decks
from gamemaster.dialogue.state import Facts, Household
from gamemaster.errors import UserError, warn
from gamemaster.game.game import REMEMBERED_GAMES, Game
from gamemaster.game.pieces import Named
from gamemaster.game.seating import parse_players
from gamemaster.languages import languages, load_language
from gamemaster.languages.script import Script
from gamemaster.storage.history import History
from gamemaster.storage.saves import SaveFolder, unfinished_game
from gamemaster.storage.settings import Settings
from gamemaster.understanding.names import parse_list
from gamemaster.understanding.templates import word_list


def gather_household(
    settings: Settings,
    seed: int | None,
    keeper: SaveFolder | None = None,
    advise: Callable[[str], None] = warn,
) -> tuple[Household, Facts | None]:
    """The household, and its saved game if there is one."""
    language, rules = load_language(settings.language), settings.rules
    players: tuple[Named, ...] = ()
    if settings.players is not None:
        players = parse_names(settings.players)
        rules.check_players(len(players))
    saved = keeper.load() if keeper else None
    try:
        reading = read_decks(settings.decks, language)
        rules.check_deck(len(reading.deck))
    except UserError as error:
        if not (saved and saved.unfinished):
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
        {name: load_deck([name], language) for name in deck_names(language)},
        names=(*parse_names(settings.names), *map(Named, word_list(language, "first_names"))),
        colours=Script(language).colours,
        shuffle=secrets.randbits(32) if seed is None else 0,
        language=language.code,
        has_phones=settings.web is not None,
    )
    return _with_history(household, keeper.history) if keeper else household, saved


def _with_history(household: Household, history: History) -> Household:
    games = history.games()
    recent = tuple(game.locations for game in games[-REMEMBERED_GAMES:])
    regulars = (player for game in reversed(games) for player in game.named_players)
    return replace(
        household,
        new_game=replace(household.new_game, number=history.next_number(), recent=recent),
        last_players=games[-1].named_players if games else (),
        names=(*dict.fromkeys(regulars), *household.names),
    )


def parse_names(names: str | Sequence[str]) -> tuple[Named, ...]:
    return parse_list(names) if isinstance(names, str) else parse_players(",".join(names))


def saved_language(folder: Path | None) -> str | None:
    """The language of the unfinished game there. A save that does not say is known by its built-in deck."""
    if not (saved := folder and unfinished_game(folder)):
        return None
    if saved.language:
        return saved.language if saved.language in languages() else None
    listed = {location.name for location in saved.game.locations}
    for code, language in languages().items():
        if listed <= {location.name for location in load_deck(list(built_in_decks(language)), language)}:
            return code
    return None
