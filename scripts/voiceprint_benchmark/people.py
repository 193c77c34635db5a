"""Recorded people, and how the microphone on a table hears them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gamemaster.sound import HEARING_RATE, Samples
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.rooms import Room

BEFORE, AFTER = 0.3, 0.2  # seconds of the room that the listener leaves around speech

_FRAME = HEARING_RATE // 100
_SPEECH_RANGE = 15  # decibels below the loud frames
_LOUDNESS = 4  # decibels either way, from one utterance to the next
_CROSSTALK = -6


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    seat: int
    sentences: tuple[Samples, ...]

    @property
    def child(self) -> bool:
        return self.name.startswith("child")


def read_people(folder: Path) -> list[Person]:
    """One subfolder for each person, with a file for each sentence."""
    return [
        Person(each.name, seat // 2, tuple(trimmed(read_audio(path)) for path in sorted(each.iterdir())))
        for seat, each in enumerate(sorted(folder.iterdir()))
    ]


def trimmed(samples: Samples) -> Samples:
    power = np.mean(samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME) ** 2, axis=1)
    loud = np.flatnonzero(power > np.quantile(power, 0.95) / 10 ** (_SPEECH_RANGE / 10))
    return samples[loud[0] * _FRAME : (loud[-1] + 1) * _FRAME]


def with_crosstalk(room: Room, neighbours: list[Person]) -> Room:
    """The same room, where the background is one neighbour after another, without a break."""
    talk = [
        room.from_seat(person.seat, sentence, _CROSSTALK)[: len(sentence)]
        for person in neighbours
        for sentence in person.sentences[:2]
    ]
    return Room(room.seats, np.concatenate(talk, dtype=np.float32))


def as_heard(speech: Samples, seat: int, room: Room, chance: np.random.Generator) -> Samples:
    before, after = round(BEFORE * HEARING_RATE), round(AFTER * HEARING_RATE)
    rung = room.from_seat(seat, speech, chance.uniform(-_LOUDNESS, _LOUDNESS))
    clip = np.pad(rung, (before, after))[: before + len(speech) + after]
    at = chance.integers(len(room.background) - len(clip))
    return (clip + room.background[at : at + len(clip)]).astype(np.float32)
