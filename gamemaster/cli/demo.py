"""`gamemaster demo`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gamemaster.app.demo import play_demo
from gamemaster.errors import warn
from gamemaster.storage.settings import load_settings


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--model", metavar="DIR", help="a Vosk model folder")
    parser.add_argument("--wav", type=Path, metavar="FILE", help="save the conversation")


def run(options: Namespace) -> int:
    if play_demo(load_settings(model=options.model), options.wav):
        return 0
    warn("the round did not end as scripted")
    return 1
