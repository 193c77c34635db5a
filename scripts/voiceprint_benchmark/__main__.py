"""python -m scripts.voiceprint_benchmark [tables|rounds|replies|memory]"""

import argparse
import os
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import psutil

from gamemaster.app.optional_models import optional_model
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.voiceprints.model import VoiceprintModel
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.hearing.voiceprints.thresholds import LONGEST_CLIP
from gamemaster.hearing.vosk_recogniser import VoskRecogniser
from gamemaster.languages import load_language
from gamemaster.sound import HEARING_RATE
from gamemaster.storage.paths import settings_file
from gamemaster.storage.settings import load_settings
from scripts.benchmark import Figures, play
from scripts.fetch_test_models import VOSK
from scripts.hearing_benchmark.rooms import room
from scripts.voiceprint_benchmark.people import read_people, with_crosstalk
from scripts.voiceprint_benchmark.rounds import CASTS, Round
from scripts.voiceprint_benchmark.tables import CASES, Tables

PARTS = ("practice", "held_out")


def tables(options: argparse.Namespace) -> None:
    """Every other person is for practice. The part that is not seated does the crosstalk."""
    people, part = read_people(options.speakers), PARTS.index(options.part)
    kitchen = room("kitchen", options.acoustics)
    rooms = {"kitchen": kitchen, "crosstalk": with_crosstalk(kitchen, people[1 - part :: 2])}
    seated = Tables(VoiceprintModel(options.model), people[part::2], rooms)
    print("| | Named right | Named wrong | Strangers named |\n|---|---|---|---|")
    for case in CASES:
        counts = seated.count(case)
        players = counts["right"] + counts["wrong"] + counts["unnamed"]
        strangers = counts["named"] / (counts["named"] + counts["nobody"])
        shares = (counts["right"] / players, counts["wrong"] / players, strangers)
        print(f"| {case.title} |", *(f"{share:.1%} |" for share in shares), flush=True)


def rounds(options: argparse.Namespace) -> None:
    model, kitchen = VoiceprintModel(options.model), room("kitchen", options.acoustics)
    recogniser, english = VoskRecogniser(VOSK), load_language("en")
    turns: list[tuple[bool, bool]] = []
    cpu: Counter[str] = Counter()
    delays: list[float] = []
    for seed in range(options.rounds):
        played = Round(CASTS[options.part], kitchen, Listener(recogniser, english), Namer(model), seed)
        turns += played.play()
        cpu += played.cpu
        delays += played.delays
    with_voices, by_name = np.mean(turns, axis=0)
    print(f"Of {len(turns)} turns, {with_voices:.1%} are right; by name alone, {by_name:.1%}")
    print(f"CPU of naming, against the listener's: {cpu['naming'] / cpu['listener']:.1%}")
    print(f"CPU added to a reply: median {np.median(delays):.3f} s, worst {max(delays):.3f} s")


def replies(options: argparse.Namespace) -> None:
    """Real games on the virtual sound card, with and without the model in turn."""
    games: dict[str, Figures] = {"false": defaultdict(list), "true": defaultdict(list)}
    with tempfile.TemporaryDirectory() as home:
        model = str(options.model.absolute())
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, GAMEMASTER_VOICEPRINT_MODEL=model)
        settings_file().parent.mkdir()
        for _ in range(options.rounds):
            for setting, figures in games.items():
                settings_file().write_text(f"voiceprints = {setting}")
                play(Path(tempfile.mkdtemp(dir=home)), figures)
    print("| Median | Without | With | Added | Ratio |\n|---|---|---|---|---|")
    for figure in games["true"]:
        if figure.startswith(("first word", "reply", "peak memory")):
            without, with_it = (np.median(figures[figure]) for figures in games.values())
            row = (without, with_it, with_it - without, with_it / without)
            print(f"| {figure} |", *(f"{each:.2f} |" for each in row))
    missed = (sum(figures["interrupts missed"]) for figures in games.values())
    print("Interrupts missed, without and with:", *missed)


def memory(options: argparse.Namespace) -> None:
    """With onnxruntime itself, which the game has loaded already if it has the model of meanings."""
    process, began = psutil.Process(), time.process_time()
    before = process.memory_info().rss
    model = VoiceprintModel(options.model)
    print(f"Loading: {time.process_time() - began:.2f} s of CPU")
    chance = np.random.default_rng(0)
    for seconds in chance.uniform(0.5, LONGEST_CLIP, 300):
        model.take(chance.normal(0, 0.1, round(seconds * HEARING_RATE)).astype(np.float32))
    print(f"Memory added, after 300 prints: {(process.memory_info().rss - before) / 1e6:.0f} MB")


def main() -> None:
    measures = {measure.__name__: measure for measure in (tables, rounds, replies, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--part", default="held_out", choices=PARTS)
    parser.add_argument("--speakers", type=Path, help="for tables: a folder of sentences for each person")
    parser.add_argument("--acoustics", type=Path, help="a folder of recordings, in place of a simulated room")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--model", type=Path, default=optional_model("voiceprint", load_settings()))
    options = parser.parse_args()
    if not options.model:
        parser.error("run gamemaster models get voiceprint, or give --model")
    if options.measure == "tables" and not options.speakers:
        parser.error("tables needs --speakers")
    measures[options.measure](options)


if __name__ == "__main__":
    main()
