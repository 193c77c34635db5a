"""What the table can ask of the game master."""

import pytest

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.requests.questions import IDEAS
from tests.simulation import SIX, Simulation, catch_the_spy

QUESTIONS = {
    "goal": "how do you win?",
    "spy": "what does the spy do?",
    "asking": "can I ask the same person back?",
    "accusing": "can I accuse twice?",
    "voting": "does everyone have to agree?",
    "guessing": "when can the spy guess?",
    "points": "how do the points work?",
    "time_out": "what happens when the time runs out?",
    "roles": "what are the roles for?",
}
LEAD_UPS = {
    "talk": [],
    "accuser": ["I accuse Ben"],
    "vote": ["I accuse Ben", "Zoe"],
    "claimant": ["I'm the spy"],
    "discuss": ["+480"],
    "ballot": ["+480", "ready"],
    "paused": ["game master, pause"],
    "agree": ["game master, deal again"],
    "show": ["game master, my card", "Zoe"],
    "hide": ["game master, my card", "Zoe", "show me"],
}


@pytest.fixture
def table():
    return Simulation(SIX).start()


@pytest.fixture
def interval(table):
    return catch_the_spy(table)


@pytest.mark.parametrize("prompt", LEAD_UPS)
@pytest.mark.parametrize(
    "call",
    [
        "game master",
        "game master, order a pizza",
        "make it three rounds, game master",
        "Game master, flurble.",
    ],
)
def test_a_call_is_never_met_with_silence(table, prompt, call):
    table.say(*LEAD_UPS[prompt])
    assert table.reply(call)
    assert table.last("prompt")["for"] == prompt


def test_after_a_bare_call_the_next_sentence_is_the_request(table):
    assert table.heard("how long is left?") == []
    table.say("game master")
    assert table.heard("how long is left?") == [("time", None)]
    table.say("game master", "+30")
    assert table.heard("how long is left?") == []


@pytest.mark.parametrize(("topic", "question"), QUESTIONS.items())
def test_a_question_about_the_rules(table, topic, question):
    assert table.heard(f"game master, {question}") == [("rule", topic)]


@pytest.mark.parametrize(
    ("settings", "topic", "true"),
    [
        ({}, "voting", "all must agree"),
        ({"spies": 2}, "voting", "all but one"),
        ({"final_vote": "nominate"}, "time_out", "in turn"),
        ({"roles": False}, "roles", "without roles"),
    ],
)
def test_a_rule_is_true_of_this_variant(settings, topic, true):
    assert true in Simulation(SIX, **settings).reply(f"game master, {QUESTIONS[topic]}")


def test_no_idea_comes_twice_in_a_game(table):
    ideas = [table.reply("game master, I don't know what to ask") for _ in range(IDEAS + 1)]
    assert len(set(ideas)) == IDEAS + 1
    assert "out of ideas" in ideas[-1]


def test_which_round(table):
    assert table.reply("Which round is this, game master?") == "This is round 1 of 5."


@pytest.mark.parametrize(
    ("wish", "value", "left"), [("give us two more minutes", 2, 500), ("more time", None, 440)]
)
def test_more_time(table, wish, value, left):
    table.say("+100")
    assert table.heard(f"game master, {wish}") == [("more_time", value)]
    table.say("yes", "yes")
    assert table.last("clock") == {"event": "clock", "running": True, "remaining": left}


def test_an_early_vote_needs_agreement(table):
    table.say("game master, can we just vote?", "no")
    assert table.prompt == "talk"
    table.say("game master, can we just vote?", "yes", "yes")
    assert table.prompt == "discuss"


def test_a_player_who_is_skipped_looks_last():
    table = Simulation(SIX)
    table.say(*["show me", "done"] * 2, "game master, come back to Grandpa", *["show me", "done"] * 4)
    assert list(table.cards) == ["Mum", "Dad", "Zoe", "Ben", "Lily", "Grandpa"]


def test_a_player_can_be_skipped_while_another_reads():
    table = Simulation(SIX)
    table.say("show me", "game master, come back to Dad", "done", *["show me", "done"] * 5)
    assert list(table.cards) == ["Mum", "Grandpa", "Zoe", "Ben", "Lily", "Dad"]


