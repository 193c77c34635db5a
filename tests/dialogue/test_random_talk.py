"""Random sentences, waits, presses and faults."""

from itertools import pairwise
from random import Random

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gamemaster.game.pieces import Card
from gamemaster.storage.schema import Save, from_save, to_save
from tests.dialogue.random_talk import NOISE, fitting_answer, in_any_voice, take
from tests.simulation import FOUR, TWELVE, Simulation


def is_a_row_of_the_table(ended):
    spies = sorted(ended["points"][spy] for spy in ended["spies"])
    others = sorted(points for name, points in ended["points"].items() if name not in ended["spies"])
    nothing, ones = [0] * len(others), [1] * len(others)
    each = {points: ([points] * len(spies), nothing) for points in (0, 2, 4)}
    caught = [0, 1][: len(spies)]
    rows = {
        "time": [each[2], each[4], (caught, ones)],
        "accusation": [each[4], (caught, [*ones[1:], 2]), ([0, 2], ones)],
        "guess": [each[4], ([2, 4], nothing), ([0] * len(spies), ones)],
        "false_claim": [each[4]],
        "redeal": [each[0]],
    }
    return (spies, others) in rows[ended["ending"]]


def check_the_record(table):
    remaining = None
    for before, event in pairwise(table.events):
        if event["event"] == "round_end" and not event.get("practice"):
            assert is_a_row_of_the_table(event)
        more_time = event.get("for") == "agree"
        if more_time or (event["event"] == "turn" and event["not"] is None):  # or a round begins
            remaining = None
        if event["event"] == "clock":
            assert remaining is None or 0 <= event["remaining"] <= remaining
            remaining = event["remaining"]
        if event["event"] == "prompt" and event["for"] == "hide":
            assert before["event"] == "card" or before["text"] == "Say done when you've read it."


@pytest.mark.parametrize(
    ("players", "rules"),
    [(FOUR, {}), (None, {"final_vote": "nominate"}), (",".join(TWELVE.split(",")[:6]), {"spies": 2})],
    ids=["one spy", "set up by voice", "two spies"],
)
@settings(max_examples=20, phases=[Phase.generate])  # a seed does not shrink
@given(seed=st.integers(0, 10**6), gibberish=st.lists(st.text(max_size=30), max_size=5))
def test_the_dialogue_never_crashes_sticks_or_cheats(players, rules, seed, gibberish):
    chance, table = Random(seed), Simulation(players, seed, rounds=3, minutes=3, **rules)
    noise = NOISE + [text for text in gibberish if not text.startswith(("+", "@"))]
    for _ in range(150):
        step = chance.choice(noise) if chance.random() < 0.4 else fitting_answer(table, chance)
        take(table, in_any_voice(step, table, chance))
        assert isinstance(table.scenes[-1].view, Card) == table.prompt.startswith("hide")
        saved = msgspec.json.encode(to_save(table.state.facts))
        assert from_save(msgspec.json.decode(saved, type=Save)) == table.state.facts
    for _ in range(2000):
        if table.state.game.over:
            break
        table.say(fitting_answer(table, chance))
    assert table.state.game.over
    check_the_record(table)
