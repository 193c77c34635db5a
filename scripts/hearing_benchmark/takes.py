"""A session's clips as one recording in a room, and what a listener makes of it."""

import random
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from gamemaster.dialogue.listening import OVERHEARD, Heard, Intent, Listening
from gamemaster.hearing.gate import TICK_SAMPLES
from gamemaster.sound import HEARING_RATE, Samples
from scripts.hearing_benchmark.corpus import CHATTER, Clip, Session
from scripts.hearing_benchmark.rooms import Room

NOT_ACTED_ON = frozenset({Intent.UNCLEAR, Intent.CALL, *OVERHEARD})

_OPENING = 2  # seconds of the room alone
_TIME_TO_ANSWER = 2.0
_LEAD_UP = 4.0  # seconds of talk before a phrase, at least
_BREATH = (0.1, 0.8)  # between two sentences of ordinary talk
_LOUDNESS = 4  # decibels either way, from one speaker to the next


class Ears(Protocol):
    def listen_for(self, listening: Listening) -> None: ...

    def feed(self, microphone: Samples) -> list[Heard]: ...


@dataclass(frozen=True)
class Outcome:
    clip: Clip
    heard: Sequence[tuple[Heard, float]]  # each with its delay after the clip's end


class Take:
    def __init__(self, session: Session, room: Room) -> None:
        chance = random.Random(0)
        self._listening = session.listening
        self._clips = list(_with_talk(chance.sample(session.clips, len(session.clips)), room.talk, chance))
        self._starts: list[int] = []
        self._ends: list[int] = []
        parts = [np.zeros(_OPENING * HEARING_RATE, np.float32)]
        at = len(parts[0])
        for seat, clip in enumerate(self._clips):
            speech = clip.read()
            gap = chance.uniform(*_BREATH) if clip.intent == CHATTER else _TIME_TO_ANSWER
            rung = room.from_seat(seat, speech, chance.uniform(-_LOUDNESS, _LOUDNESS))
            parts.append(np.pad(rung, (0, 2 * HEARING_RATE))[: len(speech) + round(gap * HEARING_RATE)])
            self._starts.append(at)
            self._ends.append(at + len(speech))
            at += len(parts[-1])
        self.audio = np.concatenate([*parts, parts[0]], dtype=np.float32)
        self.audio += np.resize(room.background[: len(self.audio)], len(self.audio))

    def play_to(self, ears: Ears, ignored: Collection[Intent] = NOT_ACTED_ON) -> list[Outcome]:
        heard: list[list[tuple[Heard, float]]] = [[] for _ in self._clips]
        ears.listen_for(self._listening)
        for at, tick in ticks(self.audio):
            for each in ears.feed(tick):
                place = max(0, bisect_right(self._starts, at) - 1)
                if each.intent not in ignored:
                    heard[place].append((each, (at - self._ends[place]) / HEARING_RATE))
        return [Outcome(*pair) for pair in zip(self._clips, heard, strict=True)]


def _with_talk(clips: Iterable[Clip], talk: Sequence[Clip], chance: random.Random) -> Iterator[Clip]:
    """Others have the floor before each phrase, if the room has any talk."""
    for clip in clips:
        seconds = _LEAD_UP if talk and clip.intent != CHATTER else 0
        while seconds > 0:
            yield (turn := chance.choice(talk))
            seconds -= len(turn.read()) / HEARING_RATE
        yield clip


def ticks(audio: Samples) -> Iterator[tuple[int, Samples]]:
    """Each piece, after the count of samples up to its end."""
    for end in range(TICK_SAMPLES, len(audio) + 1, TICK_SAMPLES):
        yield end, audio[end - TICK_SAMPLES : end]
