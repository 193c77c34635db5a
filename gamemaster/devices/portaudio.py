"""Finds and opens sound devices by name, through PortAudio."""

import atexit
import ctypes
import importlib.util
import os
import platform
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, ClassVar, Literal

from gamemaster.errors import UserError

Direction = Literal["input", "output"]

BLOCK_SECONDS = 0.02
STALLED_AFTER = 1.5
OTHER_PROGRAMS = "another program, such as PipeWire or the gamemaster service"

_NOUNS = {"input": "microphone", "output": "loudspeaker"}
_USUAL_RATES = (48_000, 44_100, 16_000, 32_000, 24_000, 22_050, 96_000, 8_000)
_WRONG_FORMAT = (-9997, -9998)  # paInvalidSampleRate, paInvalidChannelCount
_BUSY = -9985  # paDeviceUnavailable


class NoDeviceError(UserError):
    """The device is not there, or will not open."""


class Stream:
    """An open device. `on_block(frames)` gets frames by channels, to read or to fill."""

    _left_open: ClassVar[list["Stream"]] = []  # kept alive, since PortAudio may yet call them

    def __init__(self, direction: Direction, name: str | None, on_block: Callable[[Any], None]) -> None:
        sounddevice, device = _started(), _find(direction, name)
        self.name = lasting_name(device["name"])
        self._on_block = on_block
        for self.rate, channels in _formats(direction, device):
            try:
                self._start(direction, device["index"], channels)
                return
            except sounddevice.PortAudioError as error:
                reason, code, *_ = error.args
            if code not in _WRONG_FORMAT:
                break
        reason = f"it may be in use by {OTHER_PROGRAMS}" if code == _BUSY else reason
        raise NoDeviceError(f"cannot open the {_NOUNS[direction]} {self.name!r}: {reason}")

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

    def close_unless_stalled(self) -> None:
        """Finish with the device, in a program that is about to end and must not hang."""
        if self.stalled:
            self._left_open.append(self)
            leave_running_at_exit()
        else:
            self.close()

    def _start(self, direction: Direction, index: int, channels: int) -> None:
        sounddevice = _started()
        kind = sounddevice.InputStream if direction == "input" else sounddevice.OutputStream
        self._stream = kind(
            device=index,
            samplerate=self.rate,
            channels=channels,
            blocksize=int(self.rate * BLOCK_SECONDS),
            latency=4 * BLOCK_SECONDS,
            dtype="float32",
            callback=self._callback,
        )
        try:
            self._stream.start()
        except sounddevice.PortAudioError:
            self._stream.close()  # or the next try would find the device busy
            raise
        self.expect_block_within(STALLED_AFTER)

    def _callback(self, samples: Any, *_: object) -> None:
        self.expect_block_within(STALLED_AFTER)
        self._on_block(samples)


def device_names(direction: Direction) -> list[str]:
    return [lasting_name(device["name"]) for device in _devices(direction)]


def lasting_name(name: str) -> str:
    """A device's name without ALSA's "(hw:2,0)", which changes between boots."""
    return name.partition(" (hw:")[0].strip()


def rescan() -> None:
    """Restart PortAudio, which lists devices only when it starts. Every stream must be closed first."""
    if sounddevice := _import_sounddevice():
        with suppress(sounddevice.PortAudioError):  # the next use of a device reports it
            if sounddevice._initialized:
                sounddevice._terminate()
            sounddevice._initialize()


def leave_running_at_exit() -> None:
    """Let the process exit without shutting PortAudio down, which hangs on a frozen device."""
    sounddevice = sys.modules.get("sounddevice")
    if sounddevice and hasattr(sounddevice, "_exit_handler"):
        atexit.unregister(sounddevice._exit_handler)
        ctypes.CDLL(sounddevice._libname)  # never released: cffi would unload the code under its threads


def _devices(direction: Direction) -> list[dict[str, Any]]:
    return [device for device in _started().query_devices() if device[f"max_{direction}_channels"]]


def _find(direction: Direction, name: str | None) -> dict[str, Any]:
    devices = _devices(direction)
    if name is None:
        default = _started().default.device[direction]
        found = [device for device in devices if device["index"] == default] or devices
    else:
        wanted = lasting_name(name).casefold()
        found = [device for device in devices if wanted == lasting_name(device["name"]).casefold()]
        found = found or [device for device in devices if wanted in device["name"].casefold()]
    if not found:  # PortAudio leaves a busy device out of its list
        called = f" called {name!r}" if name else ""
        raise NoDeviceError(
            f"there is no {_NOUNS[direction]}{called}, or it is in use by {OTHER_PROGRAMS}; "
            "`gamemaster devices` lists those that are free"
        )
    return found[0]


def _formats(direction: Direction, device: dict[str, Any]) -> list[tuple[int, int]]:
    """The rates and channel counts to try. PortAudio's one default rate may suit only the other direction."""
    most = device[f"max_{direction}_channels"]
    rates = dict.fromkeys((int(device["default_samplerate"]), *_USUAL_RATES))
    return list(product(rates, dict.fromkeys((min(2, most), 1))))


def _started() -> Any:
    """The sounddevice module, with PortAudio running."""
    if not (sounddevice := _import_sounddevice()):
        raise NoDeviceError("PortAudio is missing: sudo apt install libportaudio2")
    if not sounddevice._initialized:
        raise NoDeviceError(
            "the sound system does not start: is its server running? "
            "Try systemctl --user restart pipewire-pulse (or pulseaudio)"
        )
    return sounddevice


@cache
def _import_sounddevice() -> Any:
    """The module, or None without PortAudio. It is kept even if its last statement cannot start PortAudio."""
    _silence_c_libraries()
    spec = importlib.util.find_spec("sounddevice")
    assert spec
    assert spec.loader
    sounddevice = sys.modules["sounddevice"] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(sounddevice)
    except OSError:
        return None
    except sounddevice.PortAudioError:
        pass  # `rescan` tries again
    return sounddevice


def _silence_c_libraries() -> None:
    """Point C's `stderr` at nothing: PortAudio and ALSA print each failure there, from any thread.

    Python writes to descriptor 2 itself, so its own messages still appear. PYTHONDEVMODE=1 keeps C's too.
    """
    if platform.libc_ver()[0] == "glibc" and not sys.flags.dev_mode:  # glibc lets `stderr` be assigned
        libc = ctypes.CDLL(None)
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(os.fsencode(os.devnull), b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere
