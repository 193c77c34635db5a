import sys

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from gamemaster.devices.button import open_button
from gamemaster.errors import UserError


@pytest.fixture
def pins(monkeypatch):
    with MockFactory() as factory:
        monkeypatch.setattr(Device, "pin_factory", factory)
        yield factory


def test_it_reports_press_and_release_until_it_is_closed(pins):
    heard = []
    pin = pins.pin(17)
    with open_button(17, lambda: heard.append("down"), lambda: heard.append("up")):
        assert pin.pull == "up"
        pin.drive_low()
        assert heard == ["down"]
        pin.drive_high()
    pin.drive_low()
    assert heard == ["down", "up"]


def test_a_pin_that_does_not_exist_is_named(pins):
    with pytest.raises(UserError, match="GPIO99"), open_button(99, print, print):
        pass


def test_a_machine_without_pins_says_so(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "none-such")
    with pytest.raises(UserError, match="no GPIO pins"), open_button(17, print, print):
        pass


def test_without_gpiozero_it_gives_the_line_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiozero", None)
    with pytest.raises(UserError, match=r"\.\[button\]"), open_button(17, print, print):
        pass
