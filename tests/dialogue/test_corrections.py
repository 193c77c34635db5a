import pytest

from gamemaster.dialogue.scene import LocationList, Turn
from gamemaster.dialogue.stimuli import Button, Device, Found, Lost
from gamemaster.game.pieces import Card
from tests.simulation import Simulation, catch_the_spy, with_spy

UNDO = "game master, undo"


@pytest.fixture
def table():
    return with_spy("Anne")


@pytest.mark.parametrize(
    ("lines", "prompt"),
    [
        ("I accuse Anne", "suspect"),
        ("I accuse Anne|Juan", "accuser"),
        ("I accuse Anne|Juan|yes", "vote Maria"),
        ("I accuse Anne|Juan|yes|yes", "vote Isaac"),
        ("I accuse Anne|Juan|yes|no|+15", "vote Isaac"),
        ("I'm the spy|Juan", "claimant"),
        ("+480|ready|Anne|Juan", "ballot Isaac"),
        ("game master, my card|Juan", "looker"),
    ],
)
def test_undo_takes_back_one_name_or_vote(table, lines, prompt):
    assert "taken that back" in table.reply(*lines.split("|"), UNDO)
    assert table.prompt == prompt
    assert "nothing" in table.reply(UNDO) or prompt == "looker"
    assert table.prompt == prompt


@pytest.mark.parametrize(
    ("lines", "prompt"),
    [
        ("I accuse Anne|Juan|yes|no|+15.5", "talk"),
        ("+475|I accuse Anne|Juan|yes|no|+5", "discuss"),
        ("I accuse Anne|Juan|cancel", "talk"),
        ("I'm the spy|Anne|yes", "guess Anne"),
        ("I accuse Anne|Juan|yes|yes|yes", "next"),
        ("game master, my card|Juan|show me|done", "talk"),
    ],
)
def test_undo_does_not_cross(table, lines, prompt):
    assert "nothing I can take back" in table.reply(*lines.split("|"), UNDO)
    assert table.prompt == prompt


def test_undo_mends_a_misheard_no_but_gives_no_time_back(table):
    table.say("I accuse Anne", "Juan", "yes", "no", "+10", UNDO)
    assert table.last("clock")["remaining"] == 470
    table.say("yes", "yes")
    assert table.points["Juan"] == 2


def test_a_pause_holds_the_clock_and_the_votes(table):
    table.say(
        "+10", "game master, pause", "+900", "I accuse Anne", "game master, pause", "game master, resume"
    )
    assert (table.prompt, table.last("clock")["remaining"]) == ("talk", 470)
    table.say("I accuse Anne", "Juan", "yes", "game master, pause", "no", "game master, resume")
    assert table.prompt == "vote Isaac"


@pytest.mark.parametrize("detour", ["game master, pause|game master, resume", "game master, end the game|no"])
def test_no_way_back_shows_a_card(detour):
    table = Simulation()
    table.say("show me")
    shown = len(table.scenes)
    table.say(*detour.split("|"))
    assert table.prompt == "show Maria"
    assert not any(isinstance(scene.view, Card) for scene in table.scenes[shown:])


def test_a_second_look_is_announced_and_costs_no_time(table):
    before = table.cards["Juan"]
    assert "Juan is having another look" in table.reply("+5", "game master, my card", "+9", "Juan")
    assert before in table.say("show me")
    table.say("+15", "done")
    assert (table.prompt, table.last("clock")["remaining"]) == ("talk", 475)


def test_a_new_deal_needs_two_yeses_and_does_not_count(table):
    catch_the_spy(table).say("ready")
    table.start().say("game master, deal again", "yes")
    assert table.prompt == "agree Maria"
    table.say("no")
    assert table.prompt == "talk"
    spoilt = table.location
    table.say("game master, deal again", "yes", "yes")
    assert "Round 2" in table.reply("ready")
    assert table.start().last("turn")["player"] == "Anne"
    assert table.location != spoilt


def test_a_new_deal_needs_a_spare_location():
    table = Simulation(rounds=29)
    table.say("game master, deal again", "yes", "yes", "ready")
    assert "no location to spare" in table.reply("game master, deal again")
    assert table.prompt == "show Maria"


def test_the_game_can_end_on_the_scores_so_far(table):
    catch_the_spy(table).say("ready", "game master, end the game", "yes", "yes")
    assert table.last("game_end")["scores"] == {"Maria": 2, "Isaac": 1, "Juan": 1, "Anne": 0}
    assert len(table.all("round_end")) == 1


def test_requests_are_answered_and_leave_the_prompt(table):
    table.say("+100", "I accuse Anne", "Juan")
    prompts = len(table.all("prompt"))
    assert table.reply("game master, repeat") == "Juan accuses Anne. Maria, is Anne the spy?"
    assert "6 minutes 20 seconds" in table.reply("game master, time")
    assert table.reply("game master, score") == "Nobody has scored."
    assert table.reply("game master, help").endswith("Maria, is Anne the spy?")
    assert "when the clock is running" in table.reply("game master, my card")
    assert len(table.all("prompt")) == prompts


def test_the_locations_are_shown_for_a_while_on_request(table):
    table.say("game master, locations", "+10")
    assert table.scenes[-1].view == LocationList()
    table.say("+20")
    assert table.scenes[-1].view == Turn("Maria", None)


def test_the_button_deals_starts_and_stops_the_clock():
    table = Simulation()
    for seat in table.seats:
        table.table.notice(Button.PRESSED)
        assert table.scenes[-1].view.player == seat
        assert isinstance(table.scenes[-1].view, Card)
        table.table.notice(Button.RELEASED)
        table.table.notice(Button.PRESSED)  # a bounce
        assert not isinstance(table.scenes[-1].view, Card)
        table.say("")
    for prompt in ("talk", "wish", "talk", "wish"):
        table.table.notice(Button.PRESSED)
        table.table.notice(Button.RELEASED)
        assert table.prompt == prompt
    assert "8 minutes" in table.reply("+10", "time")
    assert table.prompt == "talk"
    table.table.notice(Button.PRESSED)
    table.say("I accuse Anne")
    assert table.prompt == "accuser"


def test_a_lost_device_pauses_until_the_table_goes_on(table):
    table.table.notice(Lost(Device.MICROPHONE))
    table.table.notice(Lost(Device.LOUDSPEAKER))
    table.say("+60")
    table.table.notice(Found(Device.MICROPHONE))
    assert table.reply() == "The microphone is back. To go on, say: carry on."
    table.say("game master, resume")
    assert (table.prompt, table.last("clock")["remaining"]) == ("talk", 480)


def test_a_game_without_points_crowns_nobody(table):
    assert "Nobody has scored." in table.reply("game master, end the game", "yes", "yes", "yes")
    assert table.scenes[-1].view.winners == ()
