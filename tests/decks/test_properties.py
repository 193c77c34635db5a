import csv
import io
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamemaster.decks.files import read_bytes
from gamemaster.decks.writer import WRITERS, exported
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location, folded
from gamemaster.languages import load_language

PIECES = [
    *"\n\r\t ,;:|，：、\"'()[]{}#=+-@.\x00\x1b\x9b\u202e",
    "1",
    "Mill",
    "é",
    "茶馆",
    "(also ",
    "/",
    "🏰",
]
PIECES += ["Location", "Role 1", "Roles", "Notes", "Sounds like", "sep=", " - ", '"name":', '"locations":']
awkward = st.lists(st.sampled_from(PIECES), max_size=5).map("".join) | st.text(max_size=8)
plain = st.lists(
    st.sampled_from(["Mill", "St.", "Zoë's", "茶馆&", "B&B", "=A1", "7-Up"]), min_size=1, max_size=3
)


def name_around(ends):
    """The letter stands outside any remark, so that there is always a name."""
    return ends[0].replace("(", "[") + "ø" + ends[1]


def decks(texts):
    """Decks that a user could have: whatever the reader makes of a pack with these texts in it."""
    location = st.fixed_dictionaries(
        {
            "name": st.tuples(texts, texts).map(name_around),
            "aliases": st.lists(texts, max_size=2),
            "sounds_like": st.none() | texts,
            "picture": st.sampled_from([None, "🚃"]),
            "roles": st.lists(texts, max_size=3),
        }
    )
    packs = st.lists(location, min_size=1, max_size=4)
    return packs.map(lambda pack: read_bytes(json.dumps(pack).encode(), ".json").deck)


@settings(max_examples=60)
@given(decks(awkward), st.sampled_from(["en", "zh"]))
def test_any_deck_comes_back_from_a_spreadsheet_or_json(deck, code):
    for kind in "csv", "tsv", "json":
        assert read_bytes(WRITERS[kind](deck, load_language(code)), f".{kind}").deck == deck


@settings(max_examples=40)
@given(decks(plain.map(lambda words: " ".join(words) + "s")), st.sampled_from(["en", "zh"]))
def test_a_deck_without_separators_in_its_names_comes_back_from_text(deck, code):
    assert read_bytes(WRITERS["txt"](deck, load_language(code)), ".txt").deck == deck


def test_text_that_would_be_misread_is_not_written():
    with pytest.raises(UserError, match="another format"):
        exported([Location("Mill", roles=("Cook, Head", "Mouse"))], "txt", load_language("en"))


@settings(max_examples=40)
@given(decks(awkward))
def test_no_exported_cell_is_a_formula(deck):
    rows = csv.reader(io.StringIO(exported(deck, "csv", load_language("en")).decode()))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@\t\r"))]


@settings(max_examples=40)
@given(st.text(st.characters(categories=["Ll", "Lo", "So"]), min_size=1, max_size=6), st.integers(1, 400))
def test_valid_utf_8_is_read_as_utf_8(text, count):
    pack = {"gamemaster_deck": 1, "locations": [{"name": "Mill", "roles": [f"A{text}"]}] * count}
    [mill] = read_bytes(json.dumps(pack, ensure_ascii=False).encode(), ".json").deck
    assert mill.roles == (unicodedata.normalize("NFC", f"A{text}"),)


@settings(max_examples=300)
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode))
def test_any_bytes_give_a_deck_or_a_message_and_no_control_character(data):
    for suffix in ".txt", ".csv", ".json":
        try:
            deck = read_bytes(data, suffix).deck
        except UserError as error:
            shown = str(error)
        else:
            assert deck
            assert all(folded(location.name) for location in deck)
            shown = "".join(text for one in deck for text in (one.name, one.spoken, *one.aliases, *one.roles))
        assert not [letter for letter in shown if unicodedata.category(letter) == "Cc" or letter == "\u202e"]
