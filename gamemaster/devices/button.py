"""A push button between a GPIO pin and ground."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gamemaster.devices.extras import how_to_install, require
from gamemaster.errors import UserError

_BOUNCE = 0.03  # seconds


@contextmanager
def open_button(pin: int, pressed: Callable[[], None], released: Callable[[], None]) -> Iterator[None]:
    """Watch the button on a pin, given by its BCM number. The callbacks come on gpiozero's thread."""
    gpiozero = require("gpiozero", extra="button")
    try:
        with warnings.catch_warnings(action="ignore"):  # one for each GPIO library that it tries
            button = gpiozero.Button(pin, bounce_time=_BOUNCE)
    except gpiozero.BadPinFactory:
        raise UserError(f"no GPIO pins were found: on a Raspberry Pi, {how_to_install('button')}") from None
    except Exception as error:  # noqa: BLE001 - each GPIO library has errors of its own
        raise UserError(f"cannot use GPIO{pin} for the button: {error}") from None
    with button:
        # gpiozero inspects a callback, and passes the button to any that can take an argument.
        button.when_pressed = lambda: pressed()
        button.when_released = lambda: released()
        yield
