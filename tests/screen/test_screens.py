import sys

import pytest
from PIL import Image

from gamemaster.app.screens import KINDS, available_screens, open_screen, parse_size
from gamemaster.devices.keyboard import Inputs
from gamemaster.errors import UserError
from gamemaster.screen.picture import draw
from tests.screen.polling import eventually
from tests.screen.scenes import CARD, COVER, ENGLISH


def show(kind, *scenes, size=None, rotate=0):
    with open_screen(kind, size, rotate, ENGLISH, Inputs(), wait=True) as screen:
        for scene in scenes:
            screen.show(scene)
        return screen


def test_each_new_picture_is_the_next_file(tmp_path):
    folder = tmp_path / "Game: One"
    show(f"PNG:{folder}", COVER, COVER, CARD, size=(240, 240))
    show(f"png:{folder}", COVER, size=(240, 240))
    files = sorted(folder.iterdir())
    assert [file.name for file in files] == ["00001.png", "00002.png", "00003.png"]
    for file, scene in zip(files, (COVER, CARD, COVER), strict=True):
        with Image.open(file) as picture:
            assert picture.tobytes() == draw(scene, (240, 240), ENGLISH).tobytes()


def test_in_play_the_last_picture_is_blank(tmp_path):
    with open_screen(f"png:{tmp_path}", None, 0, ENGLISH, Inputs()) as screen:
        screen.show(CARD)
        eventually(lambda: list(tmp_path.glob("*.png")))
    eventually((tmp_path / "00002.png").exists)
    with Image.open(tmp_path / "00002.png") as picture:
        assert picture.getbbox() is None


def test_a_terminal_that_is_a_pipe_gets_nothing(capfd):
    screen = show("terminal", CARD)
    assert (screen.shows_cards, screen.owns_terminal, screen.failed) == (False, False, False)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("oled", {}, "no screen 'oled'.*ssd1306"),
        ("", {}, "no screen"),
        ("terminal:big", {}, "no screen"),
        ("png", {}, "needs a folder"),
        (f"png:{__file__}/pictures", {}, "cannot write"),
        ("window", {"size": (10, 10)}, "128x64"),
        ("window", {"rotate": 45}, "90, 180"),
        ("ssd1306", {"size": (240, 240)}, "is 128x64"),
        ("st7789:colour=1", {}, "no option 'colour'"),
        ("st7789:dc=left", {}, "needs a number"),
    ],
)
def test_a_mistake_is_named(kind, options, cause):
    with pytest.raises(UserError, match=cause):
        show(kind, **options)


@pytest.mark.parametrize(
    ("kind", "module", "extra"),
    [
        ("window", "pygame", "window"),
        ("sh1106", "luma.oled.device", "panel"),
        ("st7789", "spidev", "panel"),
    ],
)
def test_a_missing_library_gives_the_line_to_install_it(monkeypatch, kind, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(UserError, match=rf'pip install --editable "\.\[{extra}\]"'):
        show(kind)


@pytest.mark.parametrize("text", ["320x240", " 320 X 240 ", "320×240"])
def test_a_size_is_read(text):
    assert parse_size(text) == (320, 240)


@pytest.mark.parametrize("text", ["", "big", "320", "0x0", "-320x240", "64x64", "99999x240", "1x2x3"])
def test_a_bad_size_is_refused(text):
    with pytest.raises(UserError):
        parse_size(text)


def test_every_kind_is_listed_with_its_state(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    screens = dict(available_screens())
    assert tuple(screens) == KINDS
    assert screens["png:DIR"] == "ready"
    assert "pip install" in screens["window"]
