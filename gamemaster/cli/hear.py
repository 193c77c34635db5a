"""`gamemaster hear`: what the game's own listener makes of a recording."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from gamemaster.app.optional_models import open_encoder
from gamemaster.app.recognisers import open_recogniser
from gamemaster.app.voiceprints import namer_from_recordings
from gamemaster.decks import load_deck
from gamemaster.dialogue.listening import OVERHEARD, Expect, Heard, Intent, Listening, usual_listening
from gamemaster.errors import UserError
from gamemaster.game.pieces import Named
from gamemaster.hearing.audio_file import read_blocks
from gamemaster.hearing.listener import Listener
from gamemaster.languages import load_language
from gamemaster.sound import HEARING_RATE, Samples
from gamemaster.storage.settings import load_settings
from gamemaster.understanding.names import parse_list

_SILENCE_AFTER = 2  # seconds: enough to decide a phrase that ends with the recording
_NOT_ACTED_ON = {Intent.UNCLEAR, Intent.CALL, *OVERHEARD}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--expect", required=True, choices=list(map(str, Expect)), help="the kind of prompt")
    parser.add_argument("--players", default="", metavar="A,B,C", help="names, or Name=sounds like")
    parser.add_argument("--deck", action="append", default=[], metavar="FILE|NAME", help="the locations")
    parser.add_argument("--choices", metavar="A,B,C", help="the choices at this prompt, in place of a deck")
    parser.add_argument("--also", type=_intents, metavar="A,B,C", help="rarer answers that the prompt takes")
    parser.add_argument("--suspect", metavar="NAME", help="whom the vote is on")
    parser.add_argument("--called", action="store_true", help='"game master" has just been said')
    parser.add_argument("--language", default="en", metavar="CODE")
    parser.add_argument("--model", type=Path, metavar="DIR", help="a Vosk model folder")
    parser.add_argument("--voiceprints", type=Path, metavar="DIR", help="learn each voice from DIR/NAME.wav")
    parser.add_argument("recording", type=Path)


def run(options: argparse.Namespace) -> int:
    language = load_language(options.language)
    listening = _listening(options)
    settings, namer = load_settings(), None
    if options.voiceprints:
        namer = namer_from_recordings(options.voiceprints, listening.players, settings)
    listener = Listener(open_recogniser(options.model, language), language, encoder=open_encoder(settings))
    listener.listen_for(listening)
    for at, block in _blocks(options.recording):
        for speech in listener.hear(block):
            if speech.heard.intent not in _NOT_ACTED_ON:
                heard = namer.name(speech, listening.players) if namer else speech.heard
                line = {"at": round(at, 2), "intent": heard.intent, "value": _printed_value(heard)}
                print(json.dumps(line | {"by": heard.by}, ensure_ascii=False), flush=True)
    return 0


def _listening(options: argparse.Namespace) -> Listening:
    usual = usual_listening(Expect(options.expect), parse_list(options.players), _choices(options))
    if usual.expect is Expect.PLAYER and not usual.players:
        raise UserError("--expect player needs --players")
    if options.suspect not in (None, *(player.name for player in usual.players)):
        raise UserError(f"--suspect {options.suspect} is not among --players")
    also = usual.also if options.also is None else options.also
    return replace(usual, also=also, called=options.called, suspect=options.suspect)


def _intents(text: str) -> frozenset[Intent]:
    try:
        return frozenset(Intent(name.strip()) for name in text.split(",") if name.strip())
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text} is not a list of intents, such as all_yes,ready") from error


def _printed_value(heard: Heard) -> str | int | None:
    """The values of `rounds` and `minutes` were released as strings, and stay so."""
    return int(heard.value) if heard.intent is Intent.MORE_TIME and heard.value else heard.value


def _choices(options: argparse.Namespace) -> tuple[Named, ...]:
    if options.choices:
        entries = (entry.partition("=") for entry in options.choices.split(","))
        return tuple(Named(name.strip(), sounds_like or None) for name, _, sounds_like in entries)
    deck = load_deck(options.deck, load_language(options.language))
    return deck if options.expect == Expect.LOCATION else ()


def _blocks(path: Path) -> Iterator[tuple[float, Samples]]:
    at = 0.0
    for at, block in read_blocks(path):
        yield at, block
    yield at, np.zeros(_SILENCE_AFTER * HEARING_RATE, np.float32)
