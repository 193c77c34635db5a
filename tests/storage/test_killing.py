"""SIGKILL at any point of a two-round game loses nothing that was announced."""

import tempfile
import time
from itertools import accumulate, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from gamemaster.storage.history import History
from gamemaster.storage.saves import SaveFolder
from tests.simulation import FOUR, Simulation
from tests.storage.victim import kill_while_playing

DEAL = ["show me", "done"] * 4
SCRIPT = [
    *[*DEAL, "ready", "Isaac, what do you wear here?", "+20", "I accuse Isaac", "Maria", "yes", "no"],
    *["+30", "I accuse", "Anne", "Juan", "yes", "yes", "yes", "ready"],
    *[*DEAL, "ready", "+500", "ready", "Maria", "Juan", "Juan", "Maria", "yes"],
]


class Reference(NamedTuple):
    facts: list  # after each number of lines
    printed: list  # how many events there are by then
    result: dict


@pytest.fixture(scope="module")
def reference():
    table = Simulation(seed=1, rounds=2)
    facts, counts = [table.state.facts], [len(table.events)]
    for line in SCRIPT:
        counts.append(len(table.say(line)))
        facts.append(table.state.facts)
    return Reference(facts, list(accumulate(counts)), table.last("game_end"))


@pytest.fixture
def in_memory():
    """A killed program's writes survive there too, and thousands of flushes take a slow disk minutes."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        yield Path(folder)


def command(folder):
    return ["simulate", "--players", FOUR, "--rounds", "2", "--seed", "1", "--save", str(folder)]


def go_on(gamemaster, folder, reference, announced):
    with SaveFolder(folder) as keeper:
        saved = keeper.load()
        assert not keeper.found_damage
    done = reference.facts.index(saved)
    assert announced <= reference.printed[done]
    look_again = ["show me"] if saved.prompt.name == "hide" else []
    outcome = gamemaster(*command(folder), lines=["game master, resume", *look_again, *SCRIPT[done:]])
    assert reference.result in outcome.events
    assert len(History(folder).games()) == 1


def test_at_every_step(gamemaster, in_memory, reference):
    for step, printed in enumerate(reference.printed[:-1]):
        folder = in_memory / str(step)
        kill_while_playing(
            command(folder), SCRIPT[:step], lambda out, count=printed: list(islice(out, count))
        )
        go_on(gamemaster, folder, reference, printed)


@pytest.mark.parametrize(("place", "attempts"), [("tmp_path", 25), ("in_memory", 175)])
def test_at_random_moments(gamemaster, request, reference, place, attempts):
    chance = Random(attempts)
    for attempt in range(attempts):
        folder, read = request.getfixturevalue(place) / str(attempt), chance.randint(1, reference.printed[-2])

        def a_moment_after(output, count=read):
            list(islice(output, count))
            time.sleep(chance.random() / 500)  # the game runs on meanwhile: on a disk, mostly inside a save

        unread = kill_while_playing(command(folder), SCRIPT[:-1], a_moment_after)
        go_on(gamemaster, folder, reference, read + len(unread))
