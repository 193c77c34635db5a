"""Every row of the table of points, for one spy."""

import pytest

from tests.simulation import Simulation, catch_the_spy, with_spy


@pytest.fixture
def table():
    return with_spy("Anne")


def outcome(table):
    return table.last("round_end")["ending"], list(table.points.values())  # Maria, Isaac, Juan, Anne


def test_the_rulebook_example(table):
    table.say(
        "Isaac, what do you wear here?", "Maria, why do you ask?", "Juan, is it loud?", "Anne, a question"
    )
    turns = [(turn["player"], turn["not"]) for turn in table.all("turn")]
    assert turns == [("Maria", None), ("Isaac", "Maria"), ("Juan", "Isaac"), ("Anne", "Juan")]
    table.say("I accuse Anne", "Juan", "yes", "yes", "yes")
    prompts = [(prompt["for"], prompt["player"]) for prompt in table.all("prompt")[-5:]]
    assert prompts == [
        ("accuser", None),
        ("vote", "Maria"),
        ("vote", "Isaac"),
        ("reveal", None),
        ("next", None),
    ]
    assert table.points == {"Juan": 2, "Maria": 1, "Isaac": 1, "Anne": 0}


@pytest.mark.parametrize(
    ("lines", "ending", "points"),
    [
        ("I accuse Isaac|Anne|yes|yes|yes", "accusation", [0, 0, 0, 4]),
        ("I accuse|Anne|Maria|yes|yes|yes", "accusation", [2, 1, 1, 0]),
        ("+480|ready|Anne|Anne|Maria|Maria|yes", "time", [0, 0, 0, 2]),
        ("+480|ready|Anne|Anne|Anne|Maria|yes", "time", [1, 1, 1, 0]),
        ("+480|ready|Juan|Juan|Anne|Juan|yes", "time", [0, 0, 0, 4]),
        ("I'm the spy|Anne|yes|{here}|yes", "guess", [0, 0, 0, 4]),
        ("I am the spy|Anne|yes|{there}|yes", "guess", [1, 1, 1, 0]),
        ("I'm the spy|Anne|yes|{there}|no|{here}|yes", "guess", [0, 0, 0, 4]),
        ("I'm the spy|Juan|yes", "false_claim", [0, 0, 0, 4]),
        ("game master, deal again|yes|yes", "redeal", [0, 0, 0, 0]),
        ("I accuse Anne|Juan|no|yes|I accuse Anne|Isaac|yes|yes|yes", "accusation", [1, 2, 1, 0]),
        ("I accuse Anne|Juan|no|yes|I'm the spy|Anne|yes|{here}|yes", "guess", [0, 0, 0, 4]),
    ],
)
def test_points(table, lines, ending, points):
    table.say(*lines.format(here=table.location, there=table.elsewhere).split("|"))
    assert outcome(table) == (ending, points)
    assert table.prompt == "next"


def test_a_failed_vote_goes_on_from_the_same_second_and_turn(table):
    table.say("Isaac, a question", "+100.5", "I accuse Anne", "+10", "Juan", "+60", "no")
    assert table.prompt == "vote Isaac"
    table.say("yes")
    assert table.last("clock") == {"event": "clock", "running": True, "remaining": 379.5}
    assert "Isaac" in table.reply("game master, turn")


def test_an_accusation_is_spent_only_by_a_complete_vote(table):
    table.say("I accuse Anne", "Juan", "cancel", "I accuse Anne", "Juan", "no", "cancel")
    assert table.prompt == "vote Isaac"
    table.say("no", "I accuse Maria", "Juan")
    assert table.prompt == "talk"


@pytest.mark.parametrize(
    ("lines", "prompt"),
    [
        ("I accuse Anne|Anne", "accuser"),
        ("I accuse Anne|Bob", "accuser"),
        ("I accuse Anne|I'm the spy", "accuser"),
        ("I accuse Anne|Juan|+3600", "vote Maria"),
        ("I accuse Anne|Juan|yes... no, wait", "vote Maria"),
        ("I accuse Anne|Juan|yes|yes|I'm the spy", "reveal"),
        ("I accuse Anne|Juan|yes|yes|no", "vote Maria"),
        ("+480|I'm the spy", "discuss"),
        ("+480|ready|Maria", "ballot Maria"),
        ("+480|ready|Anne|Anne|Anne|Maria|no", "ballot Maria"),
        ("I'm the spy|Anne|no", "talk"),
        ("I'm not the spy|Why would I accuse Anne?|You think I'm the spy?", "talk"),
    ],
)
def test_nothing_ends_without_a_yes(table, lines, prompt):
    table.say(*lines.split("|"))
    assert table.prompt == prompt
    assert not table.all("round_end")


def test_the_last_spy_deals_and_cards_still_start_at_the_first_seat(table):
    catch_the_spy(table).say("ready")
    assert table.prompt == "show Maria"
    assert table.start().last("turn")["player"] == "Anne"
    table.say("+480", "ready")
    assert table.prompt == "ballot Anne"


def test_five_rounds_make_a_game():
    table = Simulation()
    for _ in range(5):
        catch_the_spy(table.start()).say("ready")
    rounds = table.all("round_end")
    totals = {seat: sum(ended["points"][seat] for ended in rounds) for seat in table.seats}
    assert len({ended["location"] for ended in rounds}) == 5
    assert table.last("game_end")["scores"] == totals
    assert [prompt["for"] for prompt in table.all("prompt")].count("next") == 4


def test_a_tie_is_shared():
    table = with_spy("Anne", rounds=1)
    assert "Maria, Isaac and Juan share the win" in table.reply(
        "+480", "ready", "Anne", "Anne", "Anne", "Juan", "yes"
    )
    assert table.last("game_end")["winners"] == ["Maria", "Isaac", "Juan"]
