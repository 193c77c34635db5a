"""What each screen costs, and whether a slow one holds up hearing or the clock.

Run it from the top of the checkout: python -m scripts.screen_benchmark [--model DIR]
"""

import os
import threading
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
import pytest

from gamemaster.app.household import gather_household
from gamemaster.app.listening_thread import ListeningThread
from gamemaster.app.main_loop import Inbox, Quit, run_main_loop
from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.screens import Screen, open_screen
from gamemaster.app.simulate import take_line
from gamemaster.devices.keyboard import Inputs
from gamemaster.devices.portaudio import BLOCK_SECONDS
from gamemaster.dialogue.cues import TurnPassed
from gamemaster.dialogue.scene import Scene
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.recogniser import Recogniser
from gamemaster.languages import load_language
from gamemaster.sound import HEARING_RATE, Samples
from gamemaster.storage.settings import Settings
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table
from gamemaster.voice.engine import Engine
from tests.screen.buses import Wires

ENGLISH = load_language("en")
PLAYERS = ("Anne", "Peter", "Maria", "Isaac")
DEAL = ("show me", "done") * len(PLAYERS)
QUESTIONS = [f"{player}, a question" for player in islice(cycle(PLAYERS), 1, 10)]
QUESTION_EVERY = 3.3  # seconds; not a whole number, so that questions fall all over the panel's second


class Setup(NamedTuple):
    kind: str | None
    bits_a_second: int = 0  # of its bus; 0 takes no time
    wait: bool = False  # the table waits for each picture


SETUPS = {
    "none": Setup(None),
    "terminal": Setup("terminal"),
    "window": Setup("window"),
    "ssd1306": Setup("ssd1306", 100_000),
    "sh1106": Setup("sh1106", 100_000),
    "ili9341": Setup("ili9341", 32_000_000),
    "st7789": Setup("st7789", 32_000_000),
    "slow st7789": Setup("st7789", 1_000_000),
    "control": Setup("st7789", 1_000_000, wait=True),  # shows that a delay would be seen
}


