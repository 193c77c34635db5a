"""The thread that owns the game. Every other posts to its inbox."""

import time
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import ExceptHookArgs

from gamemaster.app.device_monitor import DeviceMonitor
from gamemaster.app.listening_thread import ListeningThread, Said
from gamemaster.app.web import Web
from gamemaster.devices.sound_card import SoundCard
from gamemaster.dialogue.stimuli import Button
from gamemaster.errors import BreakdownError
from gamemaster.table.loop import Table
from gamemaster.web.messages import FromPage

TICK_SECONDS = 0.1
SPEAKING_TICK_SECONDS = 0.015  # one line has to follow the next without a stumble


@dataclass(frozen=True)
class Quit:
    status: int = 0


class InputEnded:
    """Standard input has reached its end."""


Message = Said | str | Button | FromPage | InputEnded | Quit | Exception
Inbox = SimpleQueue[Message]  # the one queue that a signal handler may use


def post_thread_failure(inbox: Inbox, failure: ExceptHookArgs) -> None:
    """Without the error's own text, which could quote a card."""
    name, kind = failure.thread and failure.thread.name, failure.exc_type.__name__
    inbox.put(BreakdownError(f"the {name} thread failed with {kind}; start again, and the game will go on"))


def run_main_loop(
    table: Table,
    inbox: Inbox,
    card: SoundCard,
    listening: ListeningThread | None,
    monitor: DeviceMonitor,
    web: Web | None = None,
) -> int:
    typing = True
    then = time.monotonic()  # never the wall clock, which jumps by days on a Pi
    while typing or web or (listening and card.microphone) or not (table.state.game.over and table.idle):
        if listening:
            listening.listen_for(table.listening, table.prompt_number)
        message = None
        with suppress(Empty):
            message = inbox.get(timeout=TICK_SECONDS if table.idle else SPEAKING_TICK_SECONDS)
        now = time.monotonic()
        talking = bool(listening and listening.talking)
        # A phrase that has just been decoded was still under way a moment ago.
        table.elapse(now - then, talking or isinstance(message, Said) or not inbox.empty())
        then = now
        if isinstance(message, Quit):
            table.save()
            return message.status
        typing = typing and not isinstance(message, InputEnded)
        _deliver(message, table, web)
        card.in_use = talking or not table.idle
        can_answer = typing or table.has_typed_lines or bool(listening and card.microphone)
        for change in monitor.changes(table.state, can_answer):
            table.notice(change)
        if web:
            web.refresh(table)
    return 0


def _deliver(message: Message | None, table: Table, web: Web | None) -> None:
    match message:
        case Said(heard, prompt_number):
            table.hear(heard, prompt_number)
        case str():
            table.type(message)
        case Button():
            table.notice(message)
        case FromPage() if web:
            web.take(message, table)
        case Exception():
            table.save()
            raise message
