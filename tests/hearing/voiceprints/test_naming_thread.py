"""The thread between the listener and the table, with a model that is slow or fails."""

import threading
from contextlib import closing
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from gamemaster.app import naming_thread
from gamemaster.app.naming_thread import MOST_UNFINISHED, PATIENCE, NamingThread
from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.voiceprints.namer import Namer
from tests.app.virtual_room import wait_for
from tests.hearing.voiceprints.stand_ins import SEATED, PlainModel, speech, voice


class HeldModel(PlainModel):
    def __init__(self):
        self.free, self.error = threading.Event(), None
        self.free.set()

    def take(self, clip):
        self.free.wait()
        if self.error:
            raise self.error
        return super().take(clip)


class Line:
    def __init__(self):
        self.now, self.model, self.delivered = 0.0, HeldModel(), SimpleQueue()
        namer = Namer(self.model)
        namer.learn_from(voice("Mum", take=1).vector, "Mum")
        self.thread = NamingThread(namer)

    def say(self, *arguments, **options):
        self.thread.add(speech(*arguments, **options), SEATED, self.delivered.put)

    def wait(self, seconds):
        self.now += seconds
        self.thread.deliver()

    def next(self):
        return self.delivered.get(timeout=30)

    def close(self):
        self.model.free.set()
        self.thread.close()


@pytest.fixture
def line(monkeypatch):
    with closing(Line()) as line:
        monkeypatch.setattr(naming_thread, "time", SimpleNamespace(monotonic=lambda: line.now))
        yield line


def test_the_time_that_a_print_takes_is_added_to_how_long_ago_it_was_said(line):
    line.model.free.clear()
    line.say("Mum", Intent.ACCUSE, ago=1.0)
    line.wait(0.25)
    assert (line.delivered.empty(), line.thread.busy) == (True, True)
    line.model.free.set()
    heard = line.next()
    assert (heard.by, heard.ago) == ("Mum", 1.25)


def test_a_hung_model_loses_nothing_and_keeps_the_order(line):
    line.model.free.clear()
    intents = [Intent.YES, Intent.NO, Intent.UNDO, Intent.ACCUSE, Intent.SPY, Intent.PAUSE]
    for intent in intents:
        line.say("Mum", intent)
    line.wait(PATIENCE)
    delivered = [line.next() for _ in intents]
    assert [(heard.intent, heard.by) for heard in delivered] == [(intent, None) for intent in intents]
    line.say("Mum", Intent.TIME)
    assert line.delivered.get_nowait().intent is Intent.TIME  # it is no longer waited for
    line.model.free.set()
    assert wait_for(lambda: line.model.taken == 1 + MOST_UNFINISHED)
    line.close()
    assert line.delivered.empty()


def test_a_print_that_came_too_late_for_its_reply_is_still_learnt(line):
    line.model.free.clear()
    line.say("Ben", Intent.SHOW)
    line.wait(PATIENCE)
    line.thread.learn(VoiceKnown(line.next().utterance, "Ben"))
    line.model.free.set()
    line.say("Ben", Intent.ACCUSE, take=2)
    assert line.next().by == "Ben"


def test_a_failed_model_says_so_once_and_the_game_goes_on(line, capsys):
    line.model.error = MemoryError()
    for intent in (Intent.ACCUSE, Intent.SPY, Intent.PAUSE, Intent.TIME, Intent.HELP):
        line.say("Mum", intent)
        line.wait(PATIENCE)
        assert line.next().intent is intent
    line.close()
    assert capsys.readouterr().err.count("the game will ask who spoke") == 1
