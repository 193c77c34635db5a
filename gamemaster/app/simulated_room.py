"""A table with no sound card: synthesised players, the real listener, and a tape that keeps the time."""

import time
from collections.abc import Callable
from math import inf

import numpy as np

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.sound import HEARING_RATE, Samples, Sound
from gamemaster.table.cue_queue import Speaker
from gamemaster.table.loop import Table

BLOCK = HEARING_RATE // 25
HISS = 0.0005


class Tape:
    """A loudspeaker whose sound goes out only as it is taken."""

    def __init__(self) -> None:
        self._samples = np.zeros(0, np.float32)

    @property
    def remaining(self) -> float:
        return len(self._samples) / HEARING_RATE

    def play(self, sound: Sound, label: str) -> None:
        self._samples = sound.at_rate(HEARING_RATE)

    def cut(self) -> None:
        self._samples = self._samples[:0]

    def take(self) -> Samples:
        block, self._samples = self._samples[:BLOCK], self._samples[BLOCK:]
        return np.pad(block, (0, BLOCK - len(block)))


class SimulatedRoom:
    def __init__(
        self,
        table: Table,
        listener: Listener,
        speaker: Speaker,
        tape: Tape,
        record: Callable[[Samples], None],
        namer: Namer | None = None,
    ) -> None:
        self.table = table
        self._listener = listener
        self._namer = namer
        self._speaker = speaker
        self._host, self._players = tape, Tape()
        self._record = record
        self._prompt_number = -1
        self._hiss = np.random.default_rng(0)

    def say(self, sound: Sound) -> None:
        self._players.play(sound, "")
        while self._players.remaining:
            self._step()

    def wait(self, seconds: float) -> None:
        """For this long, and then until the game master has finished."""
        for _ in range(int(seconds * HEARING_RATE / BLOCK)):
            self._step()
        while not self.table.idle:
            self._step()

    def _step(self) -> None:
        table = self.table
        while self._speaker.remaining == inf:  # the tape stands still while a line is rendered
            time.sleep(0.002)
            self._speaker.advance()
        if self._prompt_number != table.prompt_number:
            self._prompt_number = table.prompt_number
            self._listener.listen_for(table.listening)
        played = self._host.take()
        room = self._players.take() + HISS * self._hiss.standard_normal(BLOCK, np.float32)
        self._record(room + played)
        for speech in self._listener.hear(room):
            heard = self._namer.name(speech, table.listening.players) if self._namer else speech.heard
            if heard.by or heard.intent is not Intent.CHATTER:
                table.hear(heard, self._prompt_number)
        table.elapse(BLOCK / HEARING_RATE, self._listener.talking)
