"""`gamemaster decks`: list, show, add, export, check and print decks."""

import io
import re
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from gamemaster.decks import load_deck
from gamemaster.decks.checker import repeats
from gamemaster.decks.cleaning import tidy
from gamemaster.decks.library import add_deck, added_decks, built_in_decks, default_name, read_decks
from gamemaster.decks.writer import WRITERS, as_line, exported, write_file
from gamemaster.errors import UserError
from gamemaster.game.pieces import Location
from gamemaster.languages import Language, load_language
from gamemaster.storage.settings import Settings, load_settings

_DECK = "a deck's name, or a file"
_DECKS = f"{_DECK}; several combine"


def add_options(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")

    def action(name: str, run: Callable[..., int | None], summary: str) -> Callable[..., object]:
        command = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.add_argument("--language", default=SUPPRESS, help="the language of the game")
        command.set_defaults(action=run)
        return command.add_argument

    parser.add_argument("--language", help="the language of the game")
    parser.set_defaults(action=_list)
    action("list", _list, "the decks that --deck can name")

    option = action("show", _show, "a deck's locations and roles, as the game reads them")
    option("sources", nargs="*", metavar="DECK", help=_DECKS)

    option = action("add", _add, "keep a deck, so that it can be chosen by name or by voice")
    option("sources", nargs="+", metavar="DECK", help=_DECKS)
    option("--name", help="what to call it (default: the first file's name)")
    option("--replace", action="store_true", help="overwrite an added deck of that name")

    option = action("export", _export, "write a deck for a spreadsheet, an editor or another household")
    option("source", metavar="DECK", help=_DECK)
    option("file", nargs="?", type=Path, metavar="FILE", help="default: standard output")
    option("--format", choices=WRITERS, help="default: the file's suffix, or csv")
    option("--replace", action="store_true", help="overwrite the file")

    option = action("check", _check, "find repeats, and locations that are hard to hear or to read")
    option("sources", nargs="*", metavar="DECK", help=_DECKS)
    option("--model", metavar="DIR", help="a Vosk model folder")
    option("--screen-size", metavar="WxH", help="default: as in the settings, or 128x64")

    option = action("print", _print, "a one-page sheet of the locations in play, for the middle of the table")
    option(
        "sources",
        nargs="*",
        metavar="DECK|FILE.html",
        help="decks (default: the list in play), then a page to write (default: text on standard output)",
    )
    option("--save", type=Path, metavar="DIR", help="where the game is kept")
    option("--replace", action="store_true", help="overwrite the file")


def run(options: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # what `show` prints is a deck, whatever the locale
    return options.action(options, load_language(_settings(options).language)) or 0


def _list(_: Namespace, language: Language) -> None:
    for name in built_in_decks(language):
        kind = "built in, the default" if name == default_name(language) else "built in"
        print(f"{name}: {_count(load_deck([name], language))} ({kind})")
    for name, path in added_decks().items():
        try:
            print(f"{name}: {_count(load_deck([str(path)], language))} (added)")
        except UserError as error:
            print(f"{name}: damaged ({error})")


def _show(options: Namespace, language: Language) -> None:
    for location in _load_with_warnings(options.sources, language):
        print(as_line(location, language))


def _add(options: Namespace, language: Language) -> None:
    reading = read_decks(options.sources, language)
    name = _name_from(options.sources[0]) if options.name is None else options.name
    path = add_deck(name, reading.deck, language, replace=options.replace)
    print(f'Added "{path.stem}", with {_count(reading.deck)}, as {tidy(str(path))}')
    _tell("Left out", reading.left_out)
    _tell("Merged", repeats(reading))


def _export(options: Namespace, language: Language) -> None:
    kind = options.format or (options.file.suffix[1:].lower() if options.file else "") or "csv"
    if kind not in WRITERS:
        raise UserError(f"a deck cannot be written as .{tidy(kind)}: choose from {', '.join(WRITERS)}")
    data = exported(_load_with_warnings([options.source], language), kind, language)
    if options.file:
        write_file(options.file, data, replace=options.replace)
    else:
        sys.stdout.buffer.write(data)


def _check(options: Namespace, language: Language) -> int:
    from gamemaster.app.deck_check import find_faults  # the recogniser and the renderer are slow to import

    reading, faults = read_decks(options.sources, language), 0
    _tell("Left out", reading.left_out)
    for fault in find_faults(reading, _settings(options), language):
        print(fault)
        faults += 1
    print(f"{_count(reading.deck)}, {faults or 'nothing'} to mend")
    return 1 if faults else 0


def _print(options: Namespace, language: Language) -> None:
    from gamemaster.app.deck_printing import locations_to_print
    from gamemaster.decks.printout import as_html, as_plain_text

    sources = options.sources
    suffix = Path(sources[-1]).suffix.lower() if sources else ""
    if suffix in (".pdf", ".png", ".jpg", ".docx"):
        raise UserError("a sheet is written as .html: open that in a browser to print it or save it as PDF")
    file = Path(sources.pop()) if suffix in (".html", ".htm") else None  # any other word names a deck
    locations, note = locations_to_print(sources, options.save, _settings(options), language)
    if file:
        write_file(file, as_html(locations, note, language).encode(), replace=options.replace)
        print(f"Wrote {tidy(str(file))}, with {_count(locations)}: open it in a browser and print it")
    else:
        print(as_plain_text(locations, note, language), end="")


def _load_with_warnings(sources: Sequence[str], language: Language) -> Sequence[Location]:
    reading = read_decks(sources, language)
    for part in reading.left_out:
        print(f"Left out: {part}", file=sys.stderr)  # standard output is the deck alone
    return reading.deck


def _settings(options: Namespace) -> Settings:
    return load_settings(**vars(options))


def _tell(kind: str, findings: Iterable[str]) -> None:
    for finding in findings:
        print(f"{kind}: {finding}")


def _name_from(file: str) -> str:
    return re.sub(r"[^\w'-]|_", " ", tidy(Path(file).stem))


def _count(deck: Sequence[Location]) -> str:
    return "1 location" if len(deck) == 1 else f"{len(deck)} locations"
