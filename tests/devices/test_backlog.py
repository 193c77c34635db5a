"""A listener that falls behind its microphone."""

from queue import SimpleQueue
from types import SimpleNamespace

import numpy as np
import pytest

from gamemaster.app.listening_thread import ListeningThread, Said
from gamemaster.devices.microphone import LONGEST_BACKLOG, Microphone
from gamemaster.devices.portaudio import lasting_name
from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.hearing.listener import Speech
from tests.app.virtual_room import wait_for

SHOUT, MURMUR = (np.full((960, 2), level, np.float32) for level in (0.5, 0.01))


class Stream:
    rate = 48_000

    def __init__(self, _direction, _name, on_block):
        self.deliver = on_block


class Listener:
    """Takes a shout for yes and a murmur for no."""

    talking = False

    def listen_for(self, _):
        pass

    def hear(self, block, *_):
        return [Speech(Heard(Intent.YES if np.median(block) > 0.25 else Intent.NO), block, over_host=False)]


@pytest.fixture
def microphone(monkeypatch):
    monkeypatch.setattr("gamemaster.devices.microphone.Stream", Stream)
    return Microphone(None)


def test_the_backlog_is_bounded(microphone):
    for _ in range(1000):
        microphone.stream.deliver(SHOUT)
    assert (microphone.backlog, microphone.overflowed) == (LONGEST_BACKLOG, True)


def test_what_was_said_before_a_prompt_is_no_answer_to_it(microphone):
    for block in [SHOUT] * 50 + [MURMUR] * 5:
        microphone.stream.deliver(block)
    inbox = SimpleQueue()
    with ListeningThread(
        Listener(), SimpleNamespace(microphone=microphone, loudspeaker=None), inbox.put
    ) as ear:
        ear.listen_for(Listening(Expect.VOTE), 7)
        assert wait_for(lambda: microphone.stream.deliver(MURMUR) or not inbox.empty())
        said = inbox.get()
    assert isinstance(said, Said)
    assert (said.heard.intent, said.prompt_number) == (Intent.NO, 7)


def test_a_device_keeps_its_name_between_boots():
    assert lasting_name("USB PnP Sound Device: Audio (hw:2,0)") == "USB PnP Sound Device: Audio"
