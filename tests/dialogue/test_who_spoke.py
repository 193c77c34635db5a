"""Sentences in a voice that the game knows, which `simulate` takes as "@Name ..."."""

from dataclasses import replace

import pytest

from gamemaster.dialogue import host
from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.languages import load_language
from gamemaster.understanding.typed_lines import read_typed
from tests.simulation import SIX, Simulation, with_spy


@pytest.fixture
def table():
    return with_spy("Ben", SIX)


def test_the_event_says_whose_voice_it_was(table):
    table.say("@Zoe game master, time", "game master, time")
    assert [event["by"] for event in table.all("heard")[-2:]] == ["Zoe", None]


def test_an_accuser_is_read_back_and_not_asked(table):
    assert "Zoe accuses Ben" in table.reply("@Zoe I accuse Ben")
    assert table.prompt == "vote Lily"


@pytest.mark.parametrize("correction", [["No, it's Lily"], ["game master, undo", "Lily"]])
def test_the_accuser_can_be_corrected(table, correction):
    assert "Lily accuses Ben" in table.reply("@Zoe I accuse Ben", *correction)
    table.say("we all agree", "yes")
    assert (table.points["Lily"], table.points["Zoe"]) == (2, 1)


def test_a_voice_alone_takes_nobodys_accusation_away(table):
    table.say("@Zoe I accuse Dad", "no", "carry on", "@Zoe I accuse Ben")
    assert table.prompt == "accuser"


def test_a_voice_alone_does_not_end_a_round(table):
    table.say("@Zoe I'm the spy")
    assert table.prompt == "claim Zoe"
    table.say("No, it's Ben")
    assert table.prompt == "claim Ben"


def test_a_voice_alone_shows_no_card(table):
    events = table.say("@Zoe game master, my card")
    assert table.prompt == "show Zoe"
    assert "card" not in [event["event"] for event in events]


def test_a_vote_out_of_turn_counts_for_the_speaker(table):
    assert "Dad says yes" in table.reply("@Zoe I accuse Ben", "@Dad yes")
    for following in ("vote Mum", "vote Grandpa", "reveal"):
        table.say("yes")
        assert table.prompt == following


def test_the_suspects_own_vote_does_not_count(table):
    assert "has no vote" in table.reply("@Zoe I accuse Ben", "@Ben no")
    assert table.prompt == "vote Lily"


def test_a_voter_who_sounds_like_the_suspect_is_not_locked_out(table):
    table.say("@Zoe I accuse Ben", *["@Ben yes"] * 3)
    assert table.prompt == "vote Mum"


def test_a_ballot_out_of_turn_counts_for_the_speaker(table):
    assert "Dad says Ben" in table.reply("+480", "ready", "@Dad Ben")
    assert table.prompt == "ballot Mum"
    table.say("Ben")
    assert table.prompt == "ballot Grandpa"


def test_show_me_in_another_voice_is_questioned_once():
    table = Simulation(SIX)
    assert "Mum's turn" in table.reply("@Zoe show me")
    assert not table.cards
    table.say("@Zoe show me")
    assert list(table.cards) == ["Mum"]


def test_the_turn_passes_to_whoever_answers(table):
    table.say("@Mum What do you wear here?", "@Lily Something warm, mostly")
    assert table.last("turn") == {"event": "turn", "player": "Lily", "not": "Mum"}


def test_a_remark_with_no_question_before_it_passes_no_turn(table):
    assert table.say("@Lily Something warm, mostly") == []


def voices_learnt(state, *lines):
    """Each line is an utterance, numbered from 0."""
    learnt = {}
    for number, line in enumerate(lines):
        heard = read_typed(line, host.listening(state), load_language("en"), None)
        state, cues = host.step(state, replace(heard, utterance=number))
        learnt |= {cue.utterance: cue.player for cue in cues if isinstance(cue, VoiceKnown)}
    return learnt


def test_voices_are_learnt_from_the_deal():
    assert voices_learnt(Simulation(SIX).state, "show me", "done", "show me") == {
        0: "Mum",
        1: "Mum",
        2: "Dad",
    }


@pytest.mark.parametrize(
    ("lines", "learnt"),
    [
        (["I accuse Ben", "Zoe"], {0: "Zoe", 1: "Zoe"}),
        (["I accuse Ben", "Zoe", "game master, undo"], {0: None, 1: None}),
        (["@Zoe I accuse Ben"], {}),
        (["@Zoe I accuse Ben", "No, it's Lily"], {0: "Lily", 1: "Lily"}),
    ],
)
def test_a_voice_is_learnt_only_from_what_the_table_confirms(table, lines, learnt):
    assert voices_learnt(table.state, *lines) == learnt
