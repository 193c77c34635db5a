"""A small seeded run of the hearing benchmark. The floors stand a clip or two under what it gives."""

import pytest

from gamemaster.dialogue.listening import Expect
from gamemaster.understanding.table_talk import INTERRUPTS
from scripts.hearing_benchmark.__main__ import EARS, score
from scripts.hearing_benchmark.barging import Barging
from scripts.hearing_benchmark.recipes import Recipe
from scripts.hearing_benchmark.rooms import room

RECIPE = Recipe("practice", takes=2, engines=("flite",))
AT_LEAST = {
    "practice: accuse right": 80,
    "practice: spy right": 85,
    "practice: request right": 85,
    "practice: ask right": 70,
    "practice: player right": 85,
    "practice: location right": 88,
    "practice: vote right": 88,
}
AT_MOST = {
    "practice: accuse wrong": 0,
    "practice: vote wrong": 0,
    "practice: near miss wrong": 5,
    "practice: not a vote wrong": 10,
    "false stops": 0,
    "false turns": 2,
    "interrupt delay, median": 0.35,  # in seconds of audio, so no machine's speed comes into it
    "vote delay, median": 0.5,
}


@pytest.fixture
def listener(vosk_folder):
    return EARS["vosk"](vosk_folder)


def test_the_table(listener):
    figures = score(listener, RECIPE.sessions(), room("quiet"), verbose=False)
    assert {row: figures[row] for row, least in AT_LEAST.items() if figures[row] < least} == {}
    assert {row: figures[row] for row, most in AT_MOST.items() if figures[row] > most} == {}


def test_players_are_heard_over_the_game_master_and_it_does_not_obey_itself(listener):
    barging = Barging(listener, RECIPE.session(Expect.TALK, INTERRUPTS), room("kitchen"))
    assert barging.obeyed(10) == []
    assert barging.caught() >= 75
