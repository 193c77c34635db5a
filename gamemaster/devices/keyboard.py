"""Lines typed on standard input, and the space bar in place of the button."""

import codecs
import contextlib
import os
import re
import select
import termios
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

_KEYS = re.compile(r"\x1b[\[O][0-9;]*[@-~]|.", re.DOTALL)  # an arrow key is one key, not three
_BACKSPACE, _ERASE_LINE, _END_OF_INPUT = ("\x7f", "\b"), "\x15", "\x04"
LONGEST_LINE = 1000  # a longer line is passed on with one character more, so that it can be refused
_FIRST_REPEAT_WITHIN = 1.0  # seconds after a key goes down
_NEXT_REPEAT_WITHIN = 0.15
_POLL_SECONDS = 0.05


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True)
class Inputs:
    """What to call when somebody types or presses. Calls come from any thread."""

    typed: Callable[[str], None] = _nothing
    pressed: Callable[[], None] = _nothing
    released: Callable[[], None] = _nothing
    quit: Callable[[], None] = _nothing
    input_ended: Callable[[], None] = _nothing


class SpaceBar:
    """Turns spaces into presses and releases. A terminal has no key-up, but a held key repeats."""

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._last = float("-inf")
        self._followers = 0  # spaces since the press: one is a second tap, more are repeats

    def struck(self, now: float) -> None:
        self.settle(now)
        if now - self._last > _FIRST_REPEAT_WITHIN:
            self._inputs.pressed()
        else:
            self._followers += 1
        self._last = now

    def settle(self, now: float) -> None:
        if not self._followers or now - self._last <= _NEXT_REPEAT_WITHIN:
            return
        if self._followers == 1:
            self._inputs.pressed()
        else:
            self._inputs.released()
            self._last = float("-inf")
        self._followers = 0


class _LineEditor:
    def __init__(self, inputs: Inputs, echo: Callable[[str], None], *, live: bool) -> None:
        self._inputs, self._echo = inputs, echo
        self._live = live  # keys come as they are struck, not from a pipe
        self._line = ""
        self.space_bar = SpaceBar(inputs)

    def take(self, key: str) -> None:
        if key in ("\n", "\r"):
            self.finish()
        elif key == " " and self._live and not self._line:
            self.space_bar.struck(time.monotonic())
        elif key in _BACKSPACE:
            self._change(self._line[:-1])
        elif key == _ERASE_LINE:
            self._change("")
        elif key == _END_OF_INPUT and not self._line:
            self._inputs.input_ended()
        elif key.isspace():
            if 0 < len(self._line) < LONGEST_LINE:
                self._change(self._line + " ")
        elif key.isprintable():
            self._change(self._line[:LONGEST_LINE] + key)

    def finish(self) -> None:
        if line := self._line.strip():
            self._change(self._line + "\n")
            self._inputs.typed(line)
        self._change("")

    def _change(self, line: str) -> None:
        self._line = line
        if self._live:
            self._echo(line)


@contextlib.contextmanager
def open_keyboard(inputs: Inputs, echo: Callable[[str], None], descriptor: int = 0) -> Iterator[None]:
    """Read keys on a thread. In a terminal, `echo` gets the line at each edit, and with its newline."""
    live = os.isatty(descriptor)
    closing = threading.Event()
    editor = _LineEditor(inputs, echo, live=live)
    reader = threading.Thread(
        target=_read, args=(descriptor, editor, inputs, closing), name="keyboard", daemon=True
    )
    with _key_by_key(descriptor) if live else contextlib.nullcontext():
        reader.start()
        try:
            yield
        finally:
            closing.set()
            reader.join(_POLL_SECONDS * 1.5)


def _read(descriptor: int, editor: _LineEditor, inputs: Inputs, closing: threading.Event) -> None:
    decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
    with contextlib.suppress(OSError):  # a closed input, or a terminal that has hung up
        while not closing.is_set():
            if not select.select([descriptor], [], [], _POLL_SECONDS)[0]:
                editor.space_bar.settle(time.monotonic())
            elif data := os.read(descriptor, 4096):
                for key in _KEYS.findall(decoder.decode(data)):
                    editor.take(key)
            else:
                break
    if not closing.is_set():
        editor.finish()
        inputs.input_ended()


@contextlib.contextmanager
def _key_by_key(descriptor: int) -> Iterator[None]:
    """Have the terminal pass on each key. Ctrl-S and Ctrl-Z are off: they could leave a card showing."""
    before, mode = termios.tcgetattr(descriptor), termios.tcgetattr(descriptor)
    input_flags, local_flags, characters = 0, 3, 6
    mode[input_flags] &= ~termios.IXON
    mode[local_flags] &= ~(termios.ICANON | termios.ECHO)
    mode[characters][termios.VMIN], mode[characters][termios.VTIME] = 1, 0
    mode[characters][termios.VSUSP] = os.fpathconf(descriptor, "PC_VDISABLE")
    try:
        termios.tcsetattr(descriptor, termios.TCSANOW, mode)
        yield
    finally:
        with contextlib.suppress(termios.error):  # the terminal may be gone
            termios.tcsetattr(descriptor, termios.TCSANOW, before)
