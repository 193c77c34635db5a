"""`gamemaster models`: list and download the speech models."""

from argparse import ArgumentParser, Namespace

from gamemaster.app.model_offer import recommended
from gamemaster.errors import UserError
from gamemaster.storage.models import PURPOSES, catalogue
from gamemaster.storage.settings import load_settings


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "get"], default="list")
    purposes = "; ".join(f"{kind}: {purpose}" for kind, purpose in PURPOSES.items())
    parser.add_argument(
        "kind",
        nargs="?",
        choices=[*PURPOSES, "all"],
        help=f"{purposes}; all: those that suit this machine (default: what the settings need)",
    )
    parser.add_argument("--language", help="en or zh")


def run(options: Namespace) -> int:
    settings = load_settings(language=options.language)
    models = catalogue(settings.language)
    if options.action == "list":
        for kind, model in models.items():
            place = model.installed() or f"not here: gamemaster models get {kind}"
            print(f"{kind:10} {model.name} ({model.megabytes} MB)  {place}")
        return 0
    groups = {
        None: ["vosk", "piper"] if settings.voice == "piper" else ["vosk"],
        "all": recommended(settings),
    }
    for kind in groups.get(options.kind, [options.kind]):
        if kind not in models:
            raise UserError(f"there is no {kind} model for the language {settings.language!r}")
        model = models[kind]
        print(f"{model.name} is in {model.installed() or model.install()}")
    return 0
