"""Where things are kept, unless an option says otherwise."""

from pathlib import Path

import platformdirs

from gamemaster.errors import UserError


def household_folder() -> Path:
    return platformdirs.user_data_path("gamemaster")


def decks_folder() -> Path:
    return household_folder() / "decks"


def models_folder() -> Path:
    checkout = Path(__file__).parents[2]
    if (checkout / "pyproject.toml").exists() and (checkout / "models").is_dir():
        return checkout / "models"
    return household_folder() / "models"


def settings_file() -> Path:
    return platformdirs.user_config_path("gamemaster") / "settings.toml"


def check_readable(folder: Path) -> None:
    """Refuse a save folder that cannot be read: it may hold a game, and must not pass for empty."""
    try:
        if folder.is_file():
            raise UserError(f"{folder} is a file, and a game is saved in a folder")
        for each in filter(Path.is_dir, (folder, folder / "history")):
            next(each.iterdir(), None)
    except OSError as error:
        advice = "; if a run under sudo made it, chown it back" if isinstance(error, PermissionError) else ""
        raise UserError(f"cannot read {error.filename}: {error.strerror}{advice}") from error
