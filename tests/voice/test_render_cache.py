"""The order and the amount of rendering, on engines whose work the test holds up."""

import threading
import time
from contextlib import closing
from dataclasses import replace
from itertools import count

import numpy as np
import pytest

from gamemaster.sound import Sound
from gamemaster.voice.engine import LIMITS, AbandonedError
from gamemaster.voice.render_cache import RenderCache
from tests.screen.polling import eventually

LINE_BYTES, ROOM = 200, 5


class Engine:
    """Its sounds have its own rate. A line in `held` takes until it is let go or abandoned."""

    limits = replace(LIMITS["espeak"], cache_bytes=ROOM * LINE_BYTES)

    def __init__(self, rate=1, fails=()):
        self.rate, self.fails = rate, fails
        self.begun, self.held = [], set()

    def render(self, line, _, abandon, **__):
        self.begun.append(line)
        while line in self.held:
            if abandon():
                raise AbandonedError
            time.sleep(0.001)
        return None if line in self.fails else Sound(np.ones(LINE_BYTES // 2, np.float32), self.rate)

    def close(self):
        self.held = set()


@pytest.fixture
def engine():
    return Engine()


@pytest.fixture
def cache(engine):
    with closing(RenderCache(engine)) as cache:
        yield cache


def render_all(cache, lines, words_a_minute=165):
    finished = threading.Event()

    def listed():
        yield from lines
        finished.set()

    cache.render_ahead(listed(), words_a_minute)
    assert finished.wait(20)


def test_a_line_wanted_now_interrupts_one_ahead_which_is_finished_later(cache, engine):
    engine.held.add("ahead")
    cache.render_ahead(["ahead", "last"], 165)
    eventually(lambda: engine.begun)
    assert cache.request("now").result(20)
    eventually(lambda: len(engine.begun) == 3)
    engine.held.clear()
    eventually(lambda: "last" in engine.begun)
    assert engine.begun == ["ahead", "now", "ahead", "last"]


def test_a_line_that_was_cut_short_does_not_hold_up_the_next(cache, engine):
    engine.held.add("long")
    rendering = cache.request("long")
    eventually(lambda: engine.begun)
    assert rendering.cancel()
    assert cache.request("Stop!").result(20)


def test_an_endless_list_is_read_on_the_thread_and_only_until_the_cache_is_full(cache, engine):
    readers = set()
    cache.render_ahead((readers.add(threading.current_thread().name) or str(n) for n in count()), 165)
    eventually(lambda: len(engine.begun) > ROOM)
    cache.request("now").result(20)
    engine.held.add(str(ROOM))
    assert engine.begun == [*map(str, range(ROOM + 1)), "now"]
    assert [cache.request(str(n)).done() for n in range(ROOM + 1)] == [True] * ROOM + [False]
    assert readers == {"voice"}


def test_a_new_list_renders_only_its_new_lines_unless_the_pace_has_changed(cache, engine):
    render_all(cache, "abcde")
    render_all(cache, "aXbcd")
    assert "".join(engine.begun) == "abcdeX"
    render_all(cache, "ab", 150)
    assert "".join(engine.begun) == "abcdeXab"


def test_the_second_engine_takes_over_with_none_of_the_first_ones_lines():
    with closing(RenderCache(Engine(1, fails={"hard"}), Engine(2))) as cache:
        render_all(cache, ["easy"])
        assert [cache.request(line).result(20).rate for line in ("easy", "hard", "easy")] == [1, 2, 2]


def test_a_line_that_no_engine_can_say_does_not_cost_the_first_its_place():
    with closing(RenderCache(Engine(1, fails={"…"}), Engine(2, fails={"…"}))) as cache:
        assert cache.request("…").result(20) is None
        assert cache.request("easy").result(20).rate == 1
