"""Two spies, nomination and Mandarin."""

import pytest

from tests.simulation import TWELVE, Simulation, with_spy


@pytest.fixture
def table():
    return Simulation(TWELVE, rounds=1).start()


def scores(table, spies, others, **special):
    assert table.last("game_end")["scores"] == table.points
    return dict.fromkeys(table.seats, others) | dict(zip(table.spies, spies, strict=True)) | special


def ballots(table, suspect, dissenters):
    """Everyone names the suspect, but for some who name their neighbour."""
    voters = [seat for seat in table.seats if seat != suspect]
    odd = {seat: voters[at - 1] for at, seat in enumerate(voters[:dissenters])} | {suspect: voters[0]}
    return ["+480", "ready", *(odd.get(seat, suspect) for seat in table.seats), "yes"]


@pytest.mark.parametrize(("players", "asked", "spies"), [(8, None, 1), (9, None, 2), (6, 2, 2), (9, 1, 1)])
def test_how_many_spies(players, asked, spies):
    assert len(Simulation(",".join(TWELVE.split(",")[:players]), spies=asked).deal().spies) == spies


def test_a_conviction_tolerates_one_dissenter_and_the_other_spy_scores(table):
    first, second = table.innocents[:2]
    table.say(f"I accuse {table.spies[0]}", first, "no", "no", *["yes"] * 8)
    assert table.prompt == "talk"
    table.say(f"I accuse {table.spies[0]}", second, "no", *["yes"] * 10)
    assert table.points == scores(table, (0, 1), 1, **{second: 2})


def test_a_spy_who_catches_the_other_gets_the_bonus(table):
    table.say(f"I accuse {table.spies[0]}", table.spies[1], *["yes"] * 11)
    assert table.points == scores(table, (0, 2), 1)


def test_an_innocent_convicted(table):
    table.say(f"I accuse {table.innocents[0]}", table.innocents[1], *["yes"] * 11)
    assert table.points == scores(table, (4, 4), 0)


@pytest.mark.parametrize(
    ("spy", "dissenters", "spies", "others"),
    [(True, 1, (0, 1), 1), (True, 2, (2, 2), 0), (False, 1, (4, 4), 0)],
)
def test_the_ballot(table, spy, dissenters, spies, others):
    table.say(*ballots(table, table.spies[0] if spy else table.innocents[0], dissenters))
    assert table.points == scores(table, spies, others)


@pytest.mark.parametrize(
    ("right", "spies", "others"),
    [
        ((True, True), (4, 4), 0),
        ((True, False), (2, 4), 0),
        ((False, True), (4, 2), 0),
        ((False, False), (0, 0), 1),
    ],
)
def test_both_spies_guess_the_declarer_first(table, right, spies, others):
    first, second = (table.location if correct else table.elsewhere for correct in right)
    table.say("I'm the spy", table.spies[1], "yes", first, "yes", "game master, undo")
    assert table.prompt == f"guess {table.spies[0]}"
    table.say(second, "yes")
    assert table.points == scores(table, spies, others)


def test_a_false_claim_and_the_next_dealer():
    table = Simulation(TWELVE, rounds=2).start()
    table.say("game master, deal again", "yes", "yes", "ready")
    assert table.start().last("turn")["player"] == "Maria"
    spies = table.spies
    table.say("I'm the spy", table.innocents[0], "yes", "ready")
    assert table.points == dict.fromkeys(table.seats, 0) | dict.fromkeys(spies, 4)
    assert table.start().last("turn")["player"] == spies[0]


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        ("Maria|Juan|no|yes|Anne|yes|yes|no|yes|yes|yes", [1, 1, 1, 0]),
        ("Juan|cancel|yes|yes|yes", [0, 0, 0, 4]),
        ("Anne|no|no|Anne|no|no|Anne|no|no|Maria|no|no", [0, 0, 0, 2]),
    ],
)
def test_nomination(lines, points):
    table = with_spy("Anne", final_vote="nominate", rounds=1)
    table.say("I accuse Anne", "Maria", "no", "no", "+480", "ready")  # a spent accusation is no bar
    assert table.prompt == "nominate Maria"
    table.say(*lines.split("|"))
    assert table.last("round_end")["ending"] == "time"
    assert list(table.last("game_end")["scores"].values()) == points


def test_a_whole_game_in_mandarin():
    table = Simulation("小明，妈妈，Anna，王芳", language="zh", rounds=3).start()
    table.say("我不是间谍", "+360")
    assert "两分钟" in table.reply("主持人，时间")
    table.say(
        f"我指控{table.spies[0]}", "取消", f"我指认{table.spies[0]}", table.innocents[0], "同意", "是", "是"
    )
    assert table.points[table.innocents[0]] == 2
    table.say("准备好了")
    table.start().say("我是间谍", table.spies[0], "是", table.elsewhere, "不是", table.location, "是")
    assert table.points[table.spies[0]] == 4
    table.say("准备好了")
    table.start().say("+480", "准备好了")
    for _ in table.seats:
        table.say(table.seats[table.seats.index(table.last("prompt")["player"]) - 1])
    table.say("是")
    assert [ended["ending"] for ended in table.all("round_end")] == ["accusation", "guess", "time"]
    assert table.all("game_end")
    assert not any(
        char.isascii() and char.isalpha()
        for said in table.all("say")
        for char in said["text"].replace("Anna", "")
    )
