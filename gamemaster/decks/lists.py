"""Several roles in one cell, or after one colon."""

import re

from gamemaster.decks.keywords import without_conjunction
from gamemaster.decks.spelling import tidy, unquoted

_ITEM = re.compile(r"(?:[(（][^()（）]*[)）]|[^,;|，；、\r\n])+")
_WEAK_SEPARATOR = re.compile(r" / |\t|(?<=[一-鿿])[ \u3000/](?=[一-鿿])")
_ENCLOSED = re.compile(r"[\[(（]([^\[\]()（）]*)[\])）]")
_FULL_STOP = re.compile(r"(?<=\w{3})\.$|。$")  # "Jr." keeps its stop


def items(text: str) -> list[str]:
    """The parts of a list. A comma in brackets divides nothing."""
    parts = _ITEM.findall(text)
    if len(parts) == 1:
        parts = _WEAK_SEPARATOR.split(parts[0])
    return [item for item in map(tidy, parts) if item]


def roles_listed(text: str) -> list[str]:
    """The items, without the punctuation of a sentence or of a program's list around them."""
    enclosed = _ENCLOSED.fullmatch(text)
    if enclosed and items(enclosed[1]) != [unquoted(enclosed[1])]:  # a lone "[red]" is a role
        text = enclosed[1]
    roles = items(text)
    if len(roles) > 1:
        roles[-1] = _FULL_STOP.sub("", without_conjunction(roles[-1]))
    return [unquoted(role) for role in roles]
