"""Telling a title from a first location, in a file with no header to mark where the deck starts."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from gamemaster.decks.entries import Entry
from gamemaster.decks.keywords import hints_at_a_title, is_a_title


class Opening(Enum):
    """What the first entry looks like. A sheet and a typed list differ in what they make of a doubt."""

    LOCATION = auto()
    WITHOUT_ROLES = auto()  # unlike most of the rest
    SET_APART = auto()  # without roles, and above the only empty line
    TITLE = auto()


def opening(entries: Sequence[Entry], line_numbers: Sequence[int]) -> Opening:
    """`line_numbers` are those of the entries: the gaps between them are empty lines."""
    if len(entries) < 2:
        return Opening.LOCATION
    first, *rest = (entry.location for entry in entries)
    if is_a_title(first.name) and len(first.roles) < 2 and rest[0].name != first.name:  # "Spyfall: ours"
        return Opening.TITLE
    if first.roles:
        return Opening.LOCATION
    gap, *other_gaps = (below - above > 1 for above, below in pairwise(line_numbers))
    unlike_the_rest = 2 * sum(bool(other.roles) for other in rest) > len(rest)
    if hints_at_a_title(first.name) and (gap or unlike_the_rest):
        return Opening.TITLE
    if not (unlike_the_rest and other_gaps):
        return Opening.LOCATION
    return Opening.SET_APART if gap and not any(other_gaps) else Opening.WITHOUT_ROLES
