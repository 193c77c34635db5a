"""Reads a deck in JSON: our own format, those of the two Spyfall web apps, and plain lists."""

import json
import re
from collections import Counter, defaultdict
from typing import Any

from gamemaster.decks.cleaning import quoted, split_roles
from gamemaster.decks.keywords import Field, field_headed
from gamemaster.decks.reading import MOST_ENTRIES, Reading
from gamemaster.errors import UserError

VERSION_KEY, VERSION = "gamemaster_deck", 1
_EXAMPLE = '{"locations": [{"name": "Beach", "roles": ["Surfer", "Lifeguard"]}]}'
_TRANSLATION_KEY = re.compile(r"^locations\.(?:roles\..*?\.(?! ))?")  # "locations.roles.st. ives.sailor"


def read_json(text: str) -> Reading:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_int=float)
    except json.JSONDecodeError as error:
        raise _refusal(f"line {error.lineno}: this is not valid JSON ({error.msg})") from error
    except RecursionError:
        raise _refusal("its JSON is nested too deeply") from None
    reading = Reading(verbatim=isinstance(document, dict) and VERSION_KEY in document)
    locations = _locations_in(document, reading) if isinstance(document, dict) else document
    if not isinstance(locations, list):
        raise _refusal('its JSON has no list of "locations"')
    if len(locations) > MOST_ENTRIES:
        raise UserError(f"it has more than {MOST_ENTRIES:,} entries")
    objects = [_named(one) if isinstance(one, dict) else {"name": one} for one in locations]
    for number, one in enumerate(objects, 1):
        if any(value not in ("", None, []) for value in one.values()):  # not a form that nobody filled in
            reading.add(f"location {number}", _texts(one, f"location {number}", reading.verbatim))
    if not reading.entries:
        raise _refusal("it has no locations")
    keys = dict.fromkeys(key for one in objects for key in one if one[key])
    reading.leave_out("key", *(key for key in keys if not field_headed(key)))
    return reading


def _refusal(cause: str) -> UserError:
    return UserError(f"{cause}; a deck looks like {_EXAMPLE}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):  # the standard reader would keep the last without a word
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise _refusal(f"its JSON has the key {quoted(key)} twice in one object")
    return members


def _locations_in(document: dict[str, Any], reading: Reading) -> object:
    if document.get(VERSION_KEY, VERSION) != VERSION:
        raise UserError("it was written by a newer gamemaster: upgrade to open it")
    if "custom_locations" in document or "selected_locations" in document:
        custom, selected = document.get("custom_locations") or {}, document.get("selected_locations") or {}
        return _selection(custom, selected, reading) if type(custom) is type(selected) is dict else None
    keys = [key for key in document if key.casefold() == "locations"]
    if len(document) == 1 and field_headed(*document) is Field.LOCATION:  # {"places": [...]}
        keys = [key for key in document if not isinstance(document[key], str)]
    locations = document[keys[0]] if keys else document
    if isinstance(locations, dict) and all(map(_describes_location, locations.values())):
        return [
            _named(one if isinstance(one, dict) else {"roles": one}, key) for key, one in locations.items()
        ]
    return locations


def _describes_location(value: object) -> bool:
    return isinstance(value, list) or (
        isinstance(value, dict) and (not value or any(map(field_headed, value)))
    )


def _named(location: dict[str, Any], key: str | None = None) -> dict[str, Any]:
    """The location, named by its title or by the key that it stands under if it has no other name."""
    if Field.LOCATION in map(field_headed, location):
        return location
    title = next((one for one in location if one.casefold() in ("title", "label")), "")
    return {"name": location.pop(title) if title else key, **location}


def _selection(custom: dict[str, Any], selected: dict[str, Any], reading: Reading) -> list[Any]:
    """The custom locations of spyfall.adrianocola.com, which gives its own as bare ids."""
    bare = [key for key in selected if selected[key] and key not in custom]
    if bare and not custom:
        raise _refusal("it has only the ids of the web app's own locations, and no custom locations")
    kept = [custom[key] for key in custom if selected.get(key) is not False]
    counts = {"the web app's own locations": len(bare), "unselected locations": len(custom) - len(kept)}
    reading.left_out += [f"{what} ({count})" for what, count in counts.items() if count]
    return kept


def _texts(location: dict[str, Any], where: str, verbatim: bool) -> dict[Field, list[str]]:
    texts: dict[Field, list[str]] = defaultdict(list)
    for key, value in sorted(location.items(), key=lambda item: (len(item[0]), item[0])):  # role2, role10
        if not isinstance(value, list):
            value = split_roles(value) if isinstance(value, str) and key.casefold() == "roles" else [value]
        if (field := field_headed(key)) is Field.PICTURE:
            texts[field] += [str(text) for text in value if text]  # another app's may be of any type
        elif field and field is not Field.NOTES:
            if not all(isinstance(text, str | None) for text in value):
                raise _refusal(f"{where}: {quoted(key)} must be text in quotation marks")
            texts[field] += [text if verbatim else _TRANSLATION_KEY.sub("", text) for text in value if text]
    if len(texts[Field.LOCATION]) != 1:
        raise _refusal(f'{where}: it needs one "name", with any others under "aliases"')
    return texts
