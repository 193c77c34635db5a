"""Keeps the microphone and the loudspeaker open, and reopens them by name when they go away."""

import threading
from collections.abc import Callable
from itertools import count
from typing import Generic, Self, TypeVar

from gamemaster.devices import portaudio
from gamemaster.devices.loudspeaker import Loudspeaker
from gamemaster.devices.microphone import Microphone

RETRY_SECONDS = 0.5
TRIES_PER_RESCAN = 6
OPENING_SECONDS = 10.0
CLOSING_SECONDS = 0.7

Device = TypeVar("Device", Microphone, Loudspeaker)


class _Slot(Generic[Device]):
    """One device, or the reason why it did not open."""

    def __init__(self, kind: Callable[[str | None], Device], name: str | None) -> None:
        self._open: Callable[[], Device] = lambda: kind(name)
        self.device: Device | None = None
        self.complaint = ""

    @property
    def working(self) -> Device | None:
        return device if (device := self.device) and not device.stream.stalled else None

    def open(self) -> None:
        try:
            self.device, self.complaint = self._open(), ""
        except portaudio.NoDeviceError as error:
            self.device, self.complaint = None, str(error)

    def close(self) -> None:
        device, self.device = self.device, None
        if device:
            device.stream.close()


class SoundCard:
    """Both devices. Only the card's own thread opens and closes them, since either can hang."""

    def __init__(self, microphone_name: str | None, loudspeaker_name: str | None) -> None:
        self._input, self._output = _Slot(Microphone, microphone_name), _Slot(Loudspeaker, loudspeaker_name)
        self._slots = (self._output, self._input)  # the loudspeaker first, to say that the other is back
        self.in_use = False  # set by the caller while someone speaks, to put off a rescan
        self._tried, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="sound card", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._tried.wait(OPENING_SECONDS)
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join(CLOSING_SECONDS)
        if self._thread.is_alive():
            portaudio.leave_running_at_exit()

    @property
    def microphone(self) -> Microphone | None:
        return self._input.working

    @property
    def loudspeaker(self) -> Loudspeaker | None:
        return self._output.working

    @property
    def complaints(self) -> list[str]:
        return list(dict.fromkeys(slot.complaint for slot in self._slots if slot.complaint))

    def _run(self) -> None:
        for attempt in count(1):
            missing = [slot for slot in self._slots if not slot.working]
            for slot in missing:
                slot.close()
            if missing and attempt % TRIES_PER_RESCAN == 0 and not self.in_use:
                self._rescan()
                missing = list(self._slots)
            for slot in missing:
                slot.open()
            self._tried.set()
            if self._closing.wait(RETRY_SECONDS):
                break
        for slot in self._slots:
            slot.close()

    def _rescan(self) -> None:
        """List the devices afresh. One that works has to close meanwhile, and does not count as lost."""
        for stream in [slot.device.stream for slot in self._slots if slot.device]:
            stream.close()
            stream.expect_block_within(OPENING_SECONDS)
        portaudio.rescan()
