"""Renders lines on a thread: first those about to be said, then those that may be said later."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from gamemaster.sound import Sound
from gamemaster.voice.engine import AbandonedError, Engine

Rendering = Future[Sound | None]  # None if the line cannot be rendered
_Packed = tuple[NDArray[np.float16], int]  # samples at half the size, and their rate


class _Sounds:
    """Rendered lines, within a size. Those from an earlier list are kept until their room is needed."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._listed: dict[str, _Packed] = {}
        self._earlier: dict[str, _Packed] = {}

    def get(self, line: str) -> Sound | None:
        packed = self._listed.get(line) or self._earlier.get(line)
        return Sound(packed[0].astype(np.float32), packed[1]) if packed else None

    def begin_list(self) -> None:
        self._listed, self._earlier = {}, self._listed | self._earlier

    def add(self, line: str, sound: Sound) -> bool:
        """Keep a line of the present list. False if there is no room for it."""
        self._earlier.pop(line, None)
        self._listed[line] = (sound.samples.astype(np.float16), sound.rate)
        while (
            sum(samples.nbytes for samples, _ in (self._listed | self._earlier).values()) > self._most_bytes
        ):
            (self._earlier or self._listed).popitem()  # the last, which was the least likely to be said
        return line in self._listed


class RenderCache:
    def __init__(self, *engines: Engine) -> None:
        """The first engine speaks. If the next can render a line that it cannot, that one takes over."""
        self._engines = engines
        self._changed = threading.Condition()
        self._requests: deque[tuple[str, Rendering]] = deque()
        self._ahead: Iterator[str] | None = None
        self._put_off: str | None = None  # the line ahead that last gave way to a request
        self._sounds = _Sounds(engines[0].limits.cache_bytes)
        self._words_a_minute = 0
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def render_ahead(self, lines: Iterable[str], words_a_minute: int) -> None:
        """Replace the list of lines to have ready. The thread reads it, in order, until the cache is full."""
        with self._changed:
            if words_a_minute != self._words_a_minute:
                self._forget_sounds()
            self._sounds.begin_list()
            self._ahead, self._words_a_minute = iter(lines), words_a_minute
            self._changed.notify()

    def request(self, line: str) -> Rendering:
        """Render a line before any that is only ahead. Cancelling the result stops the work on it."""
        rendering = Rendering()
        with self._changed:
            if sound := self._sounds.get(line):
                rendering.set_result(sound)
            else:
                self._requests.append((line, rendering))
                self._changed.notify()
        return rendering

    @property
    def running(self) -> bool:
        """False once the thread has ended, after which no request is answered."""
        return self._thread.is_alive()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        for engine in self._engines:
            engine.close()
        self._thread.join()

    def _run(self) -> None:
        while not self._closed:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._requests or self._ahead)
            with suppress(AbandonedError):
                if self._requests:
                    self._answer(*self._requests.popleft())
                elif ahead := self._ahead:
                    self._render_next(ahead)

    def _answer(self, line: str, rendering: Rendering) -> None:
        sound = self._sound_of(line, rendering.cancelled, urgent=True)
        if rendering.set_running_or_notify_cancel():
            rendering.set_result(sound)

    def _render_next(self, ahead: Iterator[str]) -> None:
        line = self._put_off = self._put_off or next(ahead, None)

        def something_else_is_wanted() -> bool:
            return self._ahead is not ahead or bool(self._requests)

        sound = self._sound_of(line, something_else_is_wanted, urgent=False) if line else None
        with self._changed:
            if self._ahead is ahead:
                self._put_off = None
                if not (line and sound and self._sounds.add(line, sound)):
                    self._ahead = None  # the list is at its end, the voice is broken, or the cache is full

    def _sound_of(self, line: str, abandon: Callable[[], bool], *, urgent: bool) -> Sound | None:
        with self._changed:
            if sound := self._sounds.get(line):
                return sound
        for place, engine in enumerate(self._engines):
            if sound := engine.render(line, self._words_a_minute, abandon, urgent=urgent):
                if place:
                    self._give_up_engines_before(place)
                return sound
        return None

    def _give_up_engines_before(self, place: int) -> None:
        for engine in self._engines[:place]:
            engine.close()
        with self._changed:
            self._engines = self._engines[place:]
            self._forget_sounds()  # one voice at a time

    def _forget_sounds(self) -> None:
        self._sounds = _Sounds(self._engines[0].limits.cache_bytes)
