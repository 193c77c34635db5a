from contextlib import ExitStack

import pytest

from tests.live.kitchen import Evening, Room


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def launch(room, tmp_path, vosk_folder):
    with ExitStack() as running:
        yield lambda *options: running.enter_context(
            Evening(room, tmp_path, "--model", vosk_folder, *options)
        )
