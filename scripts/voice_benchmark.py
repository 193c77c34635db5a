"""The memory and time that each voice takes, and what rendering ahead costs a line that is wanted now.

Run from the checkout, after scripts/test.sh: .venv/bin/python -m scripts.voice_benchmark
"""

import re
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median

import psutil

from gamemaster.app.voices import open_engine, usual_pace
from gamemaster.game.pieces import Named
from gamemaster.languages import load_language
from gamemaster.languages.script import Script
from gamemaster.storage.models import catalogue
from gamemaster.voice.engine import Engine
from gamemaster.voice.render_cache import RenderCache

ENGLISH = load_language("en")
PACE = usual_pace(ENGLISH)
PLAYERS = [Named(name) for name in ("Maria", "Isaac", "Juan", "Anne", "Peter", "Lucy")]
SAMPLE_SIZE = 40
TEST_MODELS = Path(__file__).parent.parent / "models" / "for-tests"


def start(kind: str) -> Engine:
    if kind == "espeak":
        return open_engine(kind, ENGLISH)
    name = catalogue("en")["piper"].name
    return Engine(kind, str(TEST_MODELS / name / f"{name}.onnx"))


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def seconds_to_answer(cache: RenderCache, line: str) -> float:
    began = time.perf_counter()
    assert cache.request(line).result(), "the voice failed, or was slower than speech"
    return time.perf_counter() - began


def measure(kind: str, lines: list[str], longest: str) -> dict[str, float]:
    began = time.perf_counter()
    engine = start(kind)
    with closing(RenderCache(engine)) as cache:
        cache.render_ahead([], PACE)
        seconds_to_answer(cache, lines[0])
        first = time.perf_counter() - began

        worker = psutil.Process(engine.worker.pid)
        cpu = sum(worker.cpu_times()[:2])
        speech = sum(cache.request(line).result().seconds for line in [*lines, longest])
        cpu = sum(worker.cpu_times()[:2]) - cpu

        idle, busy, numbers = [], [], count()
        for line in lines:  # in turn, so that other load falls on both alike
            idle.append(seconds_to_answer(cache, line))
            cache.render_ahead((f"{number}. {longest}" for number in numbers), PACE)
            time.sleep(0.1)
            busy.append(seconds_to_answer(cache, line))
            cache.render_ahead([], PACE)
            cache.request("One.").result()  # until the worker is at rest again
        return {
            "Peak memory of its process, MB": peak_megabytes(worker.pid),
            "Launch to the first line, s": first,
            "CPU seconds for a second of speech": cpu / speech,
            "A line that is not in the cache, median s": median(idle),
            "The same, while rendering ahead": median(busy),
        }


def main() -> None:
    foreseen = list(Script(ENGLISH).foreseeable(PLAYERS))
    lines, longest = foreseen[:: len(foreseen) // SAMPLE_SIZE][:SAMPLE_SIZE], max(foreseen, key=len)
    espeak, piper = (measure(kind, lines, longest) for kind in ("espeak", "piper"))
    print("| | espeak | Piper | Piper ÷ espeak |\n|---|---|---|---|")
    for figure, baseline in espeak.items():
        print(f"| {figure} | {baseline:.3g} | {piper[figure]:.3g} | {piper[figure] / baseline:.1f} |")


if __name__ == "__main__":
    main()
