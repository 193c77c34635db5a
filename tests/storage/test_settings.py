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
        ("rounds = 2\nvoice = piper", 'line 2 is voice = piper ; write it as voice = "piper"'),
        ("language = “zh”", 'write it as language = "zh"'),
        ("language = zh", 'write it as language = "zh"'),
        ("roles = False", "write it as roles = false"),
        ("minutes = .5", "write it as minutes = 0.5"),
        ("rounds: 3", "write it as rounds = 3"),
        ("deck = [family, legends]", r'write it as deck = \["family", "legends"\]'),
        ("rounds = " + "9" * 5000, "far too long"),
        ("#" * 70_000, "larger than 64 kB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(text, message):
    write(text)
    with pytest.raises(UserError, match=message):
        load_settings()


@pytest.mark.parametrize(
    ("name", "code"), [("Mandarin", "zh"), ("chinese", "zh"), ("中文", "zh"), ("English", "en")]
)
def test_a_language_by_its_name(name, code):
    write(f'language = "{name}"')
    assert load_settings().language == code


def test_minutes_with_no_leading_zero():
    assert load_settings(minutes=".5").minutes == 0.5
