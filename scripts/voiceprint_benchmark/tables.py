"""Seats recorded people at many tables, and counts who is named."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

import numpy as np

from gamemaster.hearing.voiceprints.lineup import Lineup
from gamemaster.hearing.voiceprints.model import VoiceprintModel
from gamemaster.hearing.voiceprints.prints import Voiceprint, players_prints
from gamemaster.sound import HEARING_RATE, Samples
from scripts.hearing_benchmark.rooms import Room
from scripts.voiceprint_benchmark.people import Person, as_heard

TABLES = 400
HALVES = (0, 1)  # of a person's sentences: one is learnt from and the other is tested, and then the reverse


@dataclass(frozen=True)
class Case:
    title: str
    learnt: tuple[float, ...] = (3.0,)  # the seconds of each sample
    seconds: float | None = None  # None: whole sentences of a second or more
    players: int = 6
    room: str = "kitchen"  # of the test; voices are always learnt in the kitchen
    mistake: bool = False  # each child has one more sample, which an adult said for them
    twins: bool = False  # one person takes two seats, and only that person is counted


CASES = (
    Case("Sentences of a second or more"),
    Case("Their first 1.2 s", seconds=1.2),
    Case("Their first 0.5 s, as a single word", seconds=0.5),
    Case("Twelve players", players=12),
    Case("Three players", players=3),
    Case("Crosstalk", room="crosstalk"),
    Case("Learnt from five samples of 0.6 s", learnt=(0.6,) * 5),
    Case("The same, and an adult answered once for each child", learnt=(0.6,) * 5, mistake=True),
    Case("Learnt from two samples of 0.6 s", learnt=(0.6,) * 2),
    Case("Learnt from three samples of 2 s", learnt=(2.0,) * 3),
    Case("One voice in two seats", twins=True),
)


class Tables:
    def __init__(self, model: VoiceprintModel, people: Sequence[Person], rooms: dict[str, Room]) -> None:
        self._model, self._people, self._rooms = model, people, rooms
        self._samples = cache(self._take_samples)
        self._tests = cache(self._take_tests)

    def count(self, case: Case, outsiders: Sequence[Person] = ()) -> Counter[str]:
        """Players named `right`, `wrong` or `unnamed`; strangers `named` or `nobody`."""
        counts: Counter[str] = Counter()
        for seated, half, lineup in self._lineups(case):
            counted = seated[:1] if case.twins else seated
            for person in counted:
                for voice in self._tests(person, 1 - half, case.seconds, case.room):
                    named = lineup.whose(voice)
                    counts["right" if named == person.name else "wrong" if named else "unnamed"] += 1
            for person in outsiders or [each for each in self._people if each not in seated]:
                for voice in self._tests(person, 1 - half, case.seconds, case.room):
                    counts["named" if lineup.whose(voice) else "nobody"] += 1
        return counts

    def _lineups(self, case: Case) -> Iterator[tuple[list[Person], int, Lineup]]:
        chance = random.Random(0)
        children, adults = ([each for each in self._people if each.child is young] for young in (True, False))
        for table in range(TABLES):
            young = min(case.players // 3, len(children))
            seated = chance.sample(children, young) + chance.sample(adults, case.players - young)
            half = HALVES[table % 2]
            samples = {person.name: self._samples(person, half, case.learnt) for person in seated}
            if case.mistake:
                for child, adult in zip(seated[:young], seated[young:], strict=False):
                    samples[child.name] += self._samples(adult, half, (*case.learnt, 0.6))[-1:]
            if case.twins:
                chance.shuffle(seated)
                samples["twin"] = self._samples(seated[0], half, case.learnt * 2)[len(case.learnt) :]
            yield seated, half, Lineup(players_prints(samples), self._model.scale)

    def _take_samples(self, person: Person, half: int, lengths: tuple[float, ...]) -> tuple[Voiceprint, ...]:
        speech = np.concatenate(_half(person, half))
        ends = [round(end * HEARING_RATE) for end in accumulate(lengths)]
        return self._prints(person, np.split(speech, ends)[:-1], "kitchen")

    def _take_tests(
        self, person: Person, half: int, seconds: float | None, room: str
    ) -> tuple[Voiceprint, ...]:
        sentences = _half(person, half)
        if seconds:
            return self._prints(person, [each[: round(seconds * HEARING_RATE)] for each in sentences], room)
        return self._prints(person, [each for each in sentences if len(each) >= HEARING_RATE], room)

    def _prints(self, person: Person, speeches: Sequence[Samples], room: str) -> tuple[Voiceprint, ...]:
        chance = np.random.default_rng([person.seat, *map(len, speeches)])
        clips = (as_heard(each, person.seat, self._rooms[room], chance) for each in speeches if len(each))
        return tuple(voice for clip in clips if (voice := self._model.take(clip)))


def _half(person: Person, half: int) -> tuple[Samples, ...]:
    middle = len(person.sentences) // 2
    return person.sentences[middle:] if half else person.sentences[:middle]
