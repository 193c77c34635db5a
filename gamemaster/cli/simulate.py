"""`gamemaster simulate`: the game on typed lines and a simulated clock."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from gamemaster.cli.household import add_game_options, gather_household
from gamemaster.dialogue.cues import say
from gamemaster.dialogue.host import Host
from gamemaster.errors import UserError
from gamemaster.languages import language
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings, load_settings
from gamemaster.table.events import write_event
from gamemaster.table.loop import Outlets, Table
from gamemaster.table.silence import InstantSpeaker

if TYPE_CHECKING:
    from gamemaster.cli.screens import Screen


def add_options(parser: ArgumentParser) -> None:
    add_game_options(parser)


def run(options: Namespace) -> int:
    settings = load_settings(**vars(options))
    with ExitStack() as opened:
        keeper = opened.enter_context(SaveFolder(options.save)) if options.save else None
        household, saved = gather_household(settings, options.seed, keeper)
        show = None
        if options.screen:  # not the one in the settings, which is the kitchen table's
            show = opened.enter_context(_open_screen(options.screen, settings)).show
        outlets = Outlets(InstantSpeaker(), partial(write_event, sys.stdout), show, keeper)
        notices = [say("save_damaged")] if keeper and keeper.found_damage else []
        table = Table(Host(household), language(settings.language), outlets, saved, notices)
        for line in sys.stdin.buffer:
            take_line(table, line.decode("utf-8-sig", errors="replace").strip())
            if table.state.game.over:
                break
    return 0


def _open_screen(kind: str, settings: Settings) -> "AbstractContextManager[Screen]":
    from gamemaster.cli.screens import Inputs, open_screen, parse_size  # slow to import

    size = parse_size(settings.screen_size) if settings.screen_size else None
    return open_screen(kind, size, settings.rotate, language(settings.language), Inputs(), wait=True)


def take_line(table: Table, line: str) -> None:
    if line.startswith("+"):
        table.elapse(_seconds(line))
        table.save()
    elif line and not line.startswith("#"):
        table.type(line)
    table.elapse(table.hush)  # it counts as speech, and speech takes no time here


def _seconds(line: str) -> float:
    try:
        seconds = float(line[1:])
    except ValueError:
        seconds = inf
    if not 0 <= seconds < inf:
        raise UserError(f"{line[:40]!r} is not a wait: write + and a number of seconds, such as +30")
    return seconds
