"""Where the models are that the game can do without."""

import os
from pathlib import Path

from gamemaster.errors import UserError
from gamemaster.storage.models import catalogue
from gamemaster.storage.settings import Settings
from gamemaster.understanding.encoder import Encoder


def named_model(kind: str, settings: Settings) -> str | None:
    return os.environ.get(f"GAMEMASTER_{kind.upper()}_MODEL") or getattr(settings, f"{kind}_model", None)


def optional_model(kind: str, settings: Settings) -> Path | None:
    """The one that the environment or the settings name, or else the downloaded one."""
    if named := named_model(kind, settings):
        path = Path(named).expanduser()
        if not os.access(path, os.R_OK):
            raise UserError(f"cannot read the {kind} model at {path}")
        return path
    model = catalogue(settings.language).get(kind)
    return model.installed() if model else None


def open_encoder(settings: Settings) -> Encoder | None:
    folder = optional_model("meaning", settings)
    return Encoder(folder) if folder else None
