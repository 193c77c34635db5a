"""How long the game master speaks over five rounds with six players, beside the first release.

Run from a git checkout: .venv/bin/python -m scripts.host_benchmark
"""

import io
import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import soundfile

RELEASE = "dc4d371"
CHECKOUT = Path(__file__).parents[1]
PLAYERS = ["Mum", "Dad", "Grandpa", "Zoe", "Ben", "Lily"]
SEEDS = range(1)
DEAL = ["show me", "done"] * len(PLAYERS)
GAMES = {
    "every ending": ["caught", "guessed", "timed out", "wrongly convicted", "caught after a failed vote"],
    "five convictions": ["caught"] * 5,
    "five ballots": ["timed out"] * 5,
    "five guesses": ["guessed"] * 5,
}


def simulate(checkout: Path, seed: int, lines: list[str]) -> list[dict]:
    command = [
        sys.executable,
        "-m",
        "gamemaster",
        "simulate",
        "--players",
        ",".join(PLAYERS),
        f"--seed={seed}",
    ]
    typed = "\n".join([*lines, ""])
    done = subprocess.run(
        command, input=typed, cwd=checkout, env={}, capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def ending(kind: str, cards: list[dict], dealer: str) -> list[str]:
    """Only sentences that the first release understood."""
    spy = next(card["player"] for card in cards if card["spy"])
    one, other, *_ = (card for card in cards if not card["spy"])
    caught = [f"I accuse {spy}", one["player"], *["yes"] * 5]
    voters = PLAYERS[PLAYERS.index(dealer) :] + PLAYERS[: PLAYERS.index(dealer)]
    return {
        "caught": caught,
        "guessed": ["I'm the spy", spy, "yes", one["location"], "yes"],
        "timed out": ["+480", "ready", *(one["player"] if voter == spy else spy for voter in voters), "yes"],
        "wrongly convicted": [f"I accuse {other['player']}", spy, *["yes"] * 5],
        "caught after a failed vote": [
            f"I accuse {spy}",
            other["player"],
            "yes",
            "no",
            "yes",
            "yes",
            *caught,
        ],
    }[kind]


def script(kinds: list[str], seed: int) -> list[str]:
    lines: list[str] = []
    for kind in kinds:
        lines += [*(["ready"] if lines else []), *DEAL, "ready"]
        events = simulate(CHECKOUT, seed, lines)
        cards = [event for event in events if event["event"] == "card"][-len(PLAYERS) :]
        dealer = [event for event in events if event["event"] == "turn"][-1]["player"]
        lines += [line for player in PLAYERS for line in ("+15", f"{player}, what can you see?")]
        lines += ending(kind, cards, dealer)
    return lines


@cache
def seconds(line: str) -> float:
    spoken = subprocess.run(
        ["espeak-ng", "-s", "165", "--stdout", line], capture_output=True, check=True
    ).stdout
    samples, rate = soundfile.read(io.BytesIO(spoken))
    return len(samples) / rate


def speech(checkout: Path, scripts: dict[int, list[str]]) -> tuple[float, float]:
    """Seconds and words, for an average game."""
    events = [event for seed, lines in scripts.items() for event in simulate(checkout, seed, lines)]
    assert sum(event["event"] == "game_end" for event in events) == len(scripts)
    said = [event["text"] for event in events if event["event"] == "say"]
    return sum(map(seconds, said)) / len(scripts), sum(len(line.split()) for line in said) / len(scripts)


def main() -> None:
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", released], input=archive.stdout, check=True)
        print(
            "| Five rounds | Seconds | At release | Ratio | Words | At release | Ratio |\n" + "|---" * 7 + "|"
        )
        for name, kinds in GAMES.items():
            scripts = {seed: script(kinds, seed) for seed in SEEDS}
            pairs = zip(speech(CHECKOUT, scripts), speech(Path(released), scripts), strict=True)
            print(f"| {name} |", *(f"{now:.0f} | {then:.0f} | {now / then:.2f} |" for now, then in pairs))


if __name__ == "__main__":
    main()
