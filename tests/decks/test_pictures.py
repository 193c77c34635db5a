import pytest

from gamemaster.decks import deck_names, load_deck
from gamemaster.decks.files import read_bytes
from gamemaster.decks.writer import WRITERS, exported
from gamemaster.game.pieces import Location
from gamemaster.languages import languages, load_language


def read(text, suffix=".txt"):
    return read_bytes(text.encode(), suffix)


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_each_built_in_location_has_a_picture_of_its_own(language):
    for name in deck_names(language):
        assert len({location.picture for location in load_deck([name], language)} - {None}) == 30


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("Castle (picture 🏰): King, Cook", ".txt"),
        ("Castle（图标：🏰）：King，Cook", ".txt"),
        ("Castle (Emoji: 🏰) (King, Cook)", ".txt"),
        ("Icon,Location,Roles\n🏰,Castle,King; Cook", ".csv"),
        ("Location,Role,Picture\nCastle,King,\nCastle,Cook,🏰", ".csv"),
        ("Location,Castle\nPicture,🏰\nRole 1,King\nRole 2,Cook", ".csv"),
        ("🏰,Castle,King,Cook", ".csv"),
        ("Castle,🏰,King,Cook", ".csv"),
        ('[{"name": "Castle", "emoji": "🏰", "roles": ["King", "Cook"]}]', ".json"),
    ],
)
def test_ways_of_giving_a_picture(text, suffix):
    assert read(text, suffix).deck == (Location("Castle", roles=("King", "Cook"), picture="🏰"),)


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        *[("🏰 Castle", "🏰"), ("Beach 🏖️", "🏖️"), ("🇫🇷 Paris", "🇫🇷"), ("👩🏽‍🚀 Moon", "👩🏽‍🚀")],
        *[("Gallery (picture room)", None), ("LEGO® Shop 2", None)],
    ],
)
def test_an_emoji_in_a_name_stays_there_and_is_its_picture(name, picture):
    assert read(f"{name}: Guest").deck == (Location(name, roles=("Guest",), picture=picture),)


@pytest.mark.parametrize(
    ("text", "suffix"),
    [("Gallery (Picture Hanger, 🦁, 🐘)", ".txt"), ("Gallery,Picture Hanger,🦁,🐘", ".csv")],
)
def test_a_role_is_not_taken_for_a_picture(text, suffix):
    assert read(text, suffix).deck == (Location("Gallery", roles=("Picture Hanger", "🦁", "🐘")),)


@pytest.mark.parametrize(
    "text", ["Location,Role,Image\nMill,,a.png\nMill,,b.png", '[{"name": "Mill", "icon": {"id": 3}}]']
)
def test_a_picture_that_is_no_emoji_is_left_out_and_named(text):
    assert read(text).deck == (Location("Mill"),)
    assert read(text).left_out == ["pictures that are not one emoji"]


@pytest.mark.parametrize("kind", WRITERS)
def test_pictures_survive_export(kind):
    deck = read("Castle (picture 🏰)\n🚃 Tram\n🌊 Cove (picture ⛵)\nLobby (picture #️⃣)\nMill").deck
    assert [location.picture for location in deck] == ["🏰", "🚃", "⛵", "#️⃣", None]
    assert read_bytes(exported(deck, kind, load_language("en")), f".{kind}").deck == deck
