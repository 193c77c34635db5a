from contextlib import ExitStack

import pytest

from tests.web.served import Served


@pytest.fixture
def serve():
    with ExitStack() as opened:
        yield lambda *players, **settings: opened.enter_context(Served(*players, **settings))
