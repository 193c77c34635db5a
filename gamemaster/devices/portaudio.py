"""Finds and opens sound devices by name, through PortAudio."""

import atexit
import sys
import time
from collections.abc import Callable
from typing import Any, Literal

from gamemaster.errors import UserError

Direction = Literal["input", "output"]

_NOUNS = {"input": "microphone", "output": "loudspeaker"}
BLOCK_SECONDS = 0.02
STALLED_AFTER = 1.5


class NoDeviceError(UserError):
    """The device is not there, or will not open."""


def _sounddevice() -> Any:
    try:
        import sounddevice  # importing it starts PortAudio, which a game with no sound can do without
    except OSError as error:
        raise NoDeviceError("PortAudio is missing: sudo apt install libportaudio2") from error
    return sounddevice


def device_names(direction: Direction) -> list[str]:
    return [lasting_name(device["name"]) for device in _devices(direction)]


def rescan() -> None:
    """Restart PortAudio, which lists devices only when it starts. Every stream must be closed first."""
    if sounddevice := sys.modules.get("sounddevice"):
        sounddevice._terminate()
        sounddevice._initialize()


def _devices(direction: Direction) -> list[dict[str, Any]]:
    return [device for device in _sounddevice().query_devices() if device[f"max_{direction}_channels"]]


def _find(direction: Direction, name: str | None) -> dict[str, Any]:
    devices = _devices(direction)
    if name is None:
        default = _sounddevice().default.device[direction]
        found = [device for device in devices if device["index"] == default] or devices
    else:
        wanted = lasting_name(name).casefold()
        found = [device for device in devices if wanted == lasting_name(device["name"]).casefold()]
        found = found or [device for device in devices if wanted in device["name"].casefold()]
    if not found:
        called = f" called {name!r}" if name else ""
        raise NoDeviceError(f"there is no {_NOUNS[direction]}{called}; `gamemaster devices` lists them")
    return found[0]


def lasting_name(name: str) -> str:
    """A device's name without ALSA's "(hw:2,0)", which changes between boots."""
    return name.partition(" (hw:")[0].strip()


class Stream:
    """An open device. `on_block(frames)` gets frames by channels, to read or to fill."""

    def __init__(self, direction: Direction, name: str | None, on_block: Callable[[Any], None]) -> None:
        sounddevice = _sounddevice()
        device = _find(direction, name)
        self.name = lasting_name(device["name"])
        self.rate = int(device["default_samplerate"])  # USB microphones refuse any other
        self._on_block = on_block
        kind = sounddevice.InputStream if direction == "input" else sounddevice.OutputStream
        try:
            self._stream = kind(
                device=device["index"],
                samplerate=self.rate,
                channels=min(2, device[f"max_{direction}_channels"]),  # some refuse mono
                blocksize=int(self.rate * BLOCK_SECONDS),
                latency=4 * BLOCK_SECONDS,
                dtype="float32",
                callback=self._callback,
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise NoDeviceError(
                f"cannot open the {_NOUNS[direction]} {self.name!r}: {error.args[0]}"
            ) from error
        self.expect_block_within(STALLED_AFTER)

    @property
    def stalled(self) -> bool:
        """Whether its blocks have stopped, which is the only sign of a device unplugged or frozen."""
        return time.monotonic() > self._deadline

    def expect_block_within(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def close(self) -> None:
        """Close the device. This hangs for as long as the device is frozen."""
        self._stream.abort()
        self._stream.close()

    def _callback(self, samples: Any, *_: object) -> None:
        self.expect_block_within(STALLED_AFTER)
        self._on_block(samples)


def skip_exit_handler() -> None:
    """Let the process exit without shutting PortAudio down, which hangs on a frozen device."""
    if handler := getattr(sys.modules.get("sounddevice"), "_exit_handler", None):
        atexit.unregister(handler)
