"""The game on real devices."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from gamemaster.app.device_monitor import DeviceMonitor
from gamemaster.app.household import gather_household
from gamemaster.app.listening_thread import ListeningThread
from gamemaster.app.main_loop import Inbox, InputEnded, Quit, post_thread_failure, run_main_loop
from gamemaster.app.model_offer import offer_models
from gamemaster.app.optional_models import open_encoder
from gamemaster.app.screens import Screen, open_chosen_screen
from gamemaster.app.startup import choose_recogniser, name_warnings, opening_notices, vocabulary_advice
from gamemaster.app.voiceprints import open_namer
from gamemaster.app.voices import open_speaker
from gamemaster.app.web import open_web
from gamemaster.devices.button import open_button
from gamemaster.devices.keyboard import Inputs
from gamemaster.devices.sound_card import SoundCard
from gamemaster.dialogue.cues import CardShown, Event
from gamemaster.dialogue.stimuli import Button
from gamemaster.errors import UserError, warn
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.recording import Recorder
from gamemaster.languages import load_language
from gamemaster.languages.script import Words
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings
from gamemaster.table.events import write_event
from gamemaster.table.loop import Outlets, Table

READING_SECONDS = 5
_QUITTING_SIGNALS = {signal.SIGTERM: 0, signal.SIGHUP: 0, signal.SIGINT: 130}


def play(
    settings: Settings, seed: int | None, save: Path, events_file: Path | None, record: Path | None
) -> int:
    language, inbox = load_language(settings.language), Inbox()
    advice: list[str] = []  # held back, so that a mistake in the options is the only line
    with ExitStack() as opened:
        opened.callback(setattr, threading, "excepthook", threading.excepthook)
        threading.excepthook = partial(post_thread_failure, inbox)
        keeper = opened.enter_context(SaveFolder(save))
        household, saved = gather_household(settings, seed, keeper, advice.append)
        web = opened.enter_context(open_web(settings.web, save, language, inbox.put))
        card = opened.enter_context(SoundCard(settings.microphone, settings.loudspeaker))
        if card.microphone:
            offer_models(settings)
        # The voice comes early: its process starts while the rest is loading.
        speaker = opened.enter_context(open_speaker(settings.voice, language, lambda: card.loudspeaker))
        recogniser, encoder = choose_recogniser(settings, language, advice.append), open_encoder(settings)
        listening = review = learn = None
        if recogniser:
            recorder = opened.enter_context(closing(Recorder(record))) if record else None
            listener = Listener(recogniser, language, recorder, encoder)
            listening = opened.enter_context(ListeningThread(listener, card, inbox.put, open_namer(settings)))
            advice += vocabulary_advice(household, recogniser, language)
            review, learn = partial(name_warnings, recogniser, language), listening.learn
        events = opened.enter_context(_open_events(events_file)) if events_file else None
        if web:
            web.announce(events)
        on_terminal = settings.screen == "terminal" and sys.stdout.isatty()
        if on_terminal:  # the game is about to cover it
            warn(*card.complaints, *advice)
            time.sleep(READING_SECONDS * bool(advice))
        screen = _open_controls(settings, inbox, opened)
        if not on_terminal:
            warn(*card.complaints, *advice)
        notices = opening_notices(card, recogniser, keeper, screen, phones=bool(web))
        outlets = Outlets(speaker, partial(_report, screen, events), screen.show, keeper, review, learn)
        if web:
            outlets = web.join(outlets, shows_cards=screen.shows_cards)
        table = Table(household, language, outlets, saved, notices, encoder)
        has_controls = settings.button is not None or settings.screen in ("window", "display")
        monitor = DeviceMonitor(
            card, lambda: screen.failed and not (web and web.pages.show_cards), has_controls or bool(web)
        )
        return run_main_loop(table, inbox, card, listening, monitor, web)


def _open_controls(settings: Settings, inbox: Inbox, opened: ExitStack) -> Screen:
    """The screen opens last, so that it is the first thing to be blanked."""
    for number, status in _QUITTING_SIGNALS.items():
        before = signal.signal(number, partial(lambda status, *_: inbox.put(Quit(status)), status))
        opened.callback(signal.signal, number, before)
    pressed, released = partial(inbox.put, Button.PRESSED), partial(inbox.put, Button.RELEASED)
    if settings.button is not None:
        opened.enter_context(open_button(settings.button, pressed, released))
    inputs = Inputs(
        typed=inbox.put,
        pressed=pressed,
        released=released,
        quit=partial(inbox.put, Quit()),
        input_ended=partial(inbox.put, InputEnded()),
    )
    return opened.enter_context(open_chosen_screen(settings, inputs))


@contextmanager
def _open_events(path: Path) -> Iterator[TextIO]:
    try:
        events = path.open("w", encoding="utf-8")
    except OSError as error:
        raise UserError(f"cannot write the events to {path}: {error.strerror}") from error
    try:
        yield events
    finally:
        with suppress(OSError):  # closing tries again to write what a full disk refused
            events.close()


def _report(screen: Screen, events: TextIO | None, event: Event | Words) -> None:
    with suppress(OSError):  # a full disk or a closed pipe must not stop the game
        if events and not isinstance(event, CardShown):
            write_event(events, event)
    with suppress(OSError):
        if isinstance(event, Words) and not screen.owns_terminal:
            print(event.text, file=sys.stdout, flush=True)
