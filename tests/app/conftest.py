from contextlib import ExitStack

import pytest

from tests.app.virtual_room import Room, RunningGame


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def launch(room, tmp_path, vosk_folder):
    with ExitStack() as running:
        yield lambda *options: running.enter_context(
            RunningGame(room, tmp_path, "--model", vosk_folder, *options)
        )
