"""The sound card's thread, on streams that can be made to stall or hang."""

import threading

import pytest

from gamemaster.devices import sound_card
from gamemaster.devices.portaudio import NoDeviceError
from gamemaster.devices.sound_card import SoundCard
from tests.screen.polling import eventually


class Hardware:
    def __init__(self):
        self.present = {"input", "output"}
        self.threads = set()
        self.moving = threading.Event()
        self.moving.set()
        self.on_rescan = lambda: None


class Stream:
    rate, stalled = 48_000, False

    def __init__(self, hardware, direction):
        self._hardware = hardware
        hardware.threads.add(threading.current_thread().name)
        if direction not in hardware.present:
            raise NoDeviceError(f"no {direction}")

    def close(self):
        self._hardware.threads.add(threading.current_thread().name)
        self._hardware.moving.wait()
        self.stalled = True

    def expect_block_within(self, _):
        self.stalled = False


@pytest.fixture
def hardware(monkeypatch):
    hardware = Hardware()
    for module in ("microphone", "loudspeaker"):
        monkeypatch.setattr(f"gamemaster.devices.{module}.Stream", lambda way, *_: Stream(hardware, way))
    monkeypatch.setattr(sound_card.portaudio, "rescan", lambda: hardware.on_rescan())
    monkeypatch.setattr(sound_card, "RETRY_SECONDS", 0.005)
    return hardware


def test_one_thread_opens_reopens_and_closes_the_devices(hardware):
    with SoundCard(None, None) as card:
        first = card.microphone
        first.stream.stalled = True
        eventually(lambda: card.microphone not in (None, first))
    assert hardware.threads == {"sound card"}


def test_a_device_is_seen_to_stall_while_closing_the_other_hangs(hardware):
    with SoundCard(None, None) as card:
        hardware.moving.clear()
        hardware.threads.clear()
        card.loudspeaker.stream.stalled = True
        eventually(lambda: hardware.threads)
        card.microphone.stream.stalled = True
        assert (card.microphone, card.loudspeaker) == (None, None)
        hardware.moving.set()
        eventually(lambda: card.microphone and card.loudspeaker)


def test_the_device_that_works_is_not_lost_by_a_rescan_for_the_other(hardware):
    hardware.present.remove("input")
    card, during = SoundCard(None, None), []
    hardware.on_rescan = lambda: during.append(card.loudspeaker)
    with card:
        assert card.complaints == ["no input"]
        eventually(lambda: during)
        hardware.present.add("input")
        eventually(lambda: card.microphone and not card.complaints)
    assert all(during)
