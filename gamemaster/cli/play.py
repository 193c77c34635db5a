"""`gamemaster play`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gamemaster.app.play import play
from gamemaster.cli.game_options import add_game_options, game_settings
from gamemaster.storage.paths import household_folder


def add_options(parser: ArgumentParser) -> None:
    add_game_options(parser)
    add = parser.add_argument
    add("--microphone", metavar="NAME", help="any part of a name that `gamemaster devices` lists")
    add("--loudspeaker", metavar="NAME")
    add("--voice", metavar="espeak|piper")
    add("--button", metavar="GPIO", help="the pin of a push button")
    add("--events", type=Path, metavar="FILE", help="write the events there, without the cards")
    add("--record", type=Path, metavar="DIR", help="keep the audio, to report a mishearing")


def run(options: Namespace) -> int:
    save = options.save or household_folder()
    return play(game_settings(options, save), options.seed, save, options.events, options.record)
