"""`gamemaster doctor`: try each part as the game would use it, and say how to mend it."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing

import numpy as np

from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.screens import open_chosen_screen
from gamemaster.app.voices import open_engine, usual_pace
from gamemaster.devices.keyboard import Inputs
from gamemaster.devices.loudspeaker import Loudspeaker
from gamemaster.devices.microphone import Microphone
from gamemaster.dialogue.cues import Signal, say
from gamemaster.dialogue.scene import Notice, Scene
from gamemaster.errors import UserError
from gamemaster.hearing.levels import CLIPPED
from gamemaster.languages import load_language
from gamemaster.languages.script import Script, Words
from gamemaster.sound import HEARING_RATE, Samples
from gamemaster.storage.settings import Settings, load_settings
from gamemaster.voice.signals import sound_of

OPTIONS = ("model", "language", "voice", "microphone", "loudspeaker", "screen", "screen-size", "rotate")
LISTENING_SECONDS = 2
FAINTEST_PEAK_DB = -70


def add_options(parser: ArgumentParser) -> None:
    for option in OPTIONS:
        parser.add_argument(f"--{option}", help="as for `gamemaster play`")


def run(options: Namespace) -> int:
    settings = load_settings(**vars(options))
    checks: dict[str, Callable[[Settings], str]] = {
        "model": _model,
        "voice": _voice,
        "microphone": _microphone,
        "loudspeaker": _loudspeaker,
        "screen": _screen,
    }
    status = 0
    for part, check in checks.items():
        try:
            print(f"ok    {part}: {check(settings)}", flush=True)
        except UserError as error:
            print(f"MEND  {part}: {error}", flush=True)
            status = 1
    return status


def _model(settings: Settings) -> str:
    if open_recogniser(settings.model_folder, load_language(settings.language)).built_in:
        raise UserError(
            "only the built-in recogniser is here, and Vosk hears better: run gamemaster models get"
        )
    return "Vosk loads"


def _voice(settings: Settings) -> str:
    language = load_language(settings.language)
    with closing(open_engine(settings.voice, language)) as engine:
        sound = engine.render(_greeting(settings).speech, usual_pace(language))
    if not sound:
        mend = "sudo apt install espeak-ng" if engine.kind == "espeak" else 'set voice = "espeak"'
        raise UserError(f"{engine.kind} says nothing, or is slower than speech: {mend}")
    return f"{engine.kind} renders {sound.seconds:.1f} s of speech"


def _microphone(settings: Settings) -> str:
    blocks: list[Samples] = []
    with Microphone(settings.microphone) as microphone:
        while sum(map(len, blocks)) < LISTENING_SECONDS * HEARING_RATE:
            if (block := microphone.read(LISTENING_SECONDS)) is None:
                raise UserError(f"{microphone.stream.name!r} is frozen: unplug it and plug it in again")
            blocks.append(block)
    name, peak = microphone.stream.name, float(np.abs(np.concatenate(blocks)).max())
    if peak < 10 ** (FAINTEST_PEAK_DB / 20):
        raise UserError(f"{name!r} is silent: unmute it, and raise its capture level in alsamixer")
    if peak > CLIPPED:
        raise UserError(f"{name!r} is clipping: lower its capture level in alsamixer")
    return f"{name!r} peaks at {20 * np.log10(peak):.0f} dB; gamemaster mic-check tries it with voices"


def _loudspeaker(settings: Settings) -> str:
    loudspeaker = Loudspeaker(settings.loudspeaker)
    name = loudspeaker.stream.name
    loudspeaker.play(sound_of(Signal.BELL), "")
    while loudspeaker.remaining and not loudspeaker.stream.stalled:
        time.sleep(0.05)
    loudspeaker.stream.close_unless_stalled()
    if loudspeaker.remaining:
        raise UserError(f"{name!r} is frozen: unplug it and plug it in again")
    return f"{name!r} played a bell; if you heard none, raise it in alsamixer or see gamemaster devices"


def _screen(settings: Settings) -> str:
    with open_chosen_screen(settings, Inputs(), wait=True) as screen:
        if not screen.shows_cards:
            raise UserError("the output is not a terminal, so no card can be shown: choose a --screen")
        screen.show(Scene(Notice(), title=_greeting(settings).text))
        if screen.failed:
            raise UserError(f"{settings.screen} takes no picture: check its wiring against docs/screens.md")
        time.sleep(1)  # to be seen
    return f"{settings.screen} showed a greeting"


def _greeting(settings: Settings) -> Words:
    return Script(load_language(settings.language)).words(say("greeting"))
