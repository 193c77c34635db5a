"""Finds what would spoil a game with a deck: repeats, and locations that are hard to hear or to read."""

from collections.abc import Iterator, Sequence

from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.screens import parse_size
from gamemaster.decks.checker import repeats, shared_names
from gamemaster.decks.cleaning import quoted
from gamemaster.decks.reading import Reading
from gamemaster.game.pieces import Location, Named
from gamemaster.hearing.recogniser import Recogniser
from gamemaster.hearing.vocabulary import review
from gamemaster.languages import Language
from gamemaster.screen.picture import fits
from gamemaster.storage.settings import Settings


def find_faults(reading: Reading, settings: Settings, language: Language) -> Iterator[str]:
    size = parse_size(settings.screen_size or "128x64")  # the smallest screen
    yield from (f"Repeat: {fault}" for fault in (*repeats(reading), *shared_names(reading)))
    yield from (f"Screen: {fault}" for fault in _hard_to_read(reading.deck, size, language))
    # Last, so that a missing model does not hold back the other findings.
    recogniser = open_recogniser(settings.model_folder, language)
    yield from (f"Hearing: {fault}" for fault in _hard_to_hear(reading.deck, recogniser, language))


def _hard_to_hear(deck: Sequence[Location], recogniser: Recogniser, language: Language) -> Iterator[str]:
    # Other names are listened for too, so each is reviewed as a name of its own.
    owners = {location.name: location for location in deck}
    names: list[Named] = list(deck)
    for location in deck:
        for alias in location.aliases:
            if alias not in owners:
                owners[alias] = location
                names.append(Named(alias))
    found = review(names, recogniser, language)
    for missing in found.missing:
        remedy = _remedy(missing.suggestion, is_alias=owners[missing.name].name != missing.name)
        yield f"the recogniser lacks a word of {quoted(missing.name)}: {remedy}"
    for one, other in found.alike:
        if owners[one] is not owners[other]:
            yield f"{quoted(one)} and {quoted(other)} sound alike"


def _remedy(spelling: str | None, *, is_alias: bool) -> str:
    if is_alias:
        return f"write {quoted(spelling)} instead" if spelling else "write it in common words"
    return f"add (sounds like {spelling})" if spelling else "add (sounds like ...), in common words"


def _hard_to_read(deck: Sequence[Location], size: tuple[int, int], language: Language) -> Iterator[str]:
    screen = "a {}x{} screen".format(*size)
    for location in deck:
        if fits(location, size, language):
            continue
        name = quoted(location.name)
        if not fits(Location(location.name), size, language):
            yield f"{name} does not fit {screen}, or has a character that no font has"
            continue
        for role in location.roles:
            if not fits(Location(location.name, roles=(role,)), size, language):
                yield f"{name} with the role {quoted(role)} does not fit {screen}"
