import errno
import json
import shutil
import stat
from pathlib import Path

import pytest

from gamemaster.dialogue.prompt import PROMPTS
from gamemaster.storage.saves import SaveFolder
from tests.simulation import FOUR, Simulation, catch_the_spy

SAVED = Path(__file__).parent / "saved"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "save"


@pytest.fixture
def mid_vote(folder):
    """Round 2, with one accusation spent and another half voted on."""
    with SaveFolder(folder) as keeper:
        table = catch_the_spy(Simulation(keeper=keeper, seed=1).start())
        table.say("ready")
        table.start().say("Isaac, what do you wear here?", "+240", "I accuse Isaac", "Maria", "no", "no")
        table.say("I accuse Anne", "Juan", "yes")
    return table


@pytest.fixture
def resume(gamemaster, folder):
    return lambda *options, lines=(): gamemaster("simulate", "--save", folder, *options, lines=lines)


def load(folder):
    with SaveFolder(folder) as keeper:
        return keeper.load()


def test_a_game_comes_back_paused_and_says_where_it_stood(mid_vote, resume):
    outcome = resume()
    assert "Round 2, 4 minutes left." in outcome.said
    assert "new game" in outcome.said
    assert outcome.events[-1] == {"event": "prompt", "for": "paused", "player": None}
    assert resume(lines=["game master, resume"]).events[-1] == mid_vote.last("prompt")


def test_every_fact_comes_back(mid_vote, folder):
    assert load(folder) == mid_vote.state.facts


def test_a_game_outlives_its_deck_file(resume, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("Attic: cat, moth\nCellar: rat, newt\n")
    resume("--players", FOUR, "--deck", deck, "--rounds", 2, "--seed", 1, lines=["show me"])
    deck.unlink()
    for options in ((), ("--deck", deck, "--rounds", 2)):
        [card] = [
            event
            for event in resume(*options, lines=["game master, resume", "show me"]).events
            if event["event"] == "card"
        ]
        assert card["location"] in ("Attic", "Cellar")


def test_other_players_must_ask_before_a_game_is_dropped(mid_vote, resume, folder):
    others = ("--players", "Lucy,Omar,Grace")
    outcome = resume(*others, lines=["ready", "game master, new game", "no"])
    assert "unfinished game between Maria, Isaac, Juan and Anne" in outcome.said
    assert load(folder).game == mid_vote.state.game
    resume(*others, lines=["game master, new game", "yes"])
    assert load(folder).game.seats == ("Lucy", "Omar", "Grace")


def test_the_clock_is_saved_as_it_runs(folder):
    with SaveFolder(folder) as keeper:
        table = Simulation(keeper=keeper).start()
        for _ in range(100):
            table.table.elapse(0.1)
    assert 470 <= load(folder).current_round.remaining <= 475


def test_a_save_cut_at_any_length_is_set_aside_and_the_copy_is_used(mid_vote, folder):
    whole = (folder / "game.json").read_bytes().rstrip()
    for length in range(len(whole)):
        (folder / "game.json").write_bytes(whole[:length])
        assert load(folder) == mid_vote.state.facts
        assert (folder / "game.json.damaged-1").read_bytes() == whole[:length]
        (folder / "game.json.damaged-1").unlink()


def test_a_changed_digit_is_damage_too(mid_vote, folder, resume):
    save = folder / "game.json"
    save.write_text(save.read_text().replace('"remaining":240', '"remaining":340'))
    assert "damaged, so I've set it aside. Welcome back. Round 2, 4 minutes left." in resume().said


def test_with_both_copies_damaged_a_new_game_starts_and_nothing_is_deleted(mid_vote, folder, resume):
    for attempt in (b"\xff\0", b"[]"):
        for name in ("game.json", "game.copy.json"):
            (folder / name).write_bytes(attempt)
        assert "Round 1." in resume("--players", FOUR).said
    assert len(list(folder.glob("*.damaged-*"))) == 4


def test_a_save_from_a_newer_version_is_refused_and_left_alone(mid_vote, folder, resume):
    (folder / "game.json").write_text(json.dumps({"version": 99, "anything": "else"}))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "newer version" in resume().refusal
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_only_the_owner_can_read_a_save(mid_vote, folder):
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}


