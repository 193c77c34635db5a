"""The options that `play` and `simulate` share."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from gamemaster.app.household import saved_language
from gamemaster.storage.settings import Settings, load_settings


def add_game_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", metavar="A,B,C", help="clockwise; Name=sounds like for a name that is misheard")
    add("--rounds", metavar="N", help="default: 5")
    add("--minutes", metavar="M", help="the length of a round (default: 8)")
    add("--deck", action="append", metavar="FILE|NAME", help="give it again to combine decks")
    add("--roles", action=BooleanOptionalAction, help="whether cards carry a role (default: they do)")
    add("--spies", metavar="N", help="1 or 2 (default: 2 from nine players)")
    add("--final-vote", metavar="ballot|nominate", help="how the table votes at time-out")
    add("--language", metavar="en|zh")
    add("--seed", type=int, metavar="N", help="a repeatable deal, for tests")
    add("--save", type=Path, metavar="DIR", help="where the game is kept; an unfinished one is resumed")
    add("--screen", metavar="KIND", help="`gamemaster devices` lists the kinds")
    add("--screen-size", metavar="WxH")
    add("--rotate", metavar="DEGREES", help="0, 90, 180 or 270")
    add("--web", nargs="?", const="on", metavar="HOST:PORT", help="serve pages for phones and tablets")
    add("--model", metavar="DIR", help="a Vosk model folder")


def game_settings(options: Namespace, save: Path | None) -> Settings:
    """A game that is resumed keeps its language, unless the option names another."""
    return load_settings(**vars(options) | {"language": options.language or saved_language(save)})
