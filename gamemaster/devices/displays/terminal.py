"""The terminal's alternate screen, which leaves nothing in the scrollback."""

import os

_ENTER = "\x1b[?1049h\x1b[2J"
# Cleared first, for consoles that have no alternate screen.
_LEAVE = "\x1b[0m\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h"
_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._write(_ENTER)

    @property
    def size(self) -> tuple[int, int]:
        columns, lines = os.get_terminal_size(self._descriptor)
        return columns or 80, lines or 24  # a serial console reports zeros

    def send(self, frame: list[str]) -> None:
        """Write each row at its position, so that the screen never scrolls."""
        rows = "".join(f"\x1b[{number};1H\x1b[2K{row}" for number, row in enumerate(frame, start=1))
        self._write(_HIDE_CURSOR + rows + _SHOW_CURSOR)

    def handle_events(self) -> None:
        pass

    def close(self) -> None:
        self._write(_LEAVE)

    def _write(self, text: str) -> None:
        # Not through sys.stdout: a thread stuck holding its lock would keep Python from exiting.
        data = text.encode(errors="replace")
        while data:
            data = data[os.write(self._descriptor, data) :]
