import pytest

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.scene import Cover
from gamemaster.dialogue.stimuli import Device, Lost
from tests.simulation import Simulation, catch_the_spy


@pytest.mark.parametrize(
    ("minutes", "marks"), [(8, [240, 120, 60, 30]), (4, [120, 60, 30]), (3, [120, 90, 60, 30]), (0.25, [7.5])]
)
def test_the_time_is_announced_at_each_mark_once(minutes, marks):
    table = Simulation(minutes=minutes).start()
    table.say("+1e9")
    assert [mark["remaining"] for mark in table.all("time_left")] == marks
    assert table.last("clock") == {"event": "clock", "running": False, "remaining": 0}
    assert table.prompt == "discuss"


def test_an_announcement_waits_a_few_seconds_for_a_lull():
    table = Simulation().start()
    table.say("+239")
    table.table.elapse(5, talking=True)
    assert not table.all("time_left")
    table.table.elapse(1, talking=True)
    assert table.last("time_left")["remaining"] == 240


@pytest.mark.parametrize(("ago", "prompt"), [(1.5, "accuser"), (0.5, "discuss")])
def test_an_interrupt_counts_if_it_began_before_zero(ago, prompt):
    table = Simulation().start()
    table.say("+479")
    table.table.elapse(2, talking=True)
    table.table.hear(Heard(Intent.ACCUSE, "Anne", ago), table.table.prompt_number)
    assert table.prompt == prompt


def test_the_clock_stops_where_the_interrupt_began_but_not_before_it_started():
    table = Simulation().start()
    for wait, remaining in (("+10", 472), ("+1", 472)):
        table.say(wait)
        table.table.hear(Heard(Intent.SPY, ago=2), table.table.prompt_number)
        assert table.last("clock")["remaining"] == remaining
        table.say("cancel")


def test_endless_talk_cannot_hold_off_the_bell():
    table = Simulation().start()
    table.table.elapse(483, talking=True)
    assert table.prompt == "discuss"


@pytest.mark.parametrize("stop", ["I accuse", "I accuse Anne", "I'm the spy", "I'm the spy|Anne"])
def test_a_false_stop_mends_itself_whatever_is_misheard(stop):
    table = Simulation().start()
    table.say(*stop.split("|"), "+10", "pass the salt", "game master, time", "+9.9")
    assert table.prompt != "talk"
    table.say("+5.1", "game master, pause")
    assert [clock["remaining"] for clock in table.all("clock")] == [480, 480, 480, 475]


def test_a_quiet_table_is_told_whose_turn_it_is_once_for_each_silence():
    table = Simulation().start()
    assert not table.reply("Isaac, a question", "+19", "so it is", "+19")
    assert table.reply("+100") == "It's Isaac's turn. Anyone but Maria."
    assert "Isaac" in table.reply("hmm", "+20")


def test_the_table_is_asked_only_once_more_when_it_is_not_ready():
    table = Simulation().deal()
    assert table.reply("chatter", "+3600").count("ready") == 1
    table.say("ready", "+480")
    assert table.reply("+3600").count("ready") == 1
    table.say("ready", "Anne", "Anne", "Anne", "Juan", "yes")
    assert table.reply("+3600").count("ready") == 1


def test_a_card_that_hides_by_itself_stays_with_its_reader():
    table = Simulation()
    table.say("show me", "+14.9")
    assert table.prompt == "hide Maria"
    table.say("+0.1")
    assert table.prompt == "show Maria"
    table.say("show me", "+16", "+600", "show me")
    assert [card["player"] for card in table.all("card")] == ["Maria"] * 3
    table.say("+16", "done")
    assert table.prompt == "show Isaac"


def test_done_does_not_pass_over_a_player_who_has_not_looked():
    table = Simulation()
    table.say("show me", "done", "done")
    assert table.prompt == "show Isaac"


@pytest.mark.parametrize("reading", [0.5, 3])
def test_a_quick_reader_hides_the_card_at_once_but_does_not_hurry_the_next_name(reading):
    table = Simulation()
    table.say("show me", f"+{reading}")
    table.table.type("done")
    table.table.type("show me")
    table.table.elapse(4.9 - reading)
    assert table.scenes[-1].view == Cover(None)
    assert table.prompt == "hide Maria"
    table.table.elapse(0.2)
    assert table.prompt == "hide Isaac"


def test_the_clock_stands_between_rounds():
    table = catch_the_spy(Simulation().start())
    table.say("+100", "ready", "+100")
    assert table.start().last("clock")["remaining"] == 480


def test_only_the_dealer_is_said_to_ask_first():
    table = Simulation().start()
    assert "first" not in table.reply("Isaac, what do you wear here?", "I accuse", "cancel").lower()


def test_when_nobody_can_answer_it_says_why_once_and_stops_asking():
    table = Simulation()
    table.table.notice(Lost(Device.WAY_TO_ANSWER))
    assert "Plug in a microphone" in table.reply()
    assert table.reply("+600") == ""
