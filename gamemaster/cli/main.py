"""The `gamemaster` command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from textwrap import shorten
from typing import NoReturn

from gamemaster.errors import UserError, warn

# Each is a module of this package with `add_options(parser)` and `run(options) -> status`.
COMMANDS = {
    "play": "play Spyfall by voice; typing a sentence counts as saying it",
    "demo": "synthesised players play one short round through the real recogniser",
    "simulate": "the same game on typed lines and a simulated clock",
    "hear": "what the game's own listener makes of a recording",
    "mic-check": "check the microphone's level, and that each player is heard",
    "history": "finished games and the household's standings",
    "decks": "list, show, add, export, check and print decks",
    "models": "download the speech models",
    "devices": "list microphones, loudspeakers and screens",
    "doctor": "check the model, voice, microphone, loudspeaker and screen",
    "service": "start the game at boot",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(shorten(message, 400))


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name must not crash an ASCII terminal
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except UserError as error:
        warn(str(error))
        return error.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(arguments: Sequence[str]) -> int:
    parser = _Parser(prog="gamemaster", description="An offline voice game master for Spyfall.")
    parser.add_argument("--version", action="version", version=version("gamemaster"))
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in arguments[:1]:  # importing the others would slow every launch
            module = importlib.import_module(f"gamemaster.cli.{name.replace('-', '_')}")
            module.add_options(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    if "run" not in options:
        parser.print_help()
        return 0
    status: int = options.run(options)
    return status
