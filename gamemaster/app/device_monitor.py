"""Telling the dialogue when a device is lost, and when it is found."""

from collections.abc import Callable, Iterator

from gamemaster.devices.sound_card import SoundCard
from gamemaster.dialogue.state import Ask, State
from gamemaster.dialogue.stimuli import Device, Found, Lost

PATIENCE_WITH_ZEROS = 20.0  # while the clock stands, they may be a noise gate in a quiet room


class DeviceMonitor:
    def __init__(self, card: SoundCard, screen_failed: Callable[[], bool]) -> None:
        self._card = card
        self._screen_failed = screen_failed
        self._lost = self._absent()  # the opening lines have told of these
        self._paused_for_zeros = False

    def changes(self, state: State) -> Iterator[Lost | Found]:
        self._card.check()
        dealing = state.prompt.ask in (Ask.SHOW, Ask.HIDE)
        lost, insistent = self._absent(), set()
        if self._screen_failed() and (dealing or Device.SCREEN in self._lost):
            lost.add(Device.SCREEN)
            if dealing:  # there is no dealing without it, however often the table resumes
                insistent.add(Device.SCREEN)
        if self._only_zeros(state):
            lost.add(Device.SIGNAL)
            if state.running and not self._paused_for_zeros:  # once: the table may choose to type
                self._paused_for_zeros = True
                insistent.add(Device.SIGNAL)
        else:
            self._paused_for_zeros = False
        was_lost, self._lost = self._lost, lost
        if Device.MICROPHONE in lost:
            was_lost.discard(Device.SIGNAL)
        yield from map(Lost, sorted(lost - was_lost | insistent))
        yield from map(Found, sorted(was_lost - lost))

    def _absent(self) -> set[Device]:
        devices = {Device.MICROPHONE: self._card.microphone, Device.LOUDSPEAKER: self._card.loudspeaker}
        return {name for name, device in devices.items() if device is None}

    def _only_zeros(self, state: State) -> bool:
        microphone = self._card.microphone
        if not microphone or not microphone.signal.dead:
            return False
        return state.running or Device.SIGNAL in self._lost or state.wait.seconds > PATIENCE_WITH_ZEROS
