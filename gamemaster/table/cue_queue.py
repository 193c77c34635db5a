"""Cues that wait their turn: each line, sound, silence and event follows the one before it."""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from typing import Protocol

from gamemaster.dialogue.cues import Event, Hush, Line, Signal
from gamemaster.dialogue.state import Manner
from gamemaster.languages.script import Script, Words

Report = Callable[[Event | Words], None]


class Speaker(Protocol):
    @property
    def remaining(self) -> float:
        """Seconds until it falls silent."""

    @property
    def mute(self) -> bool:
        """The last line could not be said aloud."""

    def adopt(self, manner: Manner, foreseeable: Iterable[str]) -> None: ...
    def prepare(self, speech: str) -> None: ...
    def start(self, sound: str | Signal) -> None: ...
    def advance(self) -> None: ...
    def cut(self) -> None: ...


class CueQueue:
    def __init__(self, script: Script, speaker: Speaker, report: Report) -> None:
        self._script = script
        self._speaker = speaker
        self._report = report
        self._waiting: deque[Words | Signal | Hush | Event] = deque()
        self._shown: list[str] = []
        self.hush = 0.0

    @property
    def caption(self) -> str:
        return " ".join(self._shown)

    @property
    def speech_left(self) -> float:
        return inf if self.hush or self.holds(Words) else self._speaker.remaining

    def holds(self, kind: type[Words | Event]) -> bool:
        return any(isinstance(cue, kind) for cue in self._waiting)

    def add(self, cues: Iterable[Line | Signal | Hush | Event]) -> None:
        for cue in cues:
            if not isinstance(cue, Line):
                self._waiting.append(cue)
            elif (words := self._script.words(cue)).text:
                self._speaker.prepare(words.speech)
                self._waiting.append(words)

    def cut(self) -> None:
        """Drop what has not been said. The events still happened."""
        self._speaker.cut()
        self._shown.clear()
        self.hush = 0.0
        while self._waiting:
            if isinstance(cue := self._waiting.popleft(), Event):
                self._report(cue)

    def clear_caption(self) -> None:
        self._shown.clear()

    def advance(self, seconds: float = 0.0) -> None:
        self.hush = max(0.0, self.hush - seconds)
        self._speaker.advance()
        while not self._speaker.remaining and not self.hush and self._waiting:
            self._perform(self._waiting.popleft())

    def _perform(self, cue: Words | Signal | Hush | Event) -> None:
        match cue:
            case Hush(seconds):
                self.hush = seconds
            case Signal():
                self._speaker.start(cue)
            case Words(text, speech):
                # Lines that nobody heard pile up, or they would flash past unread.
                self._shown = [*self._shown, text] if self._speaker.mute else [text]
                self._speaker.start(speech)
                self._report(cue)
            case _:
                self._report(cue)
