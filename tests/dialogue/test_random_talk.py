"""Random sentences, waits, presses and faults."""

from itertools import pairwise
from random import Random

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gamemaster.dialogue.listening import Expect
from gamemaster.dialogue.stimuli import Button, Device, Found, Lost
from gamemaster.game.pieces import Card
from gamemaster.storage.schema import Save, from_save, to_save
from tests.simulation import FOUR, TWELVE, Simulation

REQUESTS = (
    "time|turn|score|repeat|help|pause|resume|undo|undo|undo|my card|deal again|end the game|new game|"
    "locations|louder|slower|add a player|someone is leaving|three rounds|two minutes|roles off|"
    "use the legends deck"
)
NOISE = [
    *(f"game master, {request}" for request in REQUESTS.split("|")),
    *[
        "yes",
        "no",
        "cancel",
        "ready",
        "show me",
        "done",
        "I accuse",
        "I'm the spy",
        "Anne",
        "Bob",
        "that's everyone",
    ],
    *["+0.1", "+7", "+16", "+21", "+200", "play again"],
    *[*Button, Lost(Device.MICROPHONE), Lost(Device.SIGNAL), Found(Device.MICROPHONE)],
]


def fitting_answer(table, chance):
    listening = table.table.listening
    name = chance.choice(table.seats or ["Anne"])
    answers = {
        Expect.TALK: [f"I accuse {name}", "I'm the spy", f"{name}, a question", "+100"],
        Expect.VOTE: ["yes"] * 6 + ["no"],
        Expect.PLAYER: [name],
        Expect.NAME: ["that's everyone"],
        Expect.SHOW: ["show me"],
        Expect.DONE: ["done"],
        Expect.PAUSED: ["game master, resume"],
        Expect.WISH: ["cancel"],
        Expect.AGAIN: ["play again"],
    }.get(listening.expect, ["ready"])
    if listening.expect in (Expect.LOCATION, Expect.NAME):
        answers = [chance.choice(listening.choices).name, *answers[: listening.expect is Expect.NAME]]
    if listening.expect is Expect.LOCATION:
        answers.append(table.state.deal.location)
    return chance.choice(answers)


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
        if event["event"] == "round_end":
            assert is_a_row_of_the_table(event)
        if event["event"] == "turn" and event["not"] is None:  # a round begins
            remaining = None
        if event["event"] == "clock":
            assert remaining is None or 0 <= event["remaining"] <= remaining
            remaining = event["remaining"]
        if event["event"] == "prompt" and event["for"] == "hide":
            assert before["event"] == "card"


@pytest.mark.parametrize(
    ("players", "rules"),
    [(FOUR, {}), (None, {"final_vote": "nominate"}), (",".join(TWELVE.split(",")[:6]), {"spies": 2})],
    ids=["one spy", "set up by voice", "two spies"],
)
@settings(max_examples=20, phases=[Phase.generate])  # a seed does not shrink
@given(seed=st.integers(0, 10**6), gibberish=st.lists(st.text(max_size=30), max_size=5))
def test_the_dialogue_never_crashes_sticks_or_cheats(players, rules, seed, gibberish):
    chance, table = Random(seed), Simulation(players, seed, rounds=3, minutes=3, **rules)
    noise = NOISE + [text for text in gibberish if not text.startswith("+")]
    for _ in range(150):
        step = chance.choice(noise) if chance.random() < 0.4 else fitting_answer(table, chance)
        if not isinstance(step, str):
            table.table.notice(step)
        table.say(step if isinstance(step, str) else "")
        assert isinstance(table.scenes[-1].view, Card) == table.prompt.startswith("hide")
        saved = msgspec.json.encode(to_save(table.state.facts))
        assert from_save(msgspec.json.decode(saved, type=Save)) == table.state.facts
    for _ in range(2000):
        if table.state.game.over:
            break
        table.say(fitting_answer(table, chance))
    assert table.state.game.over
    check_the_record(table)
