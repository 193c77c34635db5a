"""Telling a title from a first location, in a file with no header to mark where the deck starts."""

from collections.abc import Sequence
from itertools import pairwise

from gamemaster.storage.decks.entries import DeckError, Reading
from gamemaster.storage.decks.keywords import sounds_like_a_title
from gamemaster.storage.decks.spelling import quoted


def drop_title(reading: Reading, line_numbers: Sequence[int]) -> None:
    """`line_numbers` are those of the reading's entries: the gaps between them are empty lines."""
    if len(reading.entries) < 2 or reading.entries[0].location.roles:
        return
    first, *rest = reading.entries
    name = quoted(first.location.name)
    gaps = [below - above > 1 for above, below in pairwise(line_numbers)]
    unlike_the_rest = 2 * sum(bool(other.location.roles) for other in rest) > len(rest)
    if sounds_like_a_title(first.location.name) and (gaps[0] or unlike_the_rest):
        reading.entries = rest
        reading.left_out.append(f"the title {name}")
    elif unlike_the_rest and gaps[0] and len(gaps) > 1 and not any(gaps[1:]):
        raise DeckError(
            first.where,
            f"{name} could be a title or a location: start a title with #, or remove the empty line below",
        )