class Recording:
    """Stands in for the microphone: it gives each block when its time has come."""

    overflowed = False
    backlog = 0.0

    def __init__(self, samples: Samples) -> None:
        self.started = time.monotonic()
        self._blocks = enumerate(np.split(samples, len(samples) // int(BLOCK_SECONDS * HEARING_RATE)), 1)

    def read(self, timeout: float) -> Samples | None:
        for number, block in self._blocks:
            time.sleep(max(0, self.started + number * BLOCK_SECONDS - time.monotonic()))
            return block
        time.sleep(timeout)
        return None

    def drop_backlog(self) -> None:
        pass


def spoken_questions() -> Samples:
    """Each one ends a whole number of `QUESTION_EVERY` after the start."""
    slot = round(QUESTION_EVERY * HEARING_RATE)
    room = 0.0005 * np.random.default_rng(0).standard_normal(slot * (len(QUESTIONS) + 1), np.float32)
    with closing(Engine("espeak", "en-us")) as voice:
        for number, question in enumerate(QUESTIONS, start=1):
            sound = voice.render(question, 150)
            assert sound, "espeak-ng is not installed"
            speech = np.trim_zeros(sound.at_rate(HEARING_RATE).round(3))
            room[number * slot - len(speech) : number * slot] += speech
    return room


@contextmanager
def output_to_a_terminal() -> Iterator[None]:
    def discard(descriptor: int) -> None:
        with suppress(OSError), open(descriptor, "rb", buffering=0) as shown:
            shown.read()

    (ours, theirs), before = os.openpty(), os.dup(1)
    threading.Thread(target=discard, args=(ours,), daemon=True).start()
    os.dup2(theirs, 1)
    try:
        yield
    finally:
        os.dup2(before, 1)
        os.close(before)
        os.close(theirs)


@contextmanager
def opened(setup: Setup) -> Iterator[Screen]:
    kind, bits_a_second, wait = setup
    with ExitStack() as stack:
        wires = Wires()
        wires.connect(stack.enter_context(pytest.MonkeyPatch.context()))
        wires.seconds_a_byte = bits_a_second and 8 / bits_a_second
        if kind == "terminal":
            stack.enter_context(output_to_a_terminal())
        yield (
            stack.enter_context(open_screen(kind, None, 0, ENGLISH, Inputs(), wait=wait))
            if kind
            else Screen()
        )


def painting_seconds() -> float:
    """The processor time of the thread that draws, drivers included."""
    painters = [each.ident for each in threading.enumerate() if each.name == "painter" and each.ident]
    return time.clock_gettime(time.pthread_getcpuclockid(painters[-1])) if painters else 0.0


def dealt_table(show: Callable[[Scene], None], report: Callable[[object], None] = lambda _: None) -> Table:
    household, _ = gather_household(Settings(players=PLAYERS), seed=0)
    table = Table(household, ENGLISH, Outlets(InstantSpeaker(), report, show), None)
    for line in (*DEAL, "ready"):
        take_line(table, line)
    return table


def share_in_a_round(kind: str | None) -> float:
    """Every picture of a round, over the time on its clock alone."""
    with opened(Setup(kind, wait=True)) as screen:
        before = painting_seconds()
        table = dealt_table(screen.show)
        seconds, questions = int(table.state.round.remaining), cycle(QUESTIONS[: len(PLAYERS)])
        for second in range(1, seconds + 1):
            take_line(table, "+1")
            if second % 15 == 0:
                take_line(table, next(questions))
        for line in ("ready", "Peter", "Anne", "Anne", "Anne", "yes", "+4"):
            take_line(table, line)
        assert table.state.game.rounds_played == 1
        return (painting_seconds() - before) / seconds


def live(setup: Setup, recogniser: Recogniser, speech: Samples) -> tuple[float, list[float], float]:
    """The share of a core, the delay after each question, and the most by which a second came late."""
    turns: list[float] = []
    ticks: dict[int | None, float] = {}

    def report(event: object) -> None:
        if isinstance(event, TurnPassed):
            turns.append(time.monotonic())

    def show(scene: Scene) -> None:
        screen.show(scene)
        ticks.setdefault(scene.clock, time.monotonic())

    inbox, seconds = Inbox(), len(speech) / HEARING_RATE
    with opened(setup) as screen:
        table, listener = dealt_table(show, report), Listener(recogniser, ENGLISH)
        full, before, recording = table.state.round.remaining, painting_seconds(), Recording(speech)
        turns.clear()
        card: Any = SimpleNamespace(microphone=recording, loudspeaker=None)
        watch: Any = SimpleNamespace(changes=lambda _state: ())
        threading.Timer(seconds, inbox.put, [Quit()]).start()
        with ListeningThread(listener, card, inbox.put) as ear:
            run_main_loop(table, inbox, card, ear, watch)
        share = (painting_seconds() - before) / seconds
    delays = [(turn - recording.started) % QUESTION_EVERY for turn in turns]
    late = [at - recording.started - (full - clock) for clock, at in ticks.items() if clock and clock < full]
    return share, delays, max(late)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, metavar="DIR", help="a Vosk model folder")
    recogniser, speech = open_recogniser(parser.parse_args().model, ENGLISH), spoken_questions()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    print(
        "screen       round (% core)  live (% core)  heard  hearing (ms)  ratio  latest tick (ms)", flush=True
    )
    baseline = None
    for name, setup in SETUPS.items():
        whole, (share, delays, late) = share_in_a_round(setup.kind), live(setup, recogniser, speech)
        delay = median(delays)
        baseline = baseline or delay
        hearing = f"{len(delays):4}/{len(QUESTIONS)} {1000 * delay:13.0f} {delay / baseline:6.2f}"
        print(f"{name:12} {100 * whole:14.2f} {100 * share:14.2f} {hearing} {1000 * late:17.0f}", flush=True)


if __name__ == "__main__":
    main()
