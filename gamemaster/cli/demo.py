"""`gamemaster demo`: synthesised players play one round through the real recogniser."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

import msgspec
import soundfile

from gamemaster.cli.ears import open_recogniser
from gamemaster.cli.household import gather_household
from gamemaster.cli.main import warn
from gamemaster.cli.voices import open_speaker
from gamemaster.dialogue.cues import Event
from gamemaster.dialogue.host import Host
from gamemaster.errors import UserError
from gamemaster.hearing.listener import Listener
from gamemaster.languages import language
from gamemaster.languages.script import Words
from gamemaster.live.cast import Playbook, open_cast
from gamemaster.live.rehearsal import Rehearsal, Tape
from gamemaster.sound import HEARING_RATE
from gamemaster.storage.settings import Settings, load_settings
from gamemaster.table.loop import Outlets, Table

ENGLISH = language("en")
PLAYBOOK = msgspec.convert(ENGLISH.data("demo"), Playbook)


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--model", metavar="DIR", help="a Vosk model folder")
    parser.add_argument("--wav", type=Path, metavar="FILE", help="save the conversation")


def run(options: Namespace) -> int:
    recogniser = open_recogniser(load_settings(model=options.model).model_folder, ENGLISH)
    household, _ = gather_household(Settings(players=tuple(PLAYBOOK.voices), rounds=1), PLAYBOOK.seed)
    with ExitStack() as opened:
        record = opened.enter_context(_open_wav(options.wav)).write if options.wav else lambda _: None
        ears = "PocketSphinx (Vosk hears better: gamemaster models get)" if recogniser.built_in else "Vosk"
        print(f"Synthetic players, heard by {ears}.\n")
        cast = opened.enter_context(open_cast(PLAYBOOK, _print_speech))
        tape = Tape()
        speaker = opened.enter_context(open_speaker("espeak", ENGLISH, lambda: tape))
        table = Table(Host(household), ENGLISH, Outlets(speaker, _print_line), None)
        finished = cast.play_round(Rehearsal(table, Listener(recogniser, ENGLISH), speaker, tape, record))
    if finished and table.state.game.scores == PLAYBOOK.points:
        return 0
    warn("the round did not end as scripted")
    return 1


def _open_wav(path: Path) -> soundfile.SoundFile:
    try:
        return soundfile.SoundFile(path, "w", HEARING_RATE, 1, format="WAV")
    except soundfile.SoundFileError as error:
        raise UserError(f"cannot write {path}") from error


def _print_speech(speaker: str, text: str) -> None:
    print(f"{speaker:>11}: {text}", flush=True)


def _print_line(event: Event | Words) -> None:
    if isinstance(event, Words):
        _print_speech("Game master", event.text)
