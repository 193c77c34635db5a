"""A small seeded run of the hearing benchmark, on a voice and sentences that nothing was tuned on.

The floors stand a clip or two under what it gives.
"""

from gamemaster.dialogue.listening import Expect
from gamemaster.understanding.table_talk import INTERRUPTS
from scripts.hearing_benchmark.__main__ import score
from scripts.hearing_benchmark.barging import Barging
from scripts.hearing_benchmark.recipes import Recipe
from scripts.hearing_benchmark.rooms import room
from scripts.hearing_benchmark.voices import Voice

RECIPE = Recipe("held_out", sentences=10, only=Voice("steady", "en_US-ljspeech-medium"))
AT_LEAST = {
    "held_out: accuse right": 70,
    "held_out: spy right": 80,
    "held_out: request right": 80,
    "held_out: ask right": 60,
    "held_out: player right": 80,
    "held_out: location right": 80,
    "held_out: vote right": 80,
}
AT_MOST = {
    "held_out: accuse wrong": 0,
    "held_out: vote wrong": 0,
    "held_out: near miss wrong": 10,
    "held_out: not a vote wrong": 20,
    "false stops": 0,
    "false turns": 2,
    "interrupt delay, median": 0.35,  # in seconds of audio, so no machine's speed comes into it
    "vote delay, median": 0.5,
}


def test_in_the_kitchen(listener):
    figures = score(listener, RECIPE.sessions(), room("kitchen"), verbose=True)
    print(figures)
    assert {row: figures[row] for row, least in AT_LEAST.items() if figures[row] < least} == {}
    assert {row: figures[row] for row, most in AT_MOST.items() if figures[row] > most} == {}


def test_players_are_heard_over_the_game_master_and_it_does_not_obey_itself(listener):
    barging = Barging(listener, RECIPE.session(Expect.TALK, INTERRUPTS), room("kitchen"))
    assert barging.obeyed(10) == []
    assert barging.caught() >= 75


def test_a_synthetic_voice_says_a_line_the_same_way_whatever_it_said_before(tmp_path):
    voice = Voice("piper", "en_US-ljspeech-medium")
    for name, text in (("first", "I accuse Ruth."), ("between", "No."), ("again", "I accuse Ruth.")):
        voice.render(text, tmp_path / f"{name}.wav")
    assert (tmp_path / "first.wav").read_bytes() == (tmp_path / "again.wav").read_bytes()
