import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pocketsphinx
import pytest
import vosk

from gamemaster.decks import deck_names, load_deck
from gamemaster.decks.library import add_deck
from gamemaster.decks.writer import exported
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location, folded
from gamemaster.languages import languages, load_language
from gamemaster.storage.paths import decks_folder

ENGLISH = load_language("en")
MILL, TRAM = (Location("Mill", roles=("Miller",)),), (Location("Tram"),)


@pytest.mark.parametrize("spoken", languages().values(), ids=languages())
def test_built_in_decks_have_thirty_locations_of_seven_roles_and_no_name_twice(spoken):
    for name in deck_names(spoken):
        deck = load_deck([name], spoken)
        assert [len(location.roles) for location in deck] == [7] * 30
        names = [folded(name) for location in deck for name in (location.name, *location.aliases)]
        assert len(set(names)) == len(names)


def test_both_recognisers_know_every_english_word(vosk_folder):
    model = vosk.Model(str(vosk_folder))
    dictionary = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict")).read_text(encoding="utf-8")
    sphinx = {line.partition(" ")[0] for line in dictionary.splitlines()}
    decks = deck_names(ENGLISH)
    names = [name for location in load_deck(decks, ENGLISH) for name in (location.name, *location.aliases)]
    words = re.findall(r"[\w']+", " ".join([*decks, *names]).lower())
    assert [word for word in words if word not in sphinx or model.vosk_model_find_word(word) < 0] == []


def test_no_source_gives_the_default_deck():
    assert deck_names(ENGLISH) == ("family", "children", "legends")
    assert load_deck([], ENGLISH) == load_deck([" FAMILY"], ENGLISH)
    assert load_deck([], load_language("zh")) == load_deck(["家庭"], ENGLISH)


def test_decks_combine_and_a_location_in_both_is_merged(tmp_path):
    (tmp_path / "ours.txt").write_text("AIR-PORT (also terminal): Gate agent, Taxi Driver\nMill")
    airport, *others = load_deck(["family", str(tmp_path / "ours.txt")], ENGLISH)
    assert (airport.name, airport.aliases) == ("Airport", ("departure lounge", "terminal"))
    assert airport.roles[7:] == ("Taxi Driver",)
    assert len(others) == 30


def test_an_unknown_deck_lists_the_known_ones():
    with pytest.raises(UserError, match=r"famly.*family, children, legends"):
        load_deck(["famly"], ENGLISH)


def test_a_deck_added_by_the_first_release_still_opens():
    shutil.copytree(Path(__file__).with_name("added"), decks_folder())
    assert load_deck(["holiday"], ENGLISH) == (
        Location("Aeroplane", "air o plane", ("plane", "jet"), ("Pilot", "Steward")),
        Location("茶馆"),
    )


def test_an_added_deck_is_read_as_it_was_kept_and_can_be_exported():
    kept = [{"name": "✓ Pub / Inn", "roles": ["一、Cook", "Host"]}, {"name": "🏰 Castle"}]
    decks_folder().mkdir(parents=True)
    (decks_folder() / "Old.json").write_text(json.dumps({"gamemaster_deck": 1, "locations": kept}))
    deck = load_deck(["old"], ENGLISH)
    assert deck == (Location("✓ Pub / Inn", roles=("一、Cook", "Host")), Location("🏰 Castle"))
    assert "✓ Pub / Inn" in exported(deck, "csv", ENGLISH).decode()


def test_a_damaged_deck_is_not_offered_but_is_kept():
    add_deck("Broken", MILL, ENGLISH).write_text("{")
    add_deck("Ours", MILL, ENGLISH)
    assert deck_names(ENGLISH)[3:] == ("Ours",)
    with pytest.raises(UserError, match="already a deck"):
        add_deck("broken", TRAM, ENGLISH)


def test_a_deck_is_replaced_only_on_request():
    add_deck("Tree House", MILL, ENGLISH)
    with pytest.raises(UserError, match="--replace"):
        add_deck("treehouse", TRAM, ENGLISH)
    assert load_deck(["tree house"], ENGLISH) == MILL
    add_deck("treehouse", TRAM, ENGLISH, replace=True)
    assert load_deck(["tree house"], ENGLISH) == TRAM


def test_a_failed_write_leaves_the_old_deck(monkeypatch):
    add_deck("Ours", MILL, ENGLISH)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(UserError, match="No space"):
        add_deck("Ours", TRAM, ENGLISH, replace=True)
    assert load_deck(["ours"], ENGLISH) == MILL


@pytest.mark.parametrize("name", ["../ours", "a/b", ".ours", "", "x" * 41, "Family", "家庭"])
def test_a_name_is_never_a_path_or_a_built_in_deck(name, empty_home):
    with pytest.raises(UserError, match="--name"):
        add_deck(name, MILL, ENGLISH, replace=True)
    assert list(empty_home.iterdir()) == []


def test_loading_a_built_in_deck_imports_nothing_heavy():
    script = (
        "import sys; from gamemaster.decks import load_deck;"
        "from gamemaster.languages import load_language;"
        "load_deck([], load_language('en')); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "vosk", "PIL", "charset_normalizer"} & set(modules)
