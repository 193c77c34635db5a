"""`gamemaster decks`: list, show, add, export and check decks."""

import argparse
import io
import re
import sys
from pathlib import Path

from gamemaster.errors import UserError
from gamemaster.game.pieces import Location
from gamemaster.languages import Language, language
from gamemaster.storage.decks import load_deck
from gamemaster.storage.decks.entries import merged, repeats
from gamemaster.storage.decks.export import WRITERS, as_typed, exported
from gamemaster.storage.decks.shelf import add_deck, added_decks, built_in_decks, default_name, read_deck
from gamemaster.storage.decks.spelling import tidy
from gamemaster.storage.decks.writing import write_whole

_DECK = "a deck's name, or a file"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", default="en", help="whose built-in decks and headings to use")
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    _, show, add, export = commands = [
        actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for name, summary in [
            ("list", "the decks that --deck can name"),
            ("show", "a deck's locations and roles, as the game reads them"),
            ("add", "keep a deck, so that it can be chosen by name or by voice"),
            ("export", "write a deck for a spreadsheet, an editor or another household"),
        ]
    ]
    for command, action in zip(commands, (_list, _show, _add, _export), strict=True):
        command.add_argument("--language", default=argparse.SUPPRESS, help="as above")
        command.set_defaults(action=action)
    show.add_argument("decks", nargs="*", metavar="DECK", help=f"{_DECK}; several combine")
    add.add_argument("decks", nargs="+", metavar="DECK", help=f"{_DECK}; several combine")
    add.add_argument("--name", help="what to call it (default: the first file's name)")
    add.add_argument("--replace", action="store_true", help="overwrite an added deck of that name")
    export.add_argument("deck", metavar="DECK", help=_DECK)
    export.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: standard output")
    export.add_argument("--format", choices=WRITERS, help="default: the file's suffix, or csv")
    export.add_argument("--replace", action="store_true", help="overwrite the file")


def run(options: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show every name
    return options.action(options, language(options.language)) or 0


def _list(_: argparse.Namespace, spoken: Language) -> None:
    for name in built_in_decks(spoken):
        kind = "built in, the default" if name == default_name(spoken) else "built in"
        print(f"{name}: {_count(load_deck([name], spoken))} ({kind})")
    for name, path in added_decks().items():
        try:
            print(f"{name}: {_count(load_deck([str(path)], spoken))} (added)")
        except UserError as error:
            print(f"{name}: damaged ({error})")


def _show(options: argparse.Namespace, spoken: Language) -> None:
    for location in load_deck(options.decks, spoken):
        print(as_typed(location, spoken))


def _add(options: argparse.Namespace, spoken: Language) -> None:
    readings = [read_deck(source, spoken) for source in options.decks]
    deck = merged(entry.location for reading in readings for entry in reading.entries)
    name = _name_from(options.decks[0]) if options.name is None else options.name
    path = add_deck(name, deck, spoken, replace=options.replace)
    print(f'Added "{path.stem}", with {_count(deck)}, as {tidy(str(path))}')
    for reading in readings:
        for part in reading.left_out:
            print(f"Left out: {part}")
        for repeat in repeats(reading.entries):
            print(f"Merged: {repeat}")


def _export(options: argparse.Namespace, spoken: Language) -> None:
    kind = options.format or (options.file.suffix[1:].lower() if options.file else "") or "csv"
    if kind not in WRITERS:
        raise UserError(f"a deck cannot be written as .{tidy(kind)}: choose from {', '.join(WRITERS)}")
    data = exported(load_deck([options.deck], spoken), kind, spoken)
    if options.file:
        write_whole(options.file, data, replace=options.replace)
    else:
        sys.stdout.buffer.write(data)


def _name_from(file: str) -> str:
    return re.sub(r"[^\w'-]|_", " ", tidy(Path(file).stem))


def _count(deck: tuple[Location, ...]) -> str:
    return "1 location" if len(deck) == 1 else f"{len(deck)} locations"
