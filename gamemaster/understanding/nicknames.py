"""What a table calls its players, beside the names that they were seated by."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache

from gamemaster.game.pieces import Named, folded
from gamemaster.languages import Language
from gamemaster.understanding.templates import expand, folded_words, tables


class Nickname(Enum):
    PET = auto()
    SHORT = auto()  # unlike a pet name, it may be a newcomer's own


def nicknames(players: Sequence[Named], language: Language) -> list[tuple[str, Nickname, str]]:
    """Each with its kind, and its player's name. One that fits two players is nobody's."""
    kinds = ((Nickname.PET, _pet_names), (Nickname.SHORT, _short_names))
    found = [
        (way, kind, player.name)
        for player in players
        for kind, ways in kinds
        for way in dict.fromkeys(ways(_parts(player), language))
    ]
    uses = Counter(way for way, _, _ in found)
    return [(way, kind, name) for way, kind, name in found if uses[way] == 1]


def _pet_names(parts: list[str], language: Language) -> Iterator[str]:
    """Mum is Mummy to the youngest, and Aunt Sue is Auntie Sue."""
    return (" ".join([word, *parts[1:]]) for word in _family_words(language).get(parts[0], ()))


def _short_names(parts: list[str], language: Language) -> Iterator[str]:
    """Grandpa Joe is Grandad, or Joe. Big Ben is Ben, but not Big."""
    first, *rest = parts
    if not rest:
        return
    if family_words := _family_words(language).get(first):
        yield from (*family_words, " ".join(rest))
    yield from (part for part in parts if part in folded_words(language, "first_names"))


def _parts(player: Named) -> list[str]:
    return [folded(part) for part in re.split(r"[\s-]+", player.name)]


@cache
def _family_words(language: Language) -> dict[str, tuple[str, ...]]:
    groups = (tuple(expand(group)) for group in tables(language)["names"].get("same_person", ()))
    return {word: group for group in groups for word in group}
