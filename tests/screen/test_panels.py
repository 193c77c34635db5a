import subprocess
import sys

import pytest
from PIL import Image

from gamemaster.app.screens import open_screen
from gamemaster.devices.displays import painter, panel
from gamemaster.devices.keyboard import Inputs
from gamemaster.errors import UserError
from gamemaster.screen.picture import draw
from tests.screen.buses import Wires
from tests.screen.polling import eventually
from tests.screen.scenes import CARD, COVER, ENGLISH

pytestmark = pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")  # luma's own

TURNED = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}


@pytest.fixture
def wires(monkeypatch):
    wires = Wires()
    wires.connect(monkeypatch)
    yield wires
    wires.moving.set()


def opened(kind, rotate=0):
    return open_screen(kind, None, rotate, ENGLISH, Inputs(), wait=True)


@pytest.mark.parametrize("rotate", [0, 90])
@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("ssd1306", (128, 64)),
        ("SH1106", (128, 64)),
        ("sh1106:spi", (128, 64)),
        ("st7789", (240, 240)),
        ("ili9341", (320, 240)),
    ],
)
def test_the_picture_reaches_the_chip_and_is_wiped_at_the_end(wires, kind, size, rotate):
    colour = size != (128, 64)

    def on_the_glass():
        return wires.lcd_picture(size) if colour else wires.oled_picture()

    with opened(kind, rotate) as screen:
        for scene in (COVER, CARD):
            screen.show(scene)
            expected = draw(scene, size[::-1] if rotate else size, ENGLISH, colour)
            assert (
                on_the_glass().tobytes()
                == (expected.transpose(TURNED[rotate]) if rotate else expected).tobytes()
            )
    assert on_the_glass().getbbox() is None


def test_only_the_pins_that_are_named_are_driven_and_the_backlight_ends_off(wires):
    with opened("st7789"):
        assert set(wires.pins) == {24, 25}  # not luma's GPIO18
    with opened("st7789:reset=27,backlight=13"):
        assert wires.pins[27] == wires.pins[13] == 1
    assert wires.pins[13] == 0


def test_a_panel_that_is_plugged_in_again_shows_the_latest_scene(wires):
    with opened("ssd1306") as screen:
        wires.unplugged = True
        screen.show(CARD)
        assert screen.failed
        screen.show(COVER)
        wires.writes.clear()
        wires.unplugged = False
        eventually(lambda: not screen.failed)
        pictures = [data for is_data, data in wires.writes if is_data]
        assert [any(data) for data in pictures] == [False, True]
        assert wires.oled_picture().tobytes() == draw(COVER, (128, 64), ENGLISH, colour=False).tobytes()


def test_a_card_that_stalled_on_the_bus_is_not_finished_later(wires, monkeypatch):
    with open_screen("ssd1306", None, 0, ENGLISH, Inputs()) as screen:
        for module in (painter, panel):
            monkeypatch.setattr(module, "HUNG_AFTER", 0.3)
        wires.writes.clear()
        wires.moving.clear()
        screen.show(CARD)
        wires.stalled.wait()
        stalled_at = panel.time.monotonic()
        screen.show(COVER)
        eventually(lambda: screen.failed and panel.time.monotonic() > stalled_at + 0.3)
        wires.moving.set()
        eventually(lambda: any(any(data) for is_data, data in wires.writes if is_data))
        assert wires.oled_picture().tobytes() == draw(COVER, (128, 64), ENGLISH, colour=False).tobytes()
        assert sum(any(data) for is_data, data in wires.writes if is_data) == 1


def test_a_hung_panel_does_not_keep_the_process_alive(pytestconfig):
    program = """
import pytest
from gamemaster.app.screens import open_screen
from gamemaster.devices.keyboard import Inputs
from tests.screen.buses import Wires
from tests.screen.scenes import CARD, ENGLISH
wires = Wires()
wires.connect(pytest.MonkeyPatch())
with open_screen("ssd1306", None, 0, ENGLISH, Inputs()) as screen:
    wires.moving.clear()
    screen.show(CARD)
    wires.stalled.wait()
"""
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=pytestconfig.rootpath, stdin=subprocess.PIPE
    ) as process:  # its standard input stays open, too
        try:
            assert process.wait(timeout=30) == 0
        finally:
            process.kill()


def test_a_panel_that_is_not_there_is_named(wires):
    wires.unplugged = True
    with (
        pytest.raises(UserError, match=r"ssd1306 panel does not answer.*0x3D"),
        opened("ssd1306:address=0x3d"),
    ):
        pass


def test_a_bus_that_is_off_says_how_to_turn_it_on(monkeypatch):
    def absent(port):
        raise FileNotFoundError(2, "No such file or directory", f"/dev/i2c-{port}")

    monkeypatch.setattr("smbus2.SMBus", absent)
    with pytest.raises(UserError, match="do_i2c"), opened("sh1106"):
        pass
