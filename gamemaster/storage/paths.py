"""Where things are kept, unless an option says otherwise."""

from pathlib import Path

import platformdirs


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
