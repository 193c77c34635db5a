"""Real PortAudio and ALSA, on a card that is as strict as hardware: see strict_card.c.

PortAudio starts once in a process, so each test has a process of its own.
"""

import fcntl
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

import pytest

PRELUDE = """
import os, pathlib, sys
import numpy as np
from gamemaster.devices import portaudio, sound_card
from gamemaster.devices.sound_card import SoundCard
from gamemaster.sound import Sound
from tests.screen.polling import eventually
sound_card.RETRY_SECONDS = 0.02
config = pathlib.Path(os.environ["ALSA_CONFIG_PATH"])
"""


@pytest.fixture(scope="session")
def plugin(tmp_path_factory):
    library = tmp_path_factory.mktemp("alsa") / "strict.so"
    source = Path(__file__).with_name("strict_card.c")
    subprocess.run(["gcc", "-shared", "-fPIC", "-DPIC", source, "-o", library, "-lasound", "-lm"], check=True)
    return library


class Card:
    def __init__(self, plugin, folder):
        self._plugin, self._folder = plugin, folder
        self.config = folder / "asound.conf"
        self.set_formats()

    def set_formats(self, capture=(48_000, 1), playback=(48_000, 2)):
        sides = [
            f'{side}.pcm {{ type strict rate {rate} channels {channels} lock "{self._folder / side}" }}'
            for side, (rate, channels) in {"capture": capture, "playback": playback}.items()
        ]
        self.config.write_text(
            f'pcm_type.strict.lib "{self._plugin}"\n'
            f"pcm.speakerphone {{ type asym {' '.join(sides)} }}\n"
            "pcm.default { type absent }\n"  # PortAudio 19.6 aborts unless some device is left out
        )

    @contextmanager
    def held(self, side):
        with (self._folder / side).open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def run(self, program):
        finished = self._python("-c", PRELUDE + dedent(program))
        assert (finished.returncode, finished.stderr) == (0, "")
        return finished.stdout

    def command(self, *arguments):
        finished = self._python("-m", "gamemaster", *arguments)
        assert finished.stderr == ""
        return finished.stdout

    def _python(self, *arguments):
        return subprocess.run(
            [sys.executable, *arguments],
            env=os.environ | {"ALSA_CONFIG_PATH": str(self.config)},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            timeout=60,
        )


@pytest.fixture
def card(plugin, tmp_path):
    return Card(plugin, tmp_path)


@pytest.mark.parametrize(
    ("capture", "playback"),
    [
        ((16_000, 1), (48_000, 2)),
        ((16_000, 6), (44_100, 2)),
        ((48_000, 2), (16_000, 1)),
        ((8_000, 1), (96_000, 8)),
    ],
    ids=str,
)
def test_each_direction_opens_at_its_own_rate_and_a_tone_keeps_its_pitch(card, capture, playback):
    card.set_formats(capture, playback)
    printed = card.run("""
        with SoundCard(None, None) as card:
            microphone, loudspeaker = card.microphone, card.loudspeaker
            loudspeaker.play(Sound(np.ones(1600, np.float32), 16_000), "")
            eventually(lambda: not loudspeaker.remaining)
            heard = np.concatenate([microphone.read(30) for _ in range(20)])[-1600:]
            print(microphone.stream.rate, loudspeaker.stream.rate, 10 * abs(np.fft.rfft(heard)).argmax())
    """)
    assert printed.split() == [str(capture[0]), str(playback[0]), "1000"]


def test_a_device_that_keeps_failing_to_open_prints_nothing(card):
    card.set_formats(capture=(12_345, 1))
    printed = card.run("""
        rescans, rescan = [], portaudio.rescan
        portaudio.rescan = lambda: rescans.append(rescan())
        with SoundCard(None, None) as card:
            eventually(lambda: len(rescans) > 1)
            print(card.microphone, *card.complaints)
    """)
    assert printed.startswith("None cannot open the microphone 'speakerphone'")
    assert "sample rate" in printed


def test_our_own_messages_still_reach_standard_error(card):
    with pytest.raises(AssertionError, match="gamemaster: still here"):
        card.run("""
            from gamemaster.errors import warn
            with SoundCard(None, None):
                warn("still " + "here")
        """)


def test_a_sound_system_that_does_not_start_is_one_line_in_each_command(card):
    card.config.write_text("{ not a configuration")
    assert card.command("devices", "--wait", "0.1").count("the sound system does not start") == 2
    assert "MEND  microphone: the sound system does not start" in card.command("doctor")


@pytest.mark.parametrize("broken_at_first", [True, False], ids=["at import", "in a rescan"])
def test_sound_returns_after_portaudio_has_failed_to_start(card, broken_at_first):
    card.run(f"""
        working, broken = config.read_text(), "{{ not a configuration"
        config.write_text(broken if {broken_at_first} else working.replace("rate 48000", "rate 12345", 1))
        with SoundCard(None, None) as card:
            assert {broken_at_first} or card.loudspeaker
            config.write_text(broken)
            eventually(lambda: "does not start" in "".join(card.complaints) and not card.loudspeaker)
            config.write_text(working)
            eventually(lambda: card.microphone and card.loudspeaker)
    """)


def test_without_portaudio_it_says_what_to_install(card):
    printed = card.run("""
        import ctypes.util
        ctypes.util.find_library = lambda _: None
        with SoundCard(None, None) as card:
            portaudio.rescan()
            print(*card.complaints)
    """)
    assert printed == "PortAudio is missing: sudo apt install libportaudio2\n"


@pytest.mark.parametrize("name", [None, "speakerphone"])
def test_a_device_that_another_program_holds_is_said_to_be_perhaps_in_use(card, name):
    with card.held("capture"):
        printed = card.run(f"with SoundCard({name!r}, None) as card: print(*card.complaints)")
    assert "microphone" in printed
    assert "in use by another program" in printed


def test_the_list_says_that_it_leaves_out_busy_devices(card):
    with card.held("capture"):
        microphones, loudspeakers, *_, notes = card.command("devices").split("\n\n")
    assert ("speakerphone" in microphones, "speakerphone" in loudspeakers) == (False, True)
    assert "in use by another program" in notes


def test_a_device_taken_after_it_was_listed_is_in_use_until_it_is_let_go(card):
    printed = card.run("""
        from gamemaster.devices.microphone import Microphone
        holder = Microphone(None)
        with SoundCard(None, None) as card:
            card.in_use = True
            print(*card.complaints)
            holder.stream.close()
            eventually(lambda: card.microphone)
    """)
    assert printed.startswith("cannot open the microphone 'speakerphone': it may be in use")
