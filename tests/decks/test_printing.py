import html
import io
import json
import re

import pytest

from gamemaster.cli.main import main
from gamemaster.decks import load_deck
from gamemaster.languages import load_language
from gamemaster.storage.paths import settings_file


def names_in(page):
    return [
        html.unescape(name) for name in re.findall("<b [^>]*>([^<]*)</b>", page.read_text(encoding="utf-8"))
    ]


def write_rooms(path, count):
    path.write_text("".join(f"Room {number}\n" for number in range(count)))


@pytest.fixture
def started_game(capsys, monkeypatch, tmp_path):
    """Saves a game in mid-deal whose list is drawn from 200 rooms, and gives the room that was dealt."""
    write_rooms(tmp_path / "rooms.txt", 200)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"show me\ndone\nshow me\n")))
    options = ["--deck", str(tmp_path / "rooms.txt"), "--save", str(tmp_path / "save")]
    assert main(["simulate", "--players", "Anne,Juan,Maria", *options]) == 0
    events = map(json.loads, capsys.readouterr().out.splitlines())
    return next(event["location"] for event in events if event["event"] == "card" and not event["spy"])


@pytest.mark.parametrize(("code", "title"), [("en", "Where are we?"), ("zh", "我们在哪里？")])
def test_the_default_deck_is_printed_with_its_pictures(decks, tmp_path, code, title):
    deck = load_deck([], load_language(code))
    text = decks("print", "--language", code)
    assert text.startswith(title)
    assert sorted(re.split(" {2,}|\n", text.strip())[3:]) == sorted(
        f"{one.picture} {one.name}" for one in deck
    )
    decks("print", "sheet.html", "--language", code)
    assert names_in(tmp_path / "sheet.html") == [one.name for one in deck]
    assert all(one.picture in (tmp_path / "sheet.html").read_text(encoding="utf-8") for one in deck)


def test_the_deck_of_the_settings_is_the_default(decks):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text('deck = "legends"')
    assert decks("print") == decks("print", "legends") != decks("print", "family")


def test_the_list_of_an_unfinished_game_is_printed_and_the_game_is_untouched(decks, tmp_path, started_game):
    before = {file: file.read_bytes() for file in (tmp_path / "save").iterdir()}
    decks("print", "sheet.html", "--save", "save")
    names = names_in(tmp_path / "sheet.html")
    assert names == sorted(names, key=lambda name: int(name.split()[1]))  # the order tells nothing
    assert len(names) == 30
    assert started_game in names
    assert set(names) == set(re.findall(r"Room \d+", (tmp_path / "save" / "game.json").read_text()))
    assert before == {file: file.read_bytes() for file in (tmp_path / "save").iterdir()}


def test_a_named_deck_that_is_not_in_play_gets_a_warning(capsys, tmp_path, started_game):
    assert main(["decks", "print", "family", "--save", str(tmp_path / "save")]) == 0
    output = capsys.readouterr()
    assert "Airport" in output.out
    assert "the unfinished game has another list" in output.err


def test_a_large_deck_is_printed_whole_and_says_so_or_is_refused(decks, tmp_path):
    write_rooms(tmp_path / "rooms.txt", 100)
    text = decks("print", "rooms.txt")
    assert "only 30 of these 100" in text
    assert text.count("Room") == 100
    assert text.count("\n") <= 60
    write_rooms(tmp_path / "rooms.txt", 101)
    assert "start the game" in decks("print", "rooms.txt", status=2)


def test_names_stay_text_and_a_picture_stands_once(decks, tmp_path):
    names = ["<script>alert(1)</script>", "B&B $title {count}", "[bold] Hotel"]
    (tmp_path / "ours.txt").write_text("\n".join([*names, "🏰 Castle"]), encoding="utf-8")
    decks("print", "ours.txt", "sheet.html")
    assert names_in(tmp_path / "sheet.html") == [*names, "Castle"]
    text = decks("print", "ours.txt")
    assert all(name in text for name in names)
    assert text.count("🏰") == 1


def test_a_file_is_html_and_is_overwritten_only_on_request(decks):
    assert ".html" in decks("print", "sheet.pdf", status=2)
    decks("print", "sheet.html")
    assert "--replace" in decks("print", "sheet.html", status=2)
    decks("print", "sheet.html", "--replace")