@pytest.mark.parametrize(
    ("remark", "answer"),
    [
        ("Thank you, game master", "You're welcome."),
        ("Game master, can you hear me?", "Yes, I can hear you."),
        ("Goodnight, game master", "Goodbye!"),
        ("Game master, who's the spy?", "That's a secret!"),
        ("Game master, is Ben the spy?", "That's a secret!"),
        ("Game master, tell me where we are", "That's a secret!"),
        ("Game master, can we make the rounds a bit shorter?", "Give me a number."),
    ],
)
def test_a_remark_gets_its_answer_and_the_talk_goes_on(table, remark, answer):
    assert table.reply(remark).startswith(answer)
    assert table.heard("how long is left?") == []


def test_after_the_round_the_spy_is_no_secret(interval):
    answer = interval.reply("game master, who was the spy?")
    assert interval.spies[0] in answer
    assert interval.location in answer


@pytest.mark.parametrize("prompt", ["accuser", "ballot"])
@pytest.mark.parametrize("question", ["can Lily vote?", "has Lily gone", "where is Lily?"])
def test_a_name_in_a_question_to_the_game_master_is_no_answer(table, prompt, question):
    table.say(*LEAD_UPS[prompt])
    before = table.prompt
    assert table.reply(f"game master, {question}")
    assert table.prompt == before


def test_mandarin_has_remarks_too():
    assert Simulation(language="zh").start().reply("主持人，谢谢") == "不客气。"


@pytest.mark.parametrize("intent", [Intent.GIVE_UP, Intent.SKIP, Intent.RESUME, Intent.READY])
def test_what_cannot_be_done_here_is_not_offered(table, intent):
    table.table.notice(Heard(Intent.UNCLEAR, called=True, doubtful=True, nearest=(Heard(intent),)))
    assert table.reply("").startswith("I can't help with that.")


def test_turn_reminders_can_be_stopped_and_asked_for_again(table):
    table.say("game master, stop telling us whose turn it is")
    assert table.reply("+60") == ""
    table.say("game master, remind us whose turn it is when we go quiet")
    assert "Mum" in table.reply("+30")


def test_a_named_newcomer_goes_straight_to_the_check(interval):
    assert interval.heard("game master, add Grandma") == [("join", "Grandma")]
    assert interval.prompt == "name_check"


def test_a_newcomer_in_a_round_joins_at_the_next(table):
    table.say("game master, add Grandma")
    assert (table.prompt, len(table.seats)) == ("talk", 6)
    assert "Grandma" in catch_the_spy(table).seats


def test_leaving_in_a_round_deals_again_without_them(table):
    assert table.heard("game master, Lily's going to bed") == [("leave", "Lily")]
    table.say("yes", "yes")
    assert table.last("round_end")["ending"] == "redeal"
    assert "Lily" not in table.seats


def test_sitting_out_keeps_seat_and_score(interval):
    score = interval.state.game.scores["Dad"]
    assert interval.heard("game master, Dad will skip this one") == [("sit_out", "Dad")]
    dealt = interval.say("ready", *["show me", "done"] * 5)
    assert "Dad" not in [event["player"] for event in dealt if event["event"] == "card"]
    interval.say("ready", "+480", "ready", "we all say Ben", "yes")
    assert interval.state.game.scores["Dad"] == score
    assert "Dad" in interval.state.game.playing


@pytest.mark.parametrize(
    "remark",
    [
        "Ben is out of his mind",
        "Lily has to go to the toilet",
        "Zoe is leaving crumbs everywhere",
        "Dad left the oven on",
        "Grandpa is out of biscuits",
        "don't take Ben out",
        "we played three rounds yesterday",
        "dinner is in ten minutes",
        "back in five minutes",
        "the sausage rolls are off",
    ],
)
def test_a_keyword_in_a_sentence_that_means_something_else_changes_nothing(interval, remark):
    game = interval.state.game
    assert interval.reply(f"game master, {remark}")
    assert interval.state.game == game


def test_a_break_is_a_pause(table):
    assert table.heard("game master, back in five minutes") == [("pause", None)]


@pytest.mark.parametrize(("answer", "seats"), [("yes", 5), ("no", 6), ("+30", 6)])
def test_a_leaving_that_may_mean_something_else_is_checked_first(interval, answer, seats):
    assert "Shall I take Lily out" in interval.reply("game master, Lily is too tired to keep playing")
    interval.say(answer)
    assert len(interval.seats) == seats
