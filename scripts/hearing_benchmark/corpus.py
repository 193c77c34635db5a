"""Labelled clips of speech, and reading them from a corpus folder."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import soundfile

from gamemaster.dialogue.listening import Expect, Intent, Listening, usual_listening
from gamemaster.game.pieces import Named
from gamemaster.game.seating import parse_players
from gamemaster.sound import HEARING_RATE, Samples, Sound

NOTHING = "none"  # the intent of a near miss
CHATTER = "talk"  # the intent of ordinary talk, which runs on with no gap for an answer


@dataclass(frozen=True)
class Clip:
    path: Path
    intent: str
    value: str | None
    text: str
    speed: float = 1.0  # as of a tape: the pitch and the size of the speaker change with it

    def read(self) -> Samples:
        return Sound(read_audio(self.path), round(HEARING_RATE * self.speed)).at_rate(HEARING_RATE)


@dataclass(frozen=True)
class Session:
    """Clips that are said one after another, at one kind of prompt."""

    name: str
    listening: Listening
    clips: tuple[Clip, ...]


def row_of(expect: Expect, intent: str) -> str:
    """The row of the table that a clip counts towards."""
    if intent == NOTHING:
        return "near miss" if expect is Expect.TALK else f"not a {expect}"
    if expect is not Expect.TALK:
        return expect
    return intent if intent in (Intent.ACCUSE, Intent.SPY, Intent.ASK, CHATTER) else "request"


def read_audio(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return Sound(samples.mean(axis=1), rate).at_rate(HEARING_RATE)


def read_corpus(corpus: Path) -> Iterator[Session]:
    for manifest in sorted(corpus.glob("*/clips.tsv")):
        folder = manifest.parent
        rows = list(csv.DictReader(_lines(manifest), delimiter="\t"))
        players = parse_players(",".join(_lines(folder / "players.txt")))
        for expect in sorted({Expect(row["expect"]) for row in rows}):
            places = _lines(folder / "locations.txt") if expect is Expect.LOCATION else []
            clips = tuple(
                Clip(folder / row["file"], row["intent"], row["value"] or None, row["text"])
                for row in rows
                if row["expect"] == expect
            )
            yield Session(folder.name, usual_listening(expect, players, tuple(map(Named, places))), clips)


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
