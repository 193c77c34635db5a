"""Lines rendered ahead on a thread: those about to be said first, then those that can be foreseen."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future

import numpy as np
from numpy.typing import NDArray

from gamemaster.sound import Sound
from gamemaster.voice.engine import Engine

SHELF_BYTES = 16_000_000  # about six minutes of speech


class RenderCache:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._changed = threading.Condition()
        self._orders: deque[tuple[str, Future[Sound | None]]] = deque()
        self._foreseen: Iterator[str] = iter(())
        self._shelf: dict[str, tuple[NDArray[np.float16], int]] = {}
        self._words_a_minute = 0
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

    def foresee(self, lines: Iterable[str], words_a_minute: int) -> None:
        wanted = dict.fromkeys(lines)
        with self._changed:
            kept = self._shelf if words_a_minute == self._words_a_minute else {}
            self._shelf = {line: take for line, take in kept.items() if line in wanted}
            self._foreseen = iter([line for line in wanted if line not in self._shelf])
            self._words_a_minute = words_a_minute
            self._changed.notify()

    def order(self, line: str) -> Future[Sound | None]:
        order: Future[Sound | None] = Future()
        with self._changed:
            if line in self._shelf:
                samples, rate = self._shelf[line]
                order.set_result(Sound(samples.astype(np.float32), rate))
            else:
                self._orders.append((line, order))
                self._changed.notify()
        return order

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._engine.close()
        self._thread.join()

    def _work(self) -> None:
        while job := self._next_job():
            line, order, words_a_minute = job
            if order is None:
                self._shelve(line, self._engine.render(line, words_a_minute), words_a_minute)
            elif order.set_running_or_notify_cancel():
                order.set_result(self._engine.render(line, words_a_minute))

    def _next_job(self) -> tuple[str, Future[Sound | None] | None, int] | None:
        with self._changed:
            while not self._closed:
                if self._orders:
                    return *self._orders.popleft(), self._words_a_minute
                if line := next(self._foreseen, None):
                    return line, None, self._words_a_minute
                self._changed.wait()
        return None

    def _shelve(self, line: str, sound: Sound | None, words_a_minute: int) -> None:
        with self._changed:
            if words_a_minute != self._words_a_minute:
                return
            if sound and sum(samples.nbytes for samples, _ in self._shelf.values()) < SHELF_BYTES:
                self._shelf[line] = (sound.samples.astype(np.float16), sound.rate)
            else:  # the shelf is full, or the engine is broken
                self._foreseen = iter(())
