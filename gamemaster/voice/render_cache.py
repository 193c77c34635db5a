"""Renders lines on a thread: first those about to be said, then those that may be said later."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future

import numpy as np
from numpy.typing import NDArray

from gamemaster.sound import Sound
from gamemaster.voice.engine import Engine

CACHE_BYTES = 16_000_000  # about six minutes of speech

Rendering = Future[Sound | None]  # None if the line cannot be rendered


class RenderCache:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._changed = threading.Condition()
        self._requests: deque[tuple[str, Rendering]] = deque()
        self._ahead: Iterator[str] = iter(())
        self._cached: dict[str, tuple[NDArray[np.float16], int]] = {}
        self._words_a_minute = 0
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def render_ahead(self, lines: Iterable[str], words_a_minute: int) -> None:
        wanted = dict.fromkeys(lines)
        with self._changed:
            kept = self._cached if words_a_minute == self._words_a_minute else {}
            self._cached = {line: sound for line, sound in kept.items() if line in wanted}
            self._ahead = iter([line for line in wanted if line not in self._cached])
            self._words_a_minute = words_a_minute
            self._changed.notify()

    def request(self, line: str) -> Rendering:
        rendering = Rendering()
        with self._changed:
            if line in self._cached:
                samples, rate = self._cached[line]
                rendering.set_result(Sound(samples.astype(np.float32), rate))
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
        self._engine.close()
        self._thread.join()

    def _run(self) -> None:
        while job := self._next_job():
            line, rendering, words_a_minute = job
            if rendering is None:
                self._store(line, self._engine.render(line, words_a_minute), words_a_minute)
            elif rendering.set_running_or_notify_cancel():
                rendering.set_result(self._engine.render(line, words_a_minute))

    def _next_job(self) -> tuple[str, Rendering | None, int] | None:
        with self._changed:
            while not self._closed:
                if self._requests:
                    return *self._requests.popleft(), self._words_a_minute
                if line := next(self._ahead, None):
                    return line, None, self._words_a_minute
                self._changed.wait()
        return None

    def _store(self, line: str, sound: Sound | None, words_a_minute: int) -> None:
        with self._changed:
            if words_a_minute != self._words_a_minute:
                return
            if sound and sum(samples.nbytes for samples, _ in self._cached.values()) < CACHE_BYTES:
                self._cached[line] = (sound.samples.astype(np.float16), sound.rate)
            else:  # the cache is full, or the engine is broken
                self._ahead = iter(())
