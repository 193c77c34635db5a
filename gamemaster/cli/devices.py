"""`gamemaster devices`: list the microphones, loudspeakers and screens."""

import time
from argparse import ArgumentParser, Namespace

from gamemaster.app.screens import available_screens
from gamemaster.devices.portaudio import OTHER_PROGRAMS, Direction, NoDeviceError, device_names
from gamemaster.devices.sound_card import RETRY_SECONDS, SoundCard
from gamemaster.storage.paths import settings_file
from gamemaster.storage.settings import load_settings


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--wait",
        type=float,
        metavar="SECONDS",
        help="first wait up to this long for the microphone and loudspeaker of the settings",
    )


def run(options: Namespace) -> int:
    if options.wait:
        _wait_for_sound(options.wait)
    _list("Microphones (--microphone NAME)", _names("input"))
    _list("Loudspeakers (--loudspeaker NAME)", _names("output"))
    _list("Screens (--screen KIND)", [f"{kind:9} {note}" for kind, note in available_screens()])
    print(f"A sound device is not listed while it is in use by {OTHER_PROGRAMS}.")
    print(f"To keep a choice, write it in {settings_file()}")
    return 0


def _wait_for_sound(seconds: float) -> None:
    settings, deadline = load_settings(), time.monotonic() + seconds
    with SoundCard(settings.microphone, settings.loudspeaker) as card:
        while not (card.microphone and card.loudspeaker) and time.monotonic() < deadline:
            time.sleep(RETRY_SECONDS)


def _names(direction: Direction) -> list[str]:
    try:
        return device_names(direction) or ["(none)"]
    except NoDeviceError as error:
        return [f"({error})"]


def _list(heading: str, rows: list[str]) -> None:
    print(heading, *rows, sep="\n  ", end="\n\n")
