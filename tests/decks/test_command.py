import pytest

from gamemaster.cli.main import main
from gamemaster.storage.paths import decks_folder


def test_the_list_is_the_default_and_follows_the_language(decks):
    assert decks() == decks("list")
    assert decks().startswith("family: 30 locations (built in, the default)\n")
    assert decks("--language", "zh", "list") == decks("list", "--language", "ZH") != decks()


def test_an_added_deck_outlives_its_file(decks, tmp_path):
    file = tmp_path / "our_trip.txt"
    file.write_text("Spyfall\n\nMill (also windmill): Miller, Mouse\nTram\ntram")
    added = decks("add", str(file))
    assert 'Left out: the title "Spyfall"' in added
    assert 'line 5: "tram" repeats line 4' in added
    file.unlink()
    assert decks("show", "Our Trip") == "Mill (also windmill): Miller, Mouse\nTram\n"
    assert "our trip: 2 locations (added)" in decks()


def test_show_keeps_what_was_left_out_apart_from_the_deck(tmp_path, capsys):
    (tmp_path / "ours.csv").write_text("Location,Role,Rating\nMill,Miller,good")
    assert main(["decks", "show", str(tmp_path / "ours.csv")]) == 0
    assert capsys.readouterr() == ("Mill: Miller\n", 'Left out: the column "Rating"\n')


def test_the_list_says_which_deck_is_damaged(decks):
    decks("add", "children", "--name", "Ours")
    (decks_folder() / "Ours.json").write_text("{")
    assert "Ours: damaged" in decks()


@pytest.mark.parametrize("file", ["deck.csv", "deck.TSV", "deck.txt", "deck.json"])
@pytest.mark.parametrize(("name", "code"), [("legends", "en"), ("家庭", "zh")])
def test_an_exported_deck_reads_the_same(decks, name, code, file):
    decks("export", name, file, "--language", code)
    assert decks("show", file) == decks("show", name)


def test_export_overwrites_only_on_request(decks, tmp_path):
    (tmp_path / "ours.csv").write_text("Mill")
    assert "--replace" in decks("export", "family", "ours.csv", status=2)
    assert decks("show", "ours.csv") == "Mill\n"
    decks("export", "family", "ours.csv", "--replace")
    assert (tmp_path / "ours.csv").read_bytes().decode() == decks("export", "family")


@pytest.mark.parametrize(
    "arguments", [["show", "no\x1b[2Jne"], ["show", ""], ["export", "family", "x.xlsx"], ["add"], ["shuffle"]]
)
def test_a_mistake_gives_one_harmless_line(decks, arguments):
    assert decks(*arguments, status=2).removesuffix("\n").isprintable()


def test_the_check_names_each_kind_of_fault(decks, tmp_path, vosk_folder):
    long_role = "Keeper of the " + "Very " * 30 + "Old Keys"
    (tmp_path / "ours.txt").write_text(
        "Bank (also vault, zorblatt)\nTank\nbank\nXiaoming Palace\nCrypt (also Vault)\n"
        f"Mill: Miller, {long_role}\nZorgon (sounds like sore gone)",
    )
    report = decks("check", "ours.txt", "--model", str(vosk_folder), status=1)
    assert 'line 3: "bank" repeats line 1' in report
    assert '"Vault" names both "Bank" and "Crypt"' in report
    assert '"Bank" and "Tank" sound alike' in report
    assert 'lacks a word of "Xiaoming Palace": add (sounds like ' in report
    assert 'lacks a word of "zorblatt"' in report
    assert '"Mill" with the role "Keeper of the Very' in report
    assert "Zorgon" not in report
    assert "Miller" not in report


@pytest.mark.parametrize("name", ["family", "children", "legends"])
def test_a_built_in_deck_passes_its_own_check(decks, name, vosk_folder):
    assert decks("check", name, "--model", str(vosk_folder)) == "30 locations, nothing to mend\n"
