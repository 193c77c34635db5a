"""Fifty rounds of audio through the real listener, voice, screen and saves. It fails if anything grows.

Run from the checkout, after scripts/test.sh: .venv/bin/python -m scripts.soak
"""

import gc
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import psutil

from gamemaster.app.demo import ENGLISH, PLAYBOOK
from gamemaster.app.household import gather_household
from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.scripted_players import open_players
from gamemaster.app.simulated_room import SimulatedRoom, Tape
from gamemaster.app.voices import open_speaker
from gamemaster.hearing.listener import Listener
from gamemaster.screen.picture import draw
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings
from gamemaster.table.loop import Outlets, Table
from scripts.fetch_test_models import VOSK

ROUNDS, SETTLED_AFTER = 50, 5
MEMORY_SLACK = 1.03


class Footprint(NamedTuple):
    megabytes: float
    threads: int
    open_files: int


def footprint() -> Footprint:
    """Of this process and of every voice worker, the players' included."""
    gc.collect()
    processes = [psutil.Process(), *psutil.Process().children()]
    return Footprint(
        round(sum(process.memory_info().rss for process in processes) / 2**20, 1),
        sum(process.num_threads() for process in processes),
        sum(process.num_fds() for process in processes),
    )


def main() -> int:
    settings = Settings(tuple(PLAYBOOK.voices), rounds=ROUNDS, deck=("family", "children", "legends"))
    footprints, tape = {}, Tape()
    with ExitStack() as opened:
        keeper = opened.enter_context(SaveFolder(Path(opened.enter_context(tempfile.TemporaryDirectory()))))
        speaker = opened.enter_context(open_speaker("espeak", ENGLISH, lambda: tape))
        cast = opened.enter_context(open_players(PLAYBOOK, lambda *_: None))
        outlets = Outlets(
            speaker, lambda _: None, lambda scene: draw(scene, (240, 240), ENGLISH, True), keeper
        )
        table = Table(gather_household(settings, PLAYBOOK.seed)[0], ENGLISH, outlets, None)
        listener = Listener(open_recogniser(VOSK, ENGLISH), ENGLISH)
        room = SimulatedRoom(table, listener, speaker, tape, lambda _: None)
        for number in range(1, ROUNDS + 1):
            if not cast.play_round(room):
                sys.exit(f"round {number} stuck at {table.state.prompt}")
            if number % SETTLED_AFTER == 0:
                footprints[number] = footprint()
                print(f"after round {number}: {footprints[number]}", flush=True)
    settled, last = footprints[SETTLED_AFTER], footprints[ROUNDS]
    return int(last.megabytes > settled.megabytes * MEMORY_SLACK or last[1:] != settled[1:])


if __name__ == "__main__":
    sys.exit(main())
