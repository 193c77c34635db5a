"""Finding a deck by its name."""

import re
from collections.abc import Sequence
from pathlib import Path

from gamemaster.errors import UserError
from gamemaster.game.pieces import Location, folded
from gamemaster.languages import Language


def deck_names(language: Language) -> tuple[str, ...]:
    default = language.data("decks")["default"]
    return tuple(
        sorted((p.stem for p in language.folder.glob("decks/*.txt")), key=lambda n: (n != default, n))
    )


def load_deck(sources: Sequence[str], language: Language) -> tuple[Location, ...]:
    deck: dict[str, Location] = {}
    for source in sources or deck_names(language)[:1]:
        built_in = source.lower() in deck_names(language)
        path = language.folder / "decks" / f"{source.lower()}.txt" if built_in else Path(source)
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except (OSError, ValueError) as error:
            raise UserError(f"cannot read the deck {source}: {error}") from error
        for location in (_location(line) for line in lines if line.strip() and line[0] != "#"):
            deck.setdefault(folded(location.name), location)
    return tuple(deck.values())


def _location(line: str) -> Location:
    head, _, roles = line.replace("：", ":").partition(":")
    name, *aliases = re.split(r"[(（](?:also|又叫) ", head.rstrip(")） "))
    return Location(name.strip(), aliases=_items("".join(aliases)), roles=_items(roles))


def _items(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in re.split("[,，]", text) if item.strip())
