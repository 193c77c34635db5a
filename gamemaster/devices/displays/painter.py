"""The thread that owns a display, so that a slow or broken one holds up nothing else."""

import contextlib
import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from gamemaster.devices.displays import Display
from gamemaster.errors import UserError

Frame = TypeVar("Frame")
Drawing = Callable[[tuple[int, int]], Frame]  # makes a frame for a display of this size

HUNG_AFTER = 2.0  # seconds
_RETRY_AFTER = 0.5
_EVENTS_EVERY = 0.04
_OPEN_WITHIN = 15.0
_CLOSE_WITHIN = 0.4


class Painter(Generic[Frame]):
    """Draws and sends the latest drawing only, so that nothing older comes back, even after a fault."""

    def __init__(self, open_display: Callable[[], Display[Frame]]) -> None:
        self._open_display = open_display
        self._display: Display[Frame] | None = None
        self._changed = threading.Condition()
        self._wanted: Drawing[Frame] | None = None
        self._attempted: Drawing[Frame] | None = None
        self._drawn: tuple[Drawing[Frame], tuple[int, int]] | None = None
        self._sent: Frame | None = None
        self._busy_since: float | None = None
        self._closing = False
        self._opened = threading.Event()
        self._open_error: Exception | None = None
        self.fault = ""  # only the kind of exception, since its text could quote what was being drawn
        self._thread = threading.Thread(target=self._run, name="painter", daemon=True)

    def __enter__(self) -> "Painter[Frame]":
        try:
            self._thread.start()
            if not self._opened.wait(_OPEN_WITHIN):
                raise UserError("the screen does not answer: check its wiring")
            if self._open_error:
                raise self._open_error
        except BaseException:  # Ctrl-C included: the display may be half open
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(_CLOSE_WITHIN)

    @property
    def failed(self) -> bool:
        since = self._busy_since
        return bool(self.fault) or (since is not None and time.monotonic() - since > HUNG_AFTER)

    def paint(self, drawing: Drawing[Frame], *, wait: bool = False) -> None:
        with self._changed:
            self._wanted = drawing
            self._changed.notify_all()
            if wait:
                self._changed.wait_for(lambda: self._attempted is drawing, _OPEN_WITHIN)

    def _run(self) -> None:
        try:
            self._display = self._open_display()
        except Exception as error:  # noqa: BLE001 - raised again by the thread that asked
            self._open_error = error
            return
        finally:
            self._opened.set()
        while not self._closing:
            self._attempt()
            with self._changed:
                self._changed.notify_all()
                self._changed.wait_for(
                    lambda: self._closing or self._wanted is not self._attempted,
                    _RETRY_AFTER if self.fault else _EVENTS_EVERY,
                )
        self._close_display()

    def _attempt(self) -> None:
        self._busy_since = time.monotonic()
        drawing = self._wanted
        try:
            self._display = self._display or self._open_display()
            self._display.handle_events()
            drawing = self._wanted  # opening takes time, and the drawing may be stale by now
            if drawing is not None:
                self._send(self._display, drawing)
            self.fault = ""
        except Exception as error:  # noqa: BLE001 - drivers raise anything, and the game must go on
            self.fault = type(error).__name__
            self._close_display()
        self._attempted, self._busy_since = drawing, None

    def _send(self, display: Display[Frame], drawing: Drawing[Frame]) -> None:
        size = display.size
        if self._drawn == (drawing, size):
            return
        frame = drawing(size)
        if frame != self._sent:
            display.send(frame)
        self._drawn, self._sent = (drawing, size), frame

    def _close_display(self) -> None:
        display, self._display, self._drawn, self._sent = self._display, None, None, None
        if display:
            with contextlib.suppress(Exception):  # it may be the fault that we are closing it for
                display.close()
