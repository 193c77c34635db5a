"""The game on typed lines and a simulated clock."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import BinaryIO

from gamemaster.app.household import gather_household
from gamemaster.app.optional_models import open_encoder
from gamemaster.app.web import Web, open_web
from gamemaster.devices.keyboard import LONGEST_LINE, Inputs
from gamemaster.dialogue.cues import say
from gamemaster.errors import UserError
from gamemaster.game.pieces import folded
from gamemaster.languages import load_language
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings
from gamemaster.table.events import write_event
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table
from gamemaster.web.messages import FromPage

_MOST_BYTES = 8 * LONGEST_LINE

_Inbox = SimpleQueue[str | FromPage | Exception | None]  # None: the input has ended


def simulate(settings: Settings, seed: int | None, save: Path | None, *, with_screen: bool) -> None:
    with ExitStack() as opened:
        keeper = opened.enter_context(SaveFolder(save)) if save else None
        household, saved = gather_household(settings, seed, keeper)
        language, inbox = load_language(settings.language), _Inbox()
        web = opened.enter_context(open_web(settings.web, save, language, inbox.put))
        screen = None
        if with_screen:
            from gamemaster.app.screens import open_chosen_screen  # slow to import

            screen = opened.enter_context(open_chosen_screen(settings, Inputs(), wait=True))
        outlets = Outlets(
            InstantSpeaker(), partial(write_event, sys.stdout), screen.show if screen else None, keeper
        )
        if web:
            web.announce(sys.stdout)
            outlets = web.join(outlets, shows_cards=bool(screen and screen.shows_cards))
        notices = [say("save_damaged")] if keeper and keeper.found_damage else []
        table = Table(household, language, outlets, saved, notices, open_encoder(settings))
        for line in _lines_between_taps(inbox, web, table) if web else input_lines(sys.stdin.buffer):
            take_line(table, line)
            if web:
                web.refresh(table)
            if table.state.game.over:
                break


def _lines_between_taps(inbox: _Inbox, web: Web, table: Table) -> Iterator[str]:
    """The input, with an empty line for each message from a page and each second of waiting."""
    wanted = threading.Semaphore()  # so that an endless input is not read into memory

    def read() -> None:
        try:
            # Unbuffered: a thread that holds the buffer's lock would keep Python from exiting.
            for line in input_lines(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)):
                wanted.acquire()
                inbox.put(line)
            inbox.put(None)
        except (UserError, OSError) as error:
            inbox.put(error)

    threading.Thread(target=read, name="keyboard", daemon=True).start()
    while True:
        try:
            message = inbox.get(timeout=1)
        except Empty:
            yield ""
            continue
        match message:
            case None:
                return
            case Exception():
                raise message
            case FromPage():
                web.take(message, table)
                yield ""
            case str():
                yield message
                wanted.release()


def input_lines(stream: BinaryIO) -> Iterator[str]:
    while data := stream.readline(_MOST_BYTES):
        line = data.decode("utf-8-sig", errors="replace").strip()
        if len(line) > LONGEST_LINE or len(data) == _MOST_BYTES:
            raise UserError(f"a line of the input is longer than {LONGEST_LINE} characters")
        yield line


def take_line(table: Table, line: str) -> None:
    if line.startswith("+"):
        table.elapse(_seconds(line))
        table.save()
    elif line.startswith("@"):
        table.type(*_with_speaker(line[1:], table.state.game.seats))
    elif line and not line.startswith("#"):
        table.type(line)
    table.elapse(table.hush)  # it counts as speech, and speech takes no time here


def _with_speaker(line: str, seats: Sequence[str]) -> tuple[str, str | None]:
    """The sentence in "Grandpa Joe I accuse Ben", and who said it. A voice that has no seat is nobody's."""
    words, known = line.split(), {folded(seat): seat for seat in seats}
    for length in range(len(words), 0, -1):
        if speaker := known.get(folded("".join(words[:length]))):
            return " ".join(words[length:]), speaker
    return " ".join(words[1:]), None


def _seconds(line: str) -> float:
    try:
        seconds = float(line[1:])
    except ValueError:
        seconds = inf
    if not 0 <= seconds < inf:
        raise UserError(f"{line[:40]!r} is not a wait: write + and a number of seconds, such as +30")
    return seconds
