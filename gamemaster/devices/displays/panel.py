"""Small OLED and LCD panels on the Pi's I2C or SPI bus, through luma."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from PIL import Image

from gamemaster.devices.displays.painter import HUNG_AFTER
from gamemaster.devices.extras import how_to_install, require
from gamemaster.errors import UserError

_BLOCK = 4096  # the most bytes that Linux takes in one SPI write
_OLED_NO_OPERATION = 0xE3


@dataclass(frozen=True)
class Chip:
    colour: bool
    sizes: tuple[tuple[int, int], ...]  # the usual one first


CHIPS = {
    "ssd1306": Chip(colour=False, sizes=((128, 64),)),
    "sh1106": Chip(colour=False, sizes=((128, 64), (128, 128))),
    "st7789": Chip(colour=True, sizes=((240, 240), (320, 240))),
    "ili9341": Chip(colour=True, sizes=((320, 240), (240, 240), (320, 180))),
}


@dataclass(frozen=True)
class Wiring:
    """How a panel is connected. Pins have their BCM numbers."""

    spi: bool
    address: int = 0x3C
    cs: int = 0
    dc: int = 24
    reset: int = 25
    mode: int = 0
    backlight: int | None = None  # luma would take GPIO18, which sound HATs need

    @classmethod
    def parse(cls, chip: str, options: str) -> "Wiring":
        """Read options such as `spi,dc=25,reset=27`."""
        given = [option.strip().lower() for option in options.split(",") if option.strip()]
        names = [field.name for field in fields(cls) if field.name != "spi"]
        numbers = {}
        for name, _, number in (option.partition("=") for option in given if option != "spi"):
            if name not in names:
                raise UserError(f"{chip} has no option {name!r}: choose from spi, {', '.join(names)}")
            try:
                numbers[name] = int(number, 0)
            except ValueError:
                raise UserError(f"{chip}'s option {name} needs a number, as in {name}=1") from None
        return cls(CHIPS[chip].colour or "spi" in given, **numbers)

    @property
    def bus_file(self) -> Path:
        return Path(f"/dev/spidev0.{self.cs}" if self.spi else "/dev/i2c-1")

    @property
    def how_to_enable(self) -> str:
        return f"turn the bus on with sudo raspi-config nonint do_{'spi' if self.spi else 'i2c'} 0"


class Panel:
    def __init__(self, chip: str, size: tuple[int, int], wiring: Wiring) -> None:
        self.size = size
        driver = luma_driver(chip)
        try:
            self._bus = _Bus(_open_bus(wiring, fast=CHIPS[chip].colour))
        except UserError:
            raise
        except ImportError as error:
            raise UserError(f"{error.name} is not installed: {how_to_install('panel')}") from None
        except Exception as error:  # noqa: BLE001 - luma and each GPIO library have errors of their own
            raise UserError(f"cannot open {wiring.bus_file} ({error}): {wiring.how_to_enable}") from None
        try:
            self._driver = self._start(driver, wiring)
            self._light = getattr(self._driver, "backlight", _no_backlight)
        except Exception as error:  # noqa: BLE001
            self._bus.cleanup()
            raise UserError(f"the {chip} panel does not answer ({error}): check its wiring") from None

    def send(self, frame: Image.Image) -> None:
        self._bus.begin()
        self._driver.display(frame)

    def handle_events(self) -> None:
        pass

    def close(self) -> None:
        self._bus.begin()
        try:
            self._driver.hide()  # one byte, so the panel is dark at once
            self._light(False)
            self._driver.clear()
        finally:
            self._bus.cleanup()

    def _start(self, driver: type, wiring: Wiring) -> Any:
        if not wiring.spi:
            # luma keeps every driver until exit, so none is made for a panel that is not there.
            self._bus.command(_OLED_NO_OPERATION)
        light = {"backlight": _no_backlight} if wiring.backlight is None else {"gpio_LIGHT": wiring.backlight}
        # luma also calls `cleanup` at exit, where a hung bus would keep the process alive.
        without_cleanup = type(driver.__name__, (driver,), {"cleanup": lambda _self: None})
        return without_cleanup(self._bus, width=self.size[0], height=self.size[1], **light)


class _Bus:
    """An I2C or SPI bus that gives up on a stalled picture, which would be stale when it arrived."""

    def __init__(self, serial: Any) -> None:
        self._serial = serial
        self.cleanup = serial.cleanup
        self.begin()

    def begin(self) -> None:
        self._deadline = time.monotonic() + HUNG_AFTER

    def command(self, *codes: int) -> None:
        self._check()
        self._serial.command(*codes)

    def data(self, data: Sequence[int]) -> None:
        for start in range(0, len(data), _BLOCK):
            self._check()
            self._serial.data(data[start : start + _BLOCK])

    def _check(self) -> None:
        if time.monotonic() > self._deadline:
            raise TimeoutError("the bus stalled")


def luma_driver(chip: str) -> type:
    module = "luma.lcd.device" if CHIPS[chip].colour else "luma.oled.device"
    driver: type = getattr(require(module, extra="panel"), chip)
    return driver


def _no_backlight(_on: bool) -> None:
    pass


def _open_bus(wiring: Wiring, *, fast: bool) -> Any:
    serial = require("luma.core.interface.serial", extra="panel")
    if not wiring.spi:
        return serial.i2c(port=1, address=wiring.address)
    # luma calls `writebytes`, which holds up every other thread while it sends. `writebytes2` does not.
    plain = require("spidev", extra="panel").SpiDev
    unlocked = type("SpiDev", (plain,), {"writebytes": plain.writebytes2})
    return serial.spi(
        spi=unlocked(),
        device=wiring.cs,
        bus_speed_hz=32_000_000 if fast else 8_000_000,
        gpio_DC=wiring.dc,
        gpio_RST=wiring.reset,
        spi_mode=wiring.mode,
        reset_hold_time=0.01,
        reset_release_time=0.12,  # the LCD chips ignore commands for this long after a reset
    )
