"""Interrupts and answers spoken over the game master, or straight after it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.hearing.listener import Listener
from gamemaster.sound import HEARING_RATE, Samples
from scripts.hearing_benchmark.corpus import Clip, Session, read_audio
from scripts.hearing_benchmark.rooms import Room
from scripts.hearing_benchmark.scoring import Mark, mark
from scripts.hearing_benchmark.takes import NOT_ACTED_ON, ticks
from scripts.hearing_benchmark.voices import Voice

ANNOUNCEMENTS = (
    "Four minutes left. {player}, it is your turn to ask someone a question.",
    "The clock is running again, with two minutes and thirty seconds to go. {player} asks next.",
    "The locations are: bakery, castle, farm, harbour, library, museum and zoo.",
)
TEMPTATIONS = (
    "To stop the clock, say: I accuse, and a name. The spy may say: I'm the spy.",
    "Say: I accuse {player}.",
    "I'm the spy, says {player}.",
    "Say: game master, pause. Or: game master, how much time is left?",
    "{player}, what do you want to ask?",
)
QUESTIONS = {
    Expect.VOTE: ("{player}, is Anne the spy?", "Shall I reveal the truth?", "Harbour. Final answer?"),
    Expect.PLAYER: ("{player}, who is the spy?", "Who accuses {player}? Say your name."),
    Expect.SHOW: (
        "{player}, take the screen and keep it hidden. Say show me, then done.",
        "{player}, take the screen and say: show me.",
    ),
    Expect.READY: ("Say ready to start.", "Say ready for the next round."),
}
OVER, AFTER = (-1.0, 0.0), (0.3, 0.9)

_GAME_MASTER = Voice("espeak", "en")
_LAG = round(0.15 * HEARING_RATE)  # through the sound card's buffers
_REST = 2 * HEARING_RATE


@dataclass
class Barging:
    listener: Listener
    session: Session
    room: Room
    jump: float = 0.0  # the most seconds by which the lag differs from one line to the next
    louder: float = 0.0  # decibels from a player up to the echo
    answers_at: tuple[float, float] = OVER  # seconds from the end of a question

    def __post_init__(self) -> None:
        self._chance = random.Random(0)
        self._questions = QUESTIONS.get(self.session.listening.expect)

    def caught(self) -> float:
        """The share of the session's clips, in per cent."""
        marks = [any(heard.intent == clip.intent for heard in all_heard) for clip, all_heard in self._clips()]
        return round(100 * sum(marks) / len(marks), 1)

    def right_and_wrong(self) -> str:
        """The shares of clips that gave their meaning alone, and that gave another."""
        marks = [
            mark(clip, (each for each in heard if each.intent not in NOT_ACTED_ON))
            for clip, heard in self._clips()
        ]
        return "; ".join(f"{100 * marks.count(kind) / len(marks):.1f}" for kind in (Mark.RIGHT, Mark.WRONG))

    def obeyed(self, lines: int) -> list[Heard]:
        """What came of the game master's own lines."""
        heard = [each for _ in range(lines) for each in self._say(self._questions or TEMPTATIONS)]
        return [each for each in heard if each.intent is not Intent.UNCLEAR]

    def _clips(self) -> Iterator[tuple[Clip, list[Heard]]]:
        return ((clip, self._say(self._questions or ANNOUNCEMENTS, clip)) for clip in self.session.clips)

    def _say(self, lines: Sequence[str], clip: Clip | None = None) -> list[Heard]:
        chance, player = self._chance, clip.read() if clip else None
        others = [each.name for each in self.session.listening.players if not clip or each.name != clip.value]
        line = chance.choice(lines).format(player=chance.choice(others))
        spoken = read_audio(_GAME_MASTER.say(line))
        played = np.pad(spoken, (0, _REST + (0 if player is None else len(player))))
        microphone = np.resize(np.roll(self.room.background, chance.randrange(10**6)), len(played))
        _add(
            microphone,
            self.room.from_seat(0, spoken, self.louder),
            _LAG + round(chance.uniform(0, self.jump) * HEARING_RATE),
        )
        if player is not None:
            at = round(self._start_in(len(spoken) / HEARING_RATE) * HEARING_RATE)
            _add(microphone, self.room.from_seat(chance.randrange(100), player), at)
        self.listener.listen_for(self.session.listening)
        return [
            heard
            for (end, tick), (_, echo) in zip(ticks(microphone), ticks(played), strict=True)
            for heard in self.listener.feed(tick, echo, line if end <= len(spoken) else "")
        ]

    def _start_in(self, seconds: float) -> float:
        if self._questions:
            return max(0.3, seconds + self._chance.uniform(*self.answers_at))
        return self._chance.uniform(0.3, 1.5)


def _add(audio: Samples, sound: Samples, at: int) -> None:
    audio[at : at + len(sound)] += sound[: len(audio) - at]
