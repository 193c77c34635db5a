"""Synthesised players play one round through the real recogniser."""

from contextlib import ExitStack
from pathlib import Path

import msgspec
import soundfile

from gamemaster.app.household import gather_household
from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.scripted_players import Playbook, open_players
from gamemaster.app.simulated_room import SimulatedRoom, Tape
from gamemaster.app.voiceprints import open_namer
from gamemaster.app.voices import open_speaker
from gamemaster.dialogue.cues import Event
from gamemaster.errors import UserError
from gamemaster.hearing.listener import Listener
from gamemaster.languages import load_language
from gamemaster.languages.script import Words
from gamemaster.sound import HEARING_RATE
from gamemaster.storage.settings import Settings
from gamemaster.table.loop import Outlets, Table

ENGLISH = load_language("en")
PLAYBOOK = msgspec.convert(ENGLISH.data("demo"), Playbook)


def play_demo(settings: Settings, wav: Path | None) -> bool:
    """False if the round does not end as scripted."""
    recogniser = open_recogniser(settings.model_folder, ENGLISH)
    namer = open_namer(settings)
    household, _ = gather_household(Settings(players=tuple(PLAYBOOK.voices), rounds=1), PLAYBOOK.seed)
    with ExitStack() as opened:
        record = opened.enter_context(_open_wav(wav)).write if wav else lambda _: None
        advice = "PocketSphinx (Vosk hears better: gamemaster models get)"
        print(f"Synthetic players, heard by {advice if recogniser.built_in else 'Vosk'}.")
        print("It learns their voices as they play.\n" if namer else "")
        players = opened.enter_context(open_players(PLAYBOOK, _print_speech))
        tape = Tape()
        speaker = opened.enter_context(open_speaker("espeak", ENGLISH, lambda: tape))
        outlets = Outlets(speaker, _print_line, learn=namer.learn if namer else None)
        table = Table(household, ENGLISH, outlets, None)
        room = SimulatedRoom(table, Listener(recogniser, ENGLISH), speaker, tape, record, namer)
        finished = players.play_round(room)
    print(f"\nAnswers that had to be repeated: {players.repeats}")
    return finished and table.state.game.scores == PLAYBOOK.points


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
