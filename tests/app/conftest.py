from contextlib import ExitStack

import pytest

from tests.app.virtual_room import Room, RunningGame

MOST_REPEATS = 2  # in one test; real time makes the hearing vary from run to run


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def launch(room, tmp_path, vosk_folder):
    games = []

    def launch(*options):
        games.append(running.enter_context(RunningGame(room, tmp_path, "--model", vosk_folder, *options)))
        return games[-1]

    with ExitStack() as running:
        yield launch
    repeats = [sentence for game in games for sentence in game.repeats]
    assert len(repeats) <= MOST_REPEATS, repeats
