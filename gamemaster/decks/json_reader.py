"""Reads a deck in JSON: our own format, those of the two Spyfall web apps, and plain lists."""

import json
from collections import Counter, defaultdict
from typing import Any

from gamemaster.decks.cleaning import quoted, split_roles
from gamemaster.decks.keywords import Field, field_headed
from gamemaster.decks.reading import MOST_ENTRIES, Reading
from gamemaster.errors import UserError

VERSION_KEY, VERSION = "gamemaster_deck", 1


def read_json(text: str) -> Reading:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_int=float)
    except json.JSONDecodeError as error:
        raise UserError(f"line {error.lineno}: this is not valid JSON ({error.msg})") from error
    except RecursionError:
        raise UserError("its JSON is nested too deeply") from None
    reading = Reading()
    locations = _locations_in(document, reading) if isinstance(document, dict) else document
    if not isinstance(locations, list) or len(locations) > MOST_ENTRIES:
        raise UserError(f'its JSON has no list of "locations", with at most {MOST_ENTRIES:,} entries')
    objects = [one if isinstance(one, dict) else {"name": one} for one in locations]
    for number, one in enumerate(objects, 1):
        if any(value not in ("", None, []) for value in one.values()):  # not a form that nobody filled in
            reading.add(f"location {number}", _texts(one, f"location {number}"))
    keys = dict.fromkeys(key for one in objects for key in one if one[key])
    reading.leave_out("key", *(key for key in keys if not field_headed(key)))
    return reading


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):  # the standard reader would keep the last without a word
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise UserError(f"its JSON has the key {quoted(key)} twice in one object")
    return members


def _locations_in(document: dict[str, Any], reading: Reading) -> object:
    if document.get(VERSION_KEY, VERSION) != VERSION:
        raise UserError("it was written by a newer gamemaster: upgrade to open it")
    if "custom_locations" in document or "selected_locations" in document:
        custom, selected = document.get("custom_locations") or {}, document.get("selected_locations") or {}
        return _selection(custom, selected, reading) if type(custom) is type(selected) is dict else None
    locations = next((document[key] for key in document if key.casefold() == "locations"), document)
    if isinstance(locations, dict) and all(isinstance(roles, list) for roles in locations.values()):
        return [{"name": name, "roles": roles} for name, roles in locations.items()]
    return locations


def _selection(custom: dict[str, Any], selected: dict[str, Any], reading: Reading) -> list[Any]:
    """The custom locations of spyfall.adrianocola.com, which gives its own as bare ids."""
    bare = [key for key in selected if selected[key] and key not in custom]
    if bare and not custom:
        raise UserError("it has only the ids of the web app's own locations, and no custom locations")
    kept = [custom[key] for key in custom if selected.get(key) is not False]
    counts = {"the web app's own locations": len(bare), "unselected locations": len(custom) - len(kept)}
    reading.left_out += [f"{what} ({count})" for what, count in counts.items() if count]
    return kept


def _texts(location: dict[str, Any], where: str) -> dict[Field, list[str]]:
    texts: dict[Field, list[str]] = defaultdict(list)
    for key, value in sorted(location.items(), key=lambda item: (len(item[0]), item[0])):  # role2, role10
        if not isinstance(value, list):
            value = split_roles(value) if isinstance(value, str) and key.casefold() == "roles" else [value]
        if (field := field_headed(key)) and field is not Field.NOTES:
            if not all(isinstance(text, str | None) for text in value):
                raise UserError(f"{where}: {quoted(key)} must be text in quotation marks")
            texts[field] += [text for text in value if text is not None]
    if len(texts[Field.LOCATION]) > 1:
        raise UserError(f'{where}: it has more than one name: put the others under "aliases"')
    return texts
