"""`gamemaster demo`: synthesised players play one round through the real recogniser."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import soundfile

from gamemaster.cli.ears import open_recogniser
from gamemaster.cli.household import gather_household
from gamemaster.cli.voices import open_speaker
from gamemaster.dialogue.cues import Event
from gamemaster.dialogue.host import Host
from gamemaster.errors import UserError
from gamemaster.hearing.listener import Listener
from gamemaster.languages import language
from gamemaster.languages.script import Words
from gamemaster.live.rehearsal import Rehearsal, Tape
from gamemaster.sound import HEARING_RATE
from gamemaster.storage.settings import Settings, load_settings
from gamemaster.table.loop import Outlets, Table
from gamemaster.voice.engine import Engine

PACES = (150, 130, 170, 115)  # a player who was not heard tries again at another


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--model", metavar="DIR", help="a Vosk model folder")
    parser.add_argument("--wav", type=Path, metavar="FILE", help="save the conversation")


def run(options: Namespace) -> int:
    english = language("en")
    script = english.data("demo")
    recogniser = open_recogniser(load_settings(model=options.model).model_folder, english)
    household, _ = gather_household(Settings(players=tuple(script["voices"]), rounds=1), script["seed"])
    tape = Tape()
    with ExitStack() as opened:
        record = opened.enter_context(_open_wav(options.wav)).write if options.wav else lambda _: None
        speaker = opened.enter_context(open_speaker("espeak", english, lambda: tape))
        voices = {
            name: opened.enter_context(closing(Engine("espeak", v))) for name, v in script["voices"].items()
        }
        ears = "PocketSphinx (Vosk hears better: gamemaster models get)" if recogniser.built_in else "Vosk"
        print(f"Synthetic players, heard by {ears}.\n")
        table = Table(Host(household), english, Outlets(speaker, _print_line), None)
        _play(table, Rehearsal(table, Listener(recogniser, english), speaker, tape, record), script, voices)
    if not table.state.game.over or table.state.game.scores != script["points"]:
        print("gamemaster: the round did not end as scripted", file=sys.stderr)
        return 1
    return 0


def _play(table: Table, rehearsal: Rehearsal, script: dict[str, Any], voices: dict[str, Engine]) -> None:
    attempts: Counter[tuple[str, str | None]] = Counter()
    rehearsal.wait(0)
    while True:
        state = table.state
        moment = f"talk {state.round.turn}" if state.running else state.prompt.ask
        answer, attempt = script["answers"].get(moment), attempts[moment, state.prompt.player]
        if not answer or attempt == len(PACES):
            return
        attempts[moment, state.prompt.player] += 1
        player = answer.get("by", state.prompt.player)
        sound = voices[player].render(answer["say"], PACES[attempt])
        if not sound:
            raise UserError("the voice says nothing: sudo apt install espeak-ng")
        rehearsal.wait(0.5)
        print(f"{player:>11}: {answer['say']}", flush=True)
        rehearsal.say(sound)
        rehearsal.wait(1.2)


def _open_wav(path: Path) -> soundfile.SoundFile:
    try:
        return soundfile.SoundFile(path, "w", HEARING_RATE, 1, format="WAV")
    except soundfile.SoundFileError as error:
        raise UserError(f"cannot write {path}") from error


def _print_line(event: Event | Words) -> None:
    if isinstance(event, Words):
        print(f"Game master: {event.text}", flush=True)
