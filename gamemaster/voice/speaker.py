"""Plays lines and signals on the loudspeaker, one at a time."""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from typing import Protocol

import numpy as np

from gamemaster.dialogue.cues import Signal
from gamemaster.dialogue.state import Manner
from gamemaster.sound import Sound
from gamemaster.voice.render_cache import RenderCache, Rendering
from gamemaster.voice.signals import sound_of

VOLUME_STEP = 2**0.5
PACE_STEP = 1.12
BREATH_SECONDS = 0.2  # between one line and the next


class Output(Protocol):
    @property
    def remaining(self) -> float: ...
    def play(self, sound: Sound, label: str) -> None: ...
    def cut(self) -> None: ...


class VoiceSpeaker:
    def __init__(self, cache: RenderCache, words_a_minute: int, output: Callable[[], Output | None]) -> None:
        self._cache = cache
        self._words_a_minute = words_a_minute
        self._output = output  # asked each time, since a loudspeaker comes and goes
        self._gain = 1.0
        self._prepared: deque[Rendering] = deque()
        self._due: tuple[str, Rendering] | None = None  # started, but still being rendered
        self._failed = False

    @property
    def mute(self) -> bool:
        return self._failed or self._output() is None

    @property
    def remaining(self) -> float:
        output = self._output()
        return inf if self._due else output.remaining if output else 0.0

    def adopt(self, manner: Manner, foreseeable: Iterable[str]) -> None:
        self._gain = VOLUME_STEP**manner.volume
        self._cache.render_ahead(foreseeable, round(self._words_a_minute * PACE_STEP**manner.pace))

    def prepare(self, speech: str) -> None:
        """Begin to render a line. Lines must later be started in the same order."""
        self._prepared.append(self._cache.request(speech))

    def start(self, sound: str | Signal) -> None:
        if isinstance(sound, str):
            self._due = (sound, self._prepared.popleft())
            self.advance()
        else:
            self._play(sound_of(sound), "")

    def advance(self) -> None:
        """Play the line that was started, if it has been rendered by now."""
        if not self._due:
            return
        speech, rendering = self._due
        if rendering.done() or not self._cache.running or not self._output():
            sound = rendering.result() if rendering.done() else None
            self._due, self._failed = None, sound is None
            if sound:
                breath = int(BREATH_SECONDS * sound.rate) if self._prepared else 0
                self._play(Sound(np.pad(sound.samples, (0, breath)), sound.rate), speech)

    def cut(self) -> None:
        while self._prepared:
            self._prepared.pop().cancel()
        if self._due:
            self._due[1].cancel()
        self._due = None
        if output := self._output():
            output.cut()

    def _play(self, sound: Sound, label: str) -> None:
        if output := self._output():
            output.play(Sound(np.clip(sound.samples * self._gain, -1, 1), sound.rate), label)
