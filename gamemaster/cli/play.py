"""`gamemaster play`: the game on real devices."""

import signal
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from gamemaster.cli.household import add_game_options, gather_household
from gamemaster.cli.main import warn
from gamemaster.cli.preparing import choose_recogniser, name_warnings, opening_notices, vocabulary_advice
from gamemaster.cli.screens import Screen, open_chosen_screen
from gamemaster.cli.voices import open_speaker
from gamemaster.devices.button import open_button
from gamemaster.devices.keyboard import Inputs
from gamemaster.devices.sound_card import SoundCard
from gamemaster.dialogue.cues import CardShown, Event
from gamemaster.dialogue.host import Host
from gamemaster.dialogue.stimuli import Button
from gamemaster.errors import UserError
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.recording import Recorder
from gamemaster.languages import language
from gamemaster.languages.script import Words
from gamemaster.live.ear import Ear
from gamemaster.live.evening import Inbox, InputEnded, Quit, run_evening
from gamemaster.live.watch import Watch
from gamemaster.storage.places import household_folder
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings, load_settings
from gamemaster.table.events import write_event
from gamemaster.table.loop import Outlets, Table

READING_SECONDS = 5
_QUITTING_SIGNALS = {signal.SIGTERM: 0, signal.SIGHUP: 0, signal.SIGINT: 130}


def add_options(parser: ArgumentParser) -> None:
    add_game_options(parser)
    add = parser.add_argument
    add("--microphone", metavar="NAME", help="any part of a name that `gamemaster devices` lists")
    add("--loudspeaker", metavar="NAME")
    add("--voice", metavar="espeak|piper")
    add("--button", metavar="GPIO", help="the pin of a push button")
    add("--events", type=Path, metavar="FILE", help="write the events there, without the cards")
    add(
        "--record", type=Path, metavar="DIR", help="keep the audio and what was heard, to report a mishearing"
    )


def run(options: Namespace) -> int:
    settings = load_settings(**vars(options))
    tongue, inbox = language(settings.language), Inbox()
    advice: list[str] = []  # held back, so that a mistake in the options is the only line
    with ExitStack() as opened:
        keeper = opened.enter_context(SaveFolder(options.save or household_folder()))
        household, saved = gather_household(settings, options.seed, keeper, advice.append)
        # The voice comes first: its process starts while the rest is loading.
        speaker = opened.enter_context(open_speaker(settings.voice, tongue, lambda: card.loudspeaker))
        card = opened.enter_context(SoundCard(settings.microphone, settings.loudspeaker))
        recogniser = choose_recogniser(settings, tongue, card, advice.append)
        ear = review = None
        if recogniser:
            recorder = opened.enter_context(closing(Recorder(options.record))) if options.record else None
            ear = opened.enter_context(Ear(Listener(recogniser, tongue, recorder=recorder), card, inbox.put))
            advice += vocabulary_advice(household, recogniser, tongue)
            review = partial(name_warnings, recogniser, tongue)
        events = opened.enter_context(_open_events(options.events)) if options.events else None
        on_terminal = settings.screen == "terminal" and sys.stdout.isatty()
        if on_terminal:  # the game is about to cover it
            warn(*card.complaints, *advice)
            time.sleep(READING_SECONDS * bool(advice))
        screen = _open_controls(settings, inbox, opened)
        if not on_terminal:
            warn(*card.complaints, *advice)
        notices = opening_notices(card, recogniser, keeper, screen)
        outlets = Outlets(speaker, partial(_report, screen, events), screen.show, keeper, review)
        table = Table(Host(household), tongue, outlets, saved, notices)
        return run_evening(table, inbox, card, ear, Watch(card, lambda: screen.failed))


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
