"""How well typed sentences are understood, with and without the meaning model, and what that costs.

Run: .venv/bin/python -m scripts.sentence_benchmark [--verbose] [SENTENCES.tsv]
"""

import argparse
import csv
import resource
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median

from gamemaster.app.household import gather_household
from gamemaster.dialogue import host
from gamemaster.dialogue.cues import Line, Understood
from gamemaster.dialogue.listening import Intent
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Elapsed
from gamemaster.languages import load_language
from gamemaster.storage.settings import Settings
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.typed_lines import read_typed
from scripts.fetch_test_models import MEANING

SENTENCES = Path(__file__).parents[1] / "tests" / "understanding" / "sentences"
PLAYERS = ["Mum", "Dad", "Grandpa", "Zoe", "Ben", "Lily"]
ENGLISH = load_language("en")

Row = dict[str, str]


def after(state: State, *lines: str | float) -> State:
    for line in lines:
        typed = isinstance(line, str)
        state, _ = host.step(
            state, read_typed(line, host.listening(state), ENGLISH, None) if typed else Elapsed(line)
        )
    return state


@cache
def prompts() -> dict[str, State]:
    """A game at each prompt that the sentences are for."""
    settings = Settings(players=",".join(PLAYERS), deck=(str(SENTENCES / "places.txt"),))
    show, _ = host.start(*gather_household(settings, 1, None))
    start = after(show, *["show me", "done"] * len(PLAYERS))
    talk = after(start, "ready", 5)
    spy, *_, innocent = sorted(PLAYERS, key=lambda player: not talk.deal.card_for(player).spy)
    return {
        "show": show,
        "hide": after(show, "show me"),
        "start": start,
        "talk": talk,
        "vote": after(talk, "I accuse Dad", "Mum"),
        "ballot": after(talk, 480, "ready", "Grandpa"),
        "reveal": after(talk, "I accuse Dad", "Mum", "we all agree"),
        "agree": after(talk, "game master, deal again"),
        "claim": after(talk, "I'm the spy", spy),
        "guess": after(talk, "I'm the spy", spy, "yes"),
        "paused": after(talk, "game master, pause"),
        "next": after(talk, "I'm the spy", innocent, "yes"),
    }


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def judge(row: Row, encoder: Encoder | None) -> tuple[str, list[tuple[str, str]]]:
    """`right`, `missed`, `silent` for a call with no reply, or `wrong` if it did what was not meant."""
    state = prompts()[row["prompt"]]
    _, cues = host.step(state, read_typed(row["text"], host.listening(state), ENGLISH, encoder))
    harmless = (Intent.UNCLEAR, Intent.CALL)
    understood = (cue for cue in cues if isinstance(cue, Understood) and cue.intent not in harmless)
    done = [(cue.intent.value, cue.value or "") for cue in understood]
    if kind(row) == "calls" and not any(isinstance(cue, Line) for cue in cues):
        return "silent", done
    if done == ([] if row["intent"] in ("none", "unclear") else [(row["intent"], row["value"])]):
        return "right", done
    return "missed" if done in ([], [(row["intent"], "")]) else "wrong", done


def kind(row: Row) -> str:
    if row["intent"] == "none":
        return "table talk"
    return "calls" if "game master" in row["text"].lower() else "answers"


def score(rows: list[Row], encoder: Encoder | None) -> dict[str, Counter[str]]:
    verdicts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        verdicts[kind(row)][judge(row, encoder)[0]] += 1
    return dict(sorted(verdicts.items()))


def milliseconds(rows: list[Row], encoder: Encoder | None) -> Iterator[float]:
    if encoder:
        encoder.encode.cache_clear()  # or the sentences that were just scored would cost nothing
    for row in rows:
        listening, began = host.listening(prompts()[row["prompt"]]), time.process_time()
        read_typed(row["text"], listening, ENGLISH, encoder)
        yield 1000 * (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path, nargs="?", default=SENTENCES / "held_out.tsv")
    parser.add_argument("--verbose", action="store_true", help="list each row that was not right")
    options = parser.parse_args()
    rows = read_rows(options.sentences)
    for name, encoder in (("Without the model", None), ("With the model", Encoder(MEANING))):
        print(name)
        for group, count in score(rows, encoder).items():
            shares = (
                f"{100 * count[verdict] / count.total():.1f}% {verdict}" for verdict in ("right", "wrong")
            )
            print(f"  {group} ({count.total()}): {', '.join(shares)}, {count['silent']} silent")
        times, peak = sorted(milliseconds(rows, encoder)), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"  {median(times):.1f} ms of CPU at the median, {times[-1]:.1f} at most; {peak / 1024:.0f} MB")
        for row in rows if options.verbose else ():
            verdict, done = judge(row, encoder)
            if verdict != "right":
                print("   ", verdict, *row.values(), done, sep=" | ")


if __name__ == "__main__":
    main()
