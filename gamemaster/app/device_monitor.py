"""Tells the dialogue when a device is lost, and when it is found."""

from collections.abc import Callable, Iterator

from gamemaster.devices.sound_card import SoundCard
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Device, Found, Lost

IDLE_ZEROS_SECONDS = 20.0  # while the clock stands, zeros may be a noise gate in a quiet room


class DeviceMonitor:
    def __init__(
        self, card: SoundCard, screen_failed: Callable[[], bool], has_controls: bool = False
    ) -> None:
        """`has_controls`: something can answer besides the microphone and standard input."""
        self._card = card
        self._screen_failed = screen_failed
        self._has_controls = has_controls
        self._lost = self._absent()  # the opening lines have told of these
        self._paused_for_muting = False

    def changes(self, state: State, can_answer: bool = True) -> Iterator[Lost | Found]:
        dealing = state.prompt.needs_screen
        lost, repeated = self._absent(), set()
        if self._screen_failed() and (dealing or Device.SCREEN in self._lost):
            lost.add(Device.SCREEN)
            if dealing:  # there is no dealing without it, however often the table resumes
                repeated.add(Device.SCREEN)
        if self._muted(state):
            lost.add(Device.SIGNAL)
            if state.running and not self._paused_for_muting:  # once: the table may choose to type
                self._paused_for_muting = True
                repeated.add(Device.SIGNAL)
        else:
            self._paused_for_muting = False
        if not (can_answer or self._has_controls):
            lost.add(Device.WAY_TO_ANSWER)
        was_lost, self._lost = self._lost, lost
        if Device.MICROPHONE in lost:
            was_lost.discard(Device.SIGNAL)
        yield from map(Lost, sorted(lost - was_lost | repeated))
        yield from map(Found, sorted(was_lost - lost))

    def _absent(self) -> set[Device]:
        devices = {Device.MICROPHONE: self._card.microphone, Device.LOUDSPEAKER: self._card.loudspeaker}
        return {name for name, device in devices.items() if device is None}

    def _muted(self, state: State) -> bool:
        microphone = self._card.microphone
        if not microphone or not microphone.mute_detector.muted:
            return False
        return state.running or Device.SIGNAL in self._lost or state.wait.seconds > IDLE_ZEROS_SECONDS
