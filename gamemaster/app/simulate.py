"""The game on typed lines and a simulated clock."""

import sys
from contextlib import ExitStack
from functools import partial
from math import inf
from pathlib import Path

from gamemaster.app.household import gather_household
from gamemaster.devices.keyboard import Inputs
from gamemaster.dialogue.cues import say
from gamemaster.errors import UserError
from gamemaster.languages import load_language
from gamemaster.storage.saves import SaveFolder
from gamemaster.storage.settings import Settings
from gamemaster.table.events import write_event
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table


def simulate(settings: Settings, seed: int | None, save: Path | None, *, with_screen: bool) -> None:
    with ExitStack() as opened:
        keeper = opened.enter_context(SaveFolder(save)) if save else None
        household, saved = gather_household(settings, seed, keeper)
        show = None
        if with_screen:
            from gamemaster.app.screens import open_chosen_screen  # slow to import

            show = opened.enter_context(open_chosen_screen(settings, Inputs(), wait=True)).show
        outlets = Outlets(InstantSpeaker(), partial(write_event, sys.stdout), show, keeper)
        notices = [say("save_damaged")] if keeper and keeper.found_damage else []
        table = Table(household, load_language(settings.language), outlets, saved, notices)
        for line in sys.stdin.buffer:
            take_line(table, line.decode("utf-8-sig", errors="replace").strip())
            if table.state.game.over:
                break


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
