"""Which models to recommend, and the first run's offer to download them."""

import os
import sys
from contextlib import suppress

from gamemaster.app.optional_models import named_model
from gamemaster.app.voices import natural_voice_fits
from gamemaster.errors import UserError, warn
from gamemaster.languages import load_language
from gamemaster.storage.models import PURPOSES, Model, catalogue
from gamemaster.storage.paths import household_folder
from gamemaster.storage.settings import Settings


def recommended(settings: Settings) -> dict[str, Model]:
    """The language's models, less those that these settings or this machine would not use."""
    natural = natural_voice_fits(load_language(settings.language))
    used = {
        "vosk": not (settings.model or os.environ.get("GAMEMASTER_MODEL")),
        "piper": settings.voice == "piper" or (settings.voice is None and natural),
        "voiceprint": settings.voiceprints,
    }
    models = catalogue(settings.language).items()
    return {kind: model for kind, model in models if used.get(kind, True) and not named_model(kind, settings)}


def offer_models(settings: Settings) -> None:
    """One question for all that are missing. After that, only Vosk's is offered again."""
    offered = household_folder() / "models-offered"
    missing = {kind: model for kind, model in recommended(settings).items() if not model.installed()}
    if os.path.exists(offered):  # noqa: PTH110  (Path.exists raises for a folder that cannot be read)
        missing = {kind: model for kind, model in missing.items() if kind == "vosk"}
    if not missing or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return
    print("The game hears and speaks better with these:")
    for kind, model in missing.items():
        print(f"  {PURPOSES[kind]} ({model.megabytes} MB)")
    if _agrees(f"Download them now, {sum(model.megabytes for model in missing.values())} MB in all? [Y/n] "):
        for model in missing.values():
            try:
                model.install()
            except UserError as error:
                warn(str(error))
    with suppress(OSError):
        offered.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        offered.touch()


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("", "y", "yes")
    except EOFError:
        print()
        return False
