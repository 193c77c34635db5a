"""Which faults pause the game."""

from types import SimpleNamespace

import pytest

from gamemaster.app.device_monitor import DeviceMonitor
from gamemaster.devices.microphone import MuteDetector
from tests.simulation import Simulation


class Rig:
    def __init__(self):
        self.microphone, self.loudspeaker = SimpleNamespace(mute_detector=MuteDetector()), object()
        self.screen_failed = False
        self.simulation = Simulation()
        self._monitor = DeviceMonitor(self, lambda: self.screen_failed)

    def look(self):
        for change in self._monitor.changes(self.simulation.state):
            self.simulation.table.notice(change)
        return self.simulation.reply()


@pytest.fixture
def rig():
    return Rig()


def test_a_screen_that_fails_in_the_deal_pauses_it_until_it_works(rig):
    rig.simulation.say("show me")
    rig.screen_failed = True
    assert "The screen has stopped working." in rig.look()
    rig.simulation.say("game master, resume")
    rig.look()
    assert rig.simulation.prompt == "paused"
    rig.screen_failed = False
    assert "The screen is back." in rig.look()
    rig.simulation.say("game master, resume")
    assert (rig.look(), rig.simulation.prompt) == ("", "show Maria")


def test_a_screen_that_fails_in_play_does_not_stop_the_clock(rig):
    rig.simulation.start()
    rig.screen_failed = True
    assert (rig.look(), rig.simulation.prompt) == ("", "talk")


def test_the_table_may_play_on_without_its_loudspeaker(rig):
    rig.simulation.start()
    rig.loudspeaker = None
    assert "I've lost the loudspeaker." in rig.look()
    rig.simulation.say("game master, resume")
    assert (rig.look(), rig.simulation.prompt) == ("", "talk")


def test_a_muted_microphone_pauses_the_clock_within_three_seconds(rig):
    rig.simulation.start()
    rig.microphone.mute_detector.add(60, sounding=True)
    rig.microphone.mute_detector.add(2.5, sounding=False)
    assert "Is it muted?" in rig.look()
    assert rig.simulation.prompt == "paused"


def test_a_microphone_with_a_noise_gate_is_not_taken_for_muted(rig):
    rig.simulation.start()
    for _ in range(3):
        rig.microphone.mute_detector.add(1, sounding=False)
        rig.microphone.mute_detector.add(1, sounding=True)
    rig.microphone.mute_detector.add(30, sounding=False)
    assert (rig.look(), rig.simulation.prompt) == ("", "talk")
