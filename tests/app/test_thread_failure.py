import subprocess
import sys

from gamemaster.storage.saves import SaveFolder
from tests.simulation import FOUR

BROKEN = """
import sys
from gamemaster.cli.main import main
from gamemaster.devices import keyboard

def fail(*_):
    raise RuntimeError("the location is Beach")

keyboard._read = fail
sys.exit(main(sys.argv[1:]))
"""


def test_a_thread_that_fails_ends_the_game_with_a_message_and_a_save(tmp_path, room):
    command = [sys.executable, "-c", BROKEN, "play", "--players", FOUR, "--save", tmp_path]
    done = subprocess.run(command, env=room.environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "the keyboard thread failed with RuntimeError" in done.stderr
    assert "Beach" not in done.stderr
    with SaveFolder(tmp_path) as keeper:
        assert keeper.load().prompt.name == "show"
