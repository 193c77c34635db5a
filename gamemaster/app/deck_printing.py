"""Chooses the locations that `decks print` lists, so that the sheet is true of the game."""

from collections.abc import Sequence
from pathlib import Path

from gamemaster.decks import load_deck
from gamemaster.decks.printout import MOST_ON_A_PAGE
from gamemaster.errors import UserError, warn
from gamemaster.game.game import PUBLIC_LIST
from gamemaster.game.pieces import Location
from gamemaster.languages import Language
from gamemaster.storage.paths import household_folder
from gamemaster.storage.saves import unfinished_game
from gamemaster.storage.settings import Settings


def locations_to_print(
    sources: Sequence[str], save: Path | None, settings: Settings, language: Language
) -> tuple[Sequence[Location], str]:
    """The locations, and a note for the sheet on which of them are in play."""
    notes: dict[str, str] = language.data("decks")["printout"]
    unfinished = unfinished_game(save or household_folder())
    saved = unfinished.game.locations if unfinished else ()
    if saved and not sources:
        return saved, notes["this_game"].format(count=len(saved))
    deck, listed = load_deck(sources or settings.decks, language), max(PUBLIC_LIST, settings.rounds)
    if len(deck) > max(listed, MOST_ON_A_PAGE):
        raise UserError(
            f"{len(deck)} locations do not fit a page, and each game draws {listed} of them: "
            "start the game, then run `gamemaster decks print` with no deck"
        )
    if saved and {one.name for one in saved} != {one.name for one in deck}:
        warn("the unfinished game has another list: name no deck to print that one")
    return deck, notes["drawn" if len(deck) > listed else "whole"].format(count=len(deck), listed=listed)
