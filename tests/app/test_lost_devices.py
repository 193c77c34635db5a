"""The sound card dies, freezes or goes quiet in mid-round."""

import signal
import subprocess
import sys

import pytest
from PIL import Image

from gamemaster.storage.saves import SaveFolder
from tests.app.virtual_room import wait_for
from tests.simulation import Simulation

THREE = "Maria,Isaac,Anne"


@pytest.fixture
def in_play(launch, saved_round):
    game = launch()
    game.reaches("paused")
    game.type("game master, resume")
    game.reaches("talk")
    return game


@pytest.fixture
def saved_round(tmp_path):
    with SaveFolder(tmp_path / "save") as keeper:
        return Simulation(THREE, keeper=keeper).start()


def comes_back(game):
    prompts = len(game.events)
    assert wait_for(lambda: "The microphone is back." in game.said), game.events[prompts:]
    assert wait_for(lambda: game.said.endswith("To go on, say: carry on."))


def test_the_round_is_finished_by_voice_after_the_sound_server_is_killed(room, in_play, saved_round):
    [spy], (accuser, voter) = saved_round.spies, saved_round.innocents
    room.pull_the_plug()
    in_play.reaches("paused")
    assert wait_for(lambda: "I've lost the microphone." in in_play.said)  # the loudspeaker may go first
    room.plug_in()
    comes_back(in_play)
    in_play.answer("paused", "Game master, resume.")
    in_play.answer("talk", "I accuse!")
    in_play.answer("suspect", spy)
    in_play.answer("accuser", accuser)
    in_play.answer(f"vote {voter}", "Yes.")
    in_play.answer("reveal", "Yes.")

    _, stopped, resumed, _ = in_play.all("clock")
    assert resumed["remaining"] == stopped["remaining"]
    assert in_play.all("round_end")[0]["points"] == {spy: 0, accuser: 2, voter: 1}


def test_a_frozen_sound_server_pauses_the_clock_until_it_thaws(room, in_play):
    room.freeze(True)
    in_play.reaches("paused")
    room.freeze(False)
    comes_back(in_play)
    in_play.answer("paused", "Carry on.")
    in_play.reaches("talk")


def test_a_microphone_that_gives_zeros_pauses_the_clock(room, in_play):
    room.mute(True)
    in_play.reaches("paused")
    assert "Is it muted?" in in_play.said
    room.mute(False)
    assert wait_for(lambda: "I can hear you now." in in_play.said)


def test_a_program_exits_cleanly_while_portaudio_is_stuck_on_a_frozen_card(room):
    """PortAudio's threads outlive Python. Whether they would crash it is a race, so it is run thrice."""
    program = """
from gamemaster.devices.sound_card import SoundCard
def main():
    with SoundCard(None, None) as card:
        card.microphone.read(30)
        input("open\\n")
main()
"""
    for _ in range(3):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", program], env=room.environment, **pipes) as process:
            assert process.stdout.readline() == b"open\n"
            room.freeze(True)
            process.communicate(b"\n", timeout=30)
        room.freeze(False)
        assert process.returncode == 0


@pytest.mark.parametrize(
    ("sent", "frozen", "status"),
    [(signal.SIGTERM, False, 0), (signal.SIGTERM, True, 0), (signal.SIGINT, False, 130)],
)
def test_a_signal_takes_the_card_off_the_screen_and_keeps_the_game(room, launch, sent, frozen, status):
    game = launch("--players", THREE)
    game.type("show me")
    game.reaches("hide Maria")
    room.freeze(frozen)
    game.process.send_signal(sent)
    assert game.process.wait(30) == status
    assert Image.open(max(game.pictures.iterdir())).getbbox() is None

    room.freeze(False)
    game = launch()
    game.type("game master, resume")
    game.reaches("show Maria")
