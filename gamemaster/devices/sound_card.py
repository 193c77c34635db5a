"""The microphone and the loudspeaker, watched, and found again by name when they go away."""

import threading
from collections import deque
from contextlib import suppress
from itertools import count
from typing import Self

from gamemaster.devices import portaudio
from gamemaster.devices.loudspeaker import Loudspeaker
from gamemaster.devices.microphone import Microphone
from gamemaster.devices.portaudio import NoDeviceError, Stream

RETRY_SECONDS = 0.5
TRIES_PER_RESCAN = 6
CLOSING_SECONDS = 0.7


class SoundCard:
    """Opening and closing can hang, so after the start they happen on a thread of their own."""

    def __init__(self, microphone_name: str | None, loudspeaker_name: str | None) -> None:
        self._microphone_name, self._loudspeaker_name = microphone_name, loudspeaker_name
        self.microphone: Microphone | None = None
        self.loudspeaker: Loudspeaker | None = None
        self.in_use = False  # someone is speaking, so a rescan has to wait
        self._rescanning = False
        self._dead: deque[Stream] = deque()
        self._closing = threading.Event()
        self._mender = threading.Thread(target=self._mend, name="sound card", daemon=True)
        self.complaints = self._open_missing()

    def __enter__(self) -> Self:
        self._mender.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._mender.join(CLOSING_SECONDS)
        if self._mender.is_alive():
            portaudio.abandon()

    def check(self) -> None:
        """Give up on a device whose blocks have stopped."""
        if self._rescanning:
            return
        if (microphone := self.microphone) and microphone.stream.stalled:
            self._dead.append(microphone.stream)
            self.microphone = None
        if (loudspeaker := self.loudspeaker) and loudspeaker.stream.stalled:
            self._dead.append(loudspeaker.stream)
            self.loudspeaker = None

    def _mend(self) -> None:
        for attempt in count(1):
            if self._closing.wait(RETRY_SECONDS):
                break
            self._close_dead()
            if not (self.microphone and self.loudspeaker):
                if attempt % TRIES_PER_RESCAN == 0 and not self.in_use:
                    self._rescan()
                self._open_missing()
        self._dead.extend(device.stream for device in (self.microphone, self.loudspeaker) if device)
        self._close_dead()

    def _rescan(self) -> None:
        """The device that still works has to close for a moment, and is not reported missing for that."""
        microphone, loudspeaker = self.microphone, self.loudspeaker
        self._rescanning = True
        self._dead.extend(device.stream for device in (microphone, loudspeaker) if device)
        self._close_dead()
        with suppress(NoDeviceError):
            portaudio.rescan()
            if loudspeaker:
                self.loudspeaker = Loudspeaker(self._loudspeaker_name)
            if microphone:
                self.microphone = Microphone(self._microphone_name)
        self._rescanning = False

    def _open_missing(self) -> list[str]:
        complaints = []
        try:  # first, so that it can say that the microphone is back
            if not self.loudspeaker:
                self.loudspeaker = Loudspeaker(self._loudspeaker_name)
        except NoDeviceError as error:
            complaints.append(str(error))
        try:
            if not self.microphone:
                self.microphone = Microphone(self._microphone_name)
        except NoDeviceError as error:
            complaints.append(str(error))
        return list(dict.fromkeys(complaints))

    def _close_dead(self) -> None:
        while self._dead:
            self._dead.popleft().close()
