from pathlib import Path

import pytest

from gamemaster.errors import UserError
from gamemaster.storage.paths import settings_file
from gamemaster.storage.settings import Settings, load_settings


def write(text, encoding="utf-8"):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text(text, encoding)


def test_options_override_the_file():
    write((Path(__file__).parent / "settings.toml").read_text("utf-8"))
    settings = load_settings(rounds="4", minutes=None)
    assert (settings.rounds, settings.minutes, settings.decks) == (4, 10.5, ("family", "legends"))


def test_a_file_as_people_type_it():
    write('# ours\r\n\r\nRounds =\xa0"3"\r\nFinal-Vote = "Ｎominate."\r\nroles = "off"\r\n', "utf-8-sig")
    assert load_settings() == Settings(rounds=3, final_vote="nominate", roles=False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("minuts = 3", "there is no setting 'minuts'; the nearest is 'minutes'"),
        ('voice = "pipper"', "voice cannot be 'pipper'; the nearest is 'piper'"),
        ('language = "eng"', "the nearest is 'en'"),
        ("rounds = 0", "rounds cannot be 0; it takes a whole number from 1"),
        ("rounds = true", "rounds cannot be True"),
        ("rounds = 2\nROUNDS = 3", "rounds is set twice"),
        ("rounds = 2\nvoice = piper", "line 2"),
        ("#" * 70_000, "larger than 64 kB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(text, message):
    write(text)
    with pytest.raises(UserError, match=message):
        load_settings()
