"""`gamemaster models`: list and download the speech models."""

from argparse import ArgumentParser, Namespace

from gamemaster.errors import UserError
from gamemaster.storage.models import catalogue
from gamemaster.storage.settings import load_settings


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "get"], default="list")
    parser.add_argument(
        "engine",
        nargs="?",
        choices=["vosk", "piper"],
        help="vosk hears and piper speaks (default: what the settings use)",
    )
    parser.add_argument("--language", help="en or zh")


def run(options: Namespace) -> int:
    settings = load_settings(language=options.language)
    models = catalogue(settings.language)
    if options.action == "list":
        for engine, model in models.items():
            place = model.installed() or f"not here: gamemaster models get {engine}"
            print(f"{engine:6} {model.name} ({model.megabytes} MB)  {place}")
        return 0
    in_use = ["vosk", "piper"] if settings.voice == "piper" else ["vosk"]
    for engine in [options.engine] if options.engine else in_use:
        if engine not in models:
            raise UserError(f"there is no {engine} model for the language {settings.language!r}")
        model = models[engine]
        print(f"{model.name} is in {model.installed() or model.install()}")
    return 0