def test_a_second_copy_is_refused(folder, resume):
    with SaveFolder(folder):
        assert "already running" in resume("--players", FOUR).refusal


@pytest.mark.parametrize("trouble", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_takes_nothing_is_mentioned_once(mid_vote, folder, resume, monkeypatch, trouble):
    def refuse(_):
        raise OSError(trouble, "no")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", refuse)
        outcome = resume(lines=["game master, resume", "yes", "yes"])
    assert outcome.said.count("I can't save the game") == 1
    assert any(event["event"] == "round_end" for event in outcome.events)
    assert load(folder) == mid_vote.state.facts


def test_a_folder_that_cannot_be_made_is_no_reason_to_stop(gamemaster, tmp_path):
    (tmp_path / "file").touch()
    outcome = gamemaster(
        "simulate", "--players", FOUR, "--save", tmp_path / "file" / "save", lines=["show me"]
    )
    assert outcome.said.count("I can't save the game") == 1
    assert outcome.events[-1]["for"] == "hide"


def test_format_1_still_opens(folder, resume, gamemaster):
    """Never regenerate these files: they stand for what users have on their disks."""
    shutil.copytree(SAVED / "format-1", folder)
    saved = load(folder)
    assert (saved.current_round.turn, saved.current_round.barred, saved.current_round.spent) == (
        "Isaac",
        "Anne",
        ("Maria",),
    )
    assert (saved.game.played, saved.game.player("Zoë").spoken) == (("Cellar",), "zoey")
    assert (saved.current_deal.card_for("Isaac").role, saved.manner.volume) == ("moth", 1)

    outcome = resume(lines=["game master, resume", "game master, undo", "yes", "yes", "yes"])
    assert "Round 2, 4 minutes left." in outcome.said
    assert "We were at: Attic." in outcome.said
    scores = {"Maria": 3, "Isaac": 2, "Zoë": 3, "Anne": 0}
    assert {"event": "game_end", "winners": ["Maria", "Zoë"], "scores": scores} in outcome.events
    history = json.loads(gamemaster("history", "--save", folder, "--json").out)
    assert [game["winners"] for game in history["games"]] == [["Maria"], ["Maria", "Zoë"]]


@pytest.mark.parametrize(
    "save", sorted(SAVED.glob("format-*-prompts/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_each_format_plays_on_from_its_prompts(folder, resume, save):
    """Each file holds a save, lines that go on from it, and the events that they gave when it was written."""
    case = json.loads(save.read_text("utf-8"))
    folder.mkdir()
    (folder / "game.json").write_text(json.dumps(case["save"]))
    events = resume(lines=case["lines"]).events
    assert [event for event in events if event["event"] in ("prompt", "round_end")] == case["events"]


def test_a_retired_prompt_costs_the_question_and_not_the_game(mid_vote, folder, resume, monkeypatch):
    monkeypatch.delitem(PROMPTS, "vote")
    assert load(folder).game == mid_vote.state.game
    outcome = resume(lines=["game master, resume"])
    assert "damaged" not in outcome.said
    assert outcome.events[-1] == {"event": "prompt", "for": "talk", "player": None}


def test_a_dropped_game_stays_dropped_if_the_program_stops_at_once(mid_vote, resume):
    resume(lines=["game master, new game", "yes", "no"])
    assert "Welcome back" not in resume().said


def test_a_game_comes_back_in_its_own_language(resume):
    resume("--language", "zh", "--players", FOUR, lines=["给我看", "好了"])
    assert "欢迎" in resume().said
