"""Answers in people's own words, and those that save a table some questions."""

import pytest

from tests.simulation import SIX, Simulation, catch_the_spy, with_spy

AT_THE_BALLOT = ("+480", "ready")


@pytest.fixture
def table():
    return with_spy("Ben", SIX)


def test_a_deal_in_own_words():
    table = Simulation(SIX)
    assert table.heard("okay") == []
    assert table.heard("Can I see my card?") == [("show", None)]
    assert table.heard("Yep, I've read it") == [("done", None)]
    table.say(*["show me", "done"] * 5)
    assert table.heard("Start the timer") == [("ready", None)]
    assert table.prompt == "talk"


def test_what_was_heard_comes_before_its_effects_and_never_has_the_sentence(table):
    first, *effects = table.say("As the lifeguard, I accuse Ben")
    assert first == {"event": "heard", "intent": "accuse", "value": "Ben", "by": None}
    assert "lifeguard" not in str(effects)


def test_a_call_for_a_vote_accuses_and_suspicion_does_not(table):
    assert table.say("Ben's the spy!") == []
    assert table.heard("Let's vote on Ben") == [("accuse", "Ben")]
    assert table.prompt == "accuser"


def test_an_accuser_who_names_themselves_is_not_asked(table):
    assert "Zoe accuses Ben" in table.reply("This is Zoe, and I accuse Ben")
    assert table.prompt == "vote Lily"


def test_a_conviction_takes_four_utterances(table):
    table.say("I accuse Ben", "Zoe", "We all agree", "yes")
    assert table.points == {"Mum": 1, "Dad": 1, "Grandpa": 1, "Zoe": 2, "Ben": 0, "Lily": 1}


def test_a_failed_accusation_takes_four_utterances(table):
    said = table.reply("I accuse Dad", "Zoe", "no")
    assert "Dad goes free" in said
    assert table.heard("carry on") == [("ready", None)]
    assert table.prompt == "talk"
    assert "Zoe has used" in table.reply("I accuse Ben", "Zoe")


def test_a_ballot_takes_three_utterances(table):
    table.say(*AT_THE_BALLOT, "We all say Ben", "yes")
    assert (table.last("round_end")["ending"], table.points["Ben"]) == ("time", 0)


def test_a_decided_vote_asks_nobody_aloud_but_still_takes_votes(table):
    table.say("I accuse Dad", "Zoe", "no")
    following = table.prompt
    assert table.reply("yes") == "Yes."
    assert table.prompt not in (following, "talk")


@pytest.mark.parametrize(
    ("lead_up", "again"),
    [
        (["I accuse Ben", "Zoe", "We all agree"], "vote Lily"),
        ([*AT_THE_BALLOT, "We all say Ben"], "ballot Mum"),
    ],
)
def test_no_at_the_reveal_takes_a_group_vote_one_by_one(table, lead_up, again):
    table.say(*lead_up)
    assert table.prompt == "reveal"
    table.say("no")
    assert table.prompt == again


@pytest.mark.parametrize(
    "lines", [["I accuse Ben", "Zoe", "no", "We all agree"], [*AT_THE_BALLOT, "Zoe", "We all say Ben"]]
)
def test_a_group_cannot_outvote_someone_who_has_voted(table, lines):
    assert "Not everyone" in table.reply(*lines)
    assert table.prompt != "reveal"


def test_the_suspect_may_answer_the_charge(table):
    table.say("I accuse Ben", "Zoe")
    assert table.say("I only said that because the question was so odd") == []


@pytest.mark.parametrize(
    ("ballot", "meant"),
    [("Same as Mum", "Ben"), ("me too", "Ben"), ("not Ben, Lily", "Lily"), ("Lily, not Ben", "Lily")],
)
def test_a_ballot_goes_to_the_one_who_was_meant(table, ballot, meant):
    table.say(*AT_THE_BALLOT, "Ben")
    assert table.heard(ballot) == [("player", meant)]


@pytest.mark.parametrize(
    "ballot", ["Same as Zoe", "It's not Lily", "Anyone but Lily", "Don't look at me, Lily"]
)
def test_a_name_that_is_not_a_ballot_casts_none(table, ballot):
    table.say(*AT_THE_BALLOT, "Ben", ballot)
    assert table.prompt == "ballot Dad"


def test_a_guess_in_the_same_breath_waits_for_the_claim(table):
    table.say(f"I'm the spy, and we're at the {table.elsewhere}")
    assert table.prompt == "claimant"
    assert table.elsewhere in table.reply("Ben", "yes")
    assert table.prompt == "final Ben"
    assert table.heard(f"No, the {table.location}") == [("location", table.location)]
    table.say("yes")
    assert table.points["Ben"] == 4


def test_a_spy_may_give_up(table):
    assert "gives up" in table.reply("I'm the spy", "Ben", "yes", "I give up", "yes")
    assert table.points == {"Mum": 1, "Dad": 1, "Grandpa": 1, "Zoe": 1, "Ben": 0, "Lily": 1}


@pytest.mark.parametrize("line", ["Okay, carry on", "game master, carry on"])
def test_a_pause_ends_with_or_without_a_call(table, line):
    table.say("game master, pause")
    assert table.heard(line) == [("resume", None)]
    assert table.prompt == "talk"


def test_one_more_round_after_the_last():
    table = catch_the_spy(Simulation(rounds=1).start())
    assert table.prompt == "again"
    table.say("One more round", "ready")
    catch_the_spy(table.start())
    assert sum(table.last("game_end")["scores"].values()) == 8


def test_a_question_can_be_answered_in_its_own_words(table):
    table.say("I'm the spy", "Ben", "Yes, I'm the spy", table.location, "Final answer")
    assert table.points["Ben"] == 4


@pytest.mark.parametrize("interrupt", ["I accuse Ben", "I'm the spy", "game master, my card"])
def test_me_is_asked_for_a_name(table, interrupt):
    table.say(interrupt, "cancel", interrupt)
    assert "your name" in table.reply("Me!").lower()
    assert table.heard("Lily said it") == [("player", "Lily")]
