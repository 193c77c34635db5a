"""How quickly a real game answers, how much memory it takes, and what saving costs.

Run from the checkout, after scripts/test.sh: .venv/bin/python -m scripts.benchmark
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from gamemaster.storage.checked_files import with_checksum, write_atomically
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.schema import VERSION, to_save
from scripts.fetch_test_models import VOSK
from tests.app.virtual_room import VOICES, Room, RunningGame, wait_for
from tests.simulation import FOUR, Simulation, catch_the_spy

AUDIBLE = 0.02
Figures = dict[str, list[float]]


class Tap:
    """The moments at which a sink of the sound server carries more than hiss."""

    def __init__(self, room: Room, sink: str) -> None:
        raw = ["--format=float32le", "--rate=16000", "--channels=1", "--latency-msec=10"]
        self._recorder = subprocess.Popen(
            ["parec", f"--device={sink}.monitor", *raw], env=room.environment, stdout=subprocess.PIPE
        )
        self.moments: list[float] = []
        threading.Thread(target=self._follow, daemon=True).start()

    def first_after(self, moment: float) -> float:
        return wait_for(lambda: next((heard for heard in self.moments if heard > moment), None))

    def _follow(self) -> None:
        while block := self._recorder.stdout.read(640):
            if np.abs(np.frombuffer(block, np.float32)).max() > AUDIBLE:
                self.moments.append(time.monotonic())


def timed(action: Callable[[], object]) -> float:
    start = time.monotonic()
    action()
    return time.monotonic() - start


def interrupt(
    game: RunningGame, room: Room, taps: tuple[Tap, Tap], sentence: str, voice: str
) -> float | None:
    """From the last sound of the sentence to the first of the reply. None if it was not heard."""
    microphone, loudspeaker = taps
    game.reaches("talk")
    time.sleep(1)
    began = time.monotonic()
    room.say(sentence, voice)
    if not wait_for(lambda: game.prompt != "talk", 6):
        return None
    reply = loudspeaker.first_after(began)
    game.type("cancel")
    return reply - max(moment for moment in microphone.moments if moment < reply)


def megabytes(game: RunningGame) -> float:
    """The game and its voice process, each at its peak."""
    parent = psutil.Process(game.process.pid)
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in (parent, *parent.children()))
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1024


def play(folder: Path, figures: Figures, voice: str = "espeak") -> None:
    with Room() as room:
        taps = Tap(room, "room"), Tap(room, "speaker")
        launched = time.monotonic()
        with RunningGame(room, folder, "--model", VOSK, "--players", FOUR, "--voice", voice) as game:
            figures["first word after launch, s"].append(taps[1].first_after(launched) - launched)
            game.type(*["show me", "done"] * 4, "ready")
            for player in VOICES:
                for sentence in ("I accuse", "I accuse Maria", "I'm the spy"):
                    delay = interrupt(game, room, taps, sentence, player)
                    figures["interrupts missed"].append(delay is None)
                    if delay is not None:
                        figures[f'reply to "{sentence}", s'].append(delay)
            figures["peak memory, MB"].append(megabytes(game))
            game.reaches("talk")
            room.freeze(True)
            figures["pause after the sound card freezes, s"].append(timed(lambda: game.reaches("paused")))
            game.process.send_signal(signal.SIGTERM)
            figures["exit after SIGTERM, card frozen, s"].append(timed(game.process.wait))


def load_vosk_alone() -> None:
    script = "import sys, vosk; vosk.SetLogLevel(-1); vosk.Model(sys.argv[1])"
    subprocess.run([sys.executable, "-c", script, VOSK], check=True)


def save(folder: Path, figures: Figures) -> None:
    deck = folder / "deck.txt"
    deck.write_text("\n".join(f"Platform {number}: guard, driver, porter" for number in range(60)))
    table = Simulation(rounds=51, deck=str(deck)).start()
    first = table.state
    for _ in range(49):
        catch_the_spy(table).say("ready")
        table.start()
    with SaveFolder(folder / "save") as keeper:
        writes = {
            "a save in round 1, ms": partial(keeper.save, first.facts, wait=True),
            "a save in round 50, ms": partial(keeper.save, table.state.facts, wait=True),
            "baseline: a synced write of as many bytes, ms": partial(
                write_atomically, folder / "bare", with_checksum(to_save(first.facts), VERSION)
            ),
        }
        for _ in range(200):  # in turn, so that the disk's moods fall on all alike
            for name, write in writes.items():
                time.sleep(0.02)  # each starts from an idle disk, with the last second copy written
                figures[name].append(1000 * timed(write))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--voice", choices=("espeak", "piper"), default="espeak")
    options = parser.parse_args()
    figures: Figures = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        for _ in range(options.games):
            figures["baseline: Python loads Vosk alone, s"].append(timed(load_vosk_alone))
            play(Path(tempfile.mkdtemp(dir=home)), figures, options.voice)
        save(Path(home), figures)
    missed = figures.pop("interrupts missed")
    print(f"{'':48}{'median':>8}{'worst':>8}{'runs':>6}")
    for name, values in figures.items():
        print(f"{name:48}{median(values):8.2f}{max(values):8.2f}{len(values):6}")
    print(f"\ninterrupts missed: {sum(missed):.0f} of {len(missed)}")
    for name, baseline in (
        ("first word after launch, s", "baseline: Python loads Vosk alone, s"),
        ("a save in round 50, ms", "a save in round 1, ms"),
        ("a save in round 1, ms", "baseline: a synced write of as many bytes, ms"),
    ):
        print(f"{name} / {baseline}: {median(figures[name]) / median(figures[baseline]):.2f}")


if __name__ == "__main__":
    main()
