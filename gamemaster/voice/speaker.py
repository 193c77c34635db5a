"""Lines and signals, one at a time, from the cache to the loudspeaker."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from math import inf
from typing import Protocol

import numpy as np

from gamemaster.dialogue.cues import Signal
from gamemaster.dialogue.state import Manner
from gamemaster.sound import Sound
from gamemaster.voice.render_cache import RenderCache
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
        self._prepared: deque[Future[Sound | None]] = deque()
        self._rendering: tuple[str, Future[Sound | None]] | None = None
        self._failed = False

    @property
    def mute(self) -> bool:
        return self._failed or self._output() is None

    @property
    def remaining(self) -> float:
        """Asking also starts a line that has just been rendered."""
        output = self._output()
        if output and self._rendering:
            speech, order = self._rendering
            if not order.done():
                return inf
            self._rendering = None
            self._say(output, speech, order.result())
        return output.remaining if output else 0.0

    def adopt(self, manner: Manner, foreseeable: Iterable[str]) -> None:
        self._gain = VOLUME_STEP**manner.volume
        self._cache.foresee(foreseeable, round(self._words_a_minute * PACE_STEP**manner.pace))

    def prepare(self, speech: str) -> None:
        """Each line is prepared, and later started, in the same order."""
        self._prepared.append(self._cache.order(speech))

    def start(self, sound: str | Signal) -> None:
        output = self._output()
        if isinstance(sound, str):
            order = self._prepared.popleft()
            self._rendering = (sound, order) if output else None
        elif output:
            self._play(output, sound_of(sound), "")

    def cut(self) -> None:
        while self._prepared:
            self._prepared.pop().cancel()
        self._rendering = None
        if output := self._output():
            output.cut()

    def _say(self, output: Output, speech: str, sound: Sound | None) -> None:
        self._failed = sound is None
        if sound:
            breath = int(BREATH_SECONDS * sound.rate) if self._prepared else 0
            self._play(output, Sound(np.pad(sound.samples, (0, breath)), sound.rate), speech)

    def _play(self, output: Output, sound: Sound, label: str) -> None:
        output.play(Sound(np.clip(sound.samples * self._gain, -1, 1), sound.rate), label)
