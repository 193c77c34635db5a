"""The host explains a step once, helps a table that is stuck, and makes something of an ending."""

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.stimuli import Button
from gamemaster.storage.saves import SaveFolder
from tests.simulation import SIX, Simulation, catch_the_spy, with_spy

WORDS_A_MINUTE = 165


def said(table):
    return " ".join(event["text"] for event in table.all("say"))


def test_a_new_table_is_offered_the_rules_with_no_extra_prompt():
    table = Simulation(SIX)
    assert "First time?" in said(table)
    assert table.prompt == "show Mum"
    assert 40 < len(table.reply("game master, rules").split()) < WORDS_A_MINUTE


def test_a_table_with_a_history_is_not(tmp_path):
    with SaveFolder(tmp_path) as keeper:
        catch_the_spy(Simulation(SIX, keeper=keeper, rounds=1).start())
    with SaveFolder(tmp_path) as keeper:
        assert "First time?" not in said(Simulation(SIX, keeper=keeper))


def test_a_practice_round_is_short_and_does_not_count():
    table = Simulation(SIX)
    table.say("game master, practice")
    assert table.start().last("clock")["remaining"] < 480
    catch_the_spy(table)
    assert set(table.state.game.scores.values()) == {0}
    assert "Round 1." in table.reply("ready")


def test_a_step_is_explained_once():
    table = Simulation(SIX)
    assert "keep it hidden" in said(table)
    assert table.reply("show me", "done") == "Dad."
    assert "keep it hidden" in table.reply("game master, repeat")


def test_how_to_accuse_is_mentioned_once_and_in_a_lull():
    table = Simulation(SIX).start()
    assert table.reply("Ben's the spy!") == ""
    assert "I accuse" in table.reply("+10")
    assert "I accuse" not in table.reply("Zoe's the spy!", "+10")


def test_a_table_that_has_accused_is_not_told_how():
    table = Simulation(SIX).start()
    assert "I accuse" not in table.reply("I accuse", "cancel", "Ben's the spy!", "+10")


def test_a_round_ends_with_who_was_who_and_a_game_with_awards():
    table = with_spy("Ben", SIX, rounds=2)
    role = table.cards["Mum"]["role"]
    assert role.lower() in said(catch_the_spy(table)).lower()
    table.say("ready")
    assert "Sharpest eye" in said(catch_the_spy(table.start()))


def test_the_recap_does_not_name_the_same_player_three_times():
    table = with_spy("Ben", SIX, rounds=1)
    recap = table.reply("I'm the spy", "Ben", "yes", table.location, "yes")
    assert recap.count(": Ben.") == 2


def test_a_false_claim_is_no_wrong_accusation():
    table = with_spy("Ben", SIX, rounds=1)
    assert "accused" not in table.reply("I'm the spy", "Zoe", "yes")


def test_over_other_talk_it_asks_for_one_at_a_time():
    table = Simulation(SIX).start()
    table.say("I accuse Ben", "Zoe")
    table.table.notice(Heard(Intent.UNCLEAR, overlapped=True))
    assert table.reply("") == "One at a time, please. Lily?"


def test_the_button_can_answer_any_question():
    table = Simulation(SIX).start()
    table.say("I accuse Ben")

    def press(times):
        for _ in range(times):
            table.table.notice(Button.PRESSED)
            table.say("")
        table.say("+4")

    press(1)
    assert table.prompt == "accuser"
    press(2)
    assert "Dad accuses Ben" in said(table)
