"""A deck in JSON: our own, those of the two Spyfall web apps, and plain lists."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from gamemaster.decks.entries import MOST_LINES, DeckError, Entry, Reading, collected, entry
from gamemaster.decks.keywords import Field, field_headed
from gamemaster.decks.lists import roles_listed
from gamemaster.decks.spelling import quoted
from gamemaster.errors import UserError

VERSION_KEY = "gamemaster_deck"
VERSION = 1
MOST_NESTING = 16


def read_pack(text: str) -> Reading:
    pack = _parsed(text)
    if not isinstance(pack, dict):
        return _read_locations(pack)
    if pack.get(VERSION_KEY, VERSION) != VERSION:
        raise UserError("it was written by a newer gamemaster: upgrade to open it")
    if "custom_locations" in pack or "selected_locations" in pack:
        return _read_selection(pack.get("custom_locations") or {}, pack.get("selected_locations") or {})
    return _read_locations(next((pack[key] for key in pack if key.casefold() == "locations"), pack))


def _parsed(text: str) -> object:
    too_deep = UserError(f"its JSON is nested more than {MOST_NESTING} deep")
    try:
        pack = json.loads(text, object_pairs_hook=_without_repeats, parse_int=float)
    except json.JSONDecodeError as error:
        raise DeckError(f"line {error.lineno}", f"this is not valid JSON ({error.msg})") from error
    except RecursionError:
        raise too_deep from None
    level = [pack]
    for _ in range(MOST_NESTING):
        level = [child for parent in level for child in _children(parent)]
    if level:
        raise too_deep
    return pack


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):  # the standard reader would keep the last without a word
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise UserError(f"its JSON has the key {quoted(key)} twice in one object")
    return members


def _children(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _read_selection(custom: object, selected: object) -> Reading:
    """spyfall.adrianocola.com gives its own locations as bare ids, with no names or roles."""
    if not isinstance(custom, dict) or not isinstance(selected, dict):
        raise UserError("custom_locations and selected_locations must be JSON objects")
    bare = [key for key in selected if selected[key] and key not in custom]
    if bare and not custom:
        raise UserError("it has only the ids of the web app's own locations, and no custom locations")
    unticked = {key for key in custom if selected.get(key) is False}
    reading = _read_locations([custom[key] for key in custom if key not in unticked])
    for keys, what in (bare, "the web app's own locations"), (unticked, "unselected locations"):
        if keys:
            reading.left_out.append(f"{what} ({len(keys)})")
    return reading


def _read_locations(locations: object) -> Reading:
    if isinstance(locations, dict) and all(isinstance(roles, list) for roles in locations.values()):
        locations = [{"name": name, "roles": roles} for name, roles in locations.items()]
    if not isinstance(locations, list):
        raise UserError('its JSON has no list of "locations"')
    if len(locations) > MOST_LINES:
        raise UserError(f"it has more than {MOST_LINES:,} entries")
    keys = dict.fromkeys(key for one in locations if isinstance(one, dict) for key in one if one[key])
    filled_in = ((number, one) for number, one in enumerate(locations, 1) if not _is_blank(one))
    return Reading(
        collected(_entry(f"location {number}", one) for number, one in filled_in),
        [f"the key {quoted(key)}" for key in keys if not field_headed(key)],
    )


def _is_blank(location: object) -> bool:
    """Like an empty row: a form that nobody filled in."""
    texts = location.values() if isinstance(location, dict) else [location]
    return all(text in ("", None, []) for text in texts)


def _entry(where: str, location: object) -> Entry:
    if isinstance(location, str):
        return entry(where, location)
    if not isinstance(location, dict):
        raise DeckError(where, 'it must be a name, or an object with "name" and "roles"')
    texts: dict[Field, list[str]] = {field: [] for field in Field}
    for key in sorted(location, key=lambda key: (len(key), key)):  # role2 before role10
        field = field_headed(key)
        if field and field is not Field.NOTES:
            texts[field] += _texts(where, key, location[key])
    if len(texts[Field.LOCATION]) > 1:
        raise DeckError(where, 'it has more than one name: put the others under "aliases"')
    return entry(
        where,
        "".join(texts[Field.LOCATION]),
        texts[Field.ROLES],
        texts[Field.ALIASES],
        " ".join(texts[Field.SOUNDS_LIKE]),
    )


def _texts(where: str, key: str, value: object) -> list[str]:
    if isinstance(value, str) and key.casefold() == "roles":
        return roles_listed(value)
    texts = [text for text in (value if isinstance(value, list) else [value]) if text is not None]
    if not all(isinstance(text, str) for text in texts):
        raise DeckError(where, f"{quoted(key)} must be text in quotation marks")
    return list(map(str, texts))
