"""`devices`, `doctor` and `mic-check` on the virtual sound card."""

import subprocess
import sys


def run(room, *arguments):
    command = [sys.executable, "-m", "gamemaster", *arguments]
    return subprocess.run(command, env=room.environment, capture_output=True, text=True, timeout=60)


def test_devices_are_listed_by_name(room):
    microphones, loudspeakers, screens, _ = run(room, "devices", "--wait", "5").stdout.split("\n\n")
    assert ("vmic" in microphones, "vspeaker" in loudspeakers, "st7789" in screens) == (True, True, True)


def test_the_doctor_passes_a_sound_table(room, vosk_folder, tmp_path):
    checked = run(
        room, "doctor", "--model", vosk_folder, "--microphone", "VMic", "--screen", f"png:{tmp_path}"
    )
    assert (checked.returncode, checked.stdout.count("ok  ")) == (0, 5), checked.stdout


def test_the_doctor_says_how_to_mend_each_part(room, tmp_path):
    room.mute(True)
    checked = run(room, "doctor", "--model", tmp_path, "--loudspeaker", "hifi")
    model, _, microphone, loudspeaker, screen = checked.stdout.splitlines()
    assert checked.returncode == 1
    assert model.startswith("MEND")
    assert "unmute it" in microphone
    assert "gamemaster devices" in loudspeaker
    assert "choose a --screen" in screen


def test_the_microphone_check_hears_one_player_and_advises_a_silent_one(room, vosk_folder):
    command = [sys.executable, "-m", "gamemaster", "mic-check", "--players", "Peter,Maria"]
    verdicts = []
    with subprocess.Popen(
        [*command, "--model", vosk_folder], env=room.environment, stdout=subprocess.PIPE, text=True
    ) as check:
        for line in check.stdout:
            if line.startswith("Peter, from your seat"):
                room.say(line.partition("say: ")[2], "rms")
            verdicts += [line] * line.startswith(("ok", "MEND"))
    assert check.returncode == 1
    assert verdicts[0] == "ok    Peter: heard\n"
    assert verdicts[1].startswith("MEND  Maria: too quiet")


def test_the_microphone_check_says_that_a_microphone_is_frozen_and_ends(room, vosk_folder):
    command = [sys.executable, "-m", "gamemaster", "mic-check", "--players", "Peter,Maria"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--model", vosk_folder], env=room.environment, **pipes) as check:
        check.stdout.readline()
        room.freeze(True)
        try:
            _, complaint = check.communicate(timeout=25)
        finally:
            check.kill()
    assert (check.returncode, "frozen" in complaint) == (2, True)
