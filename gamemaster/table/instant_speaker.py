"""The speaker of `simulate`, whose speech takes no time."""

from collections.abc import Iterable

from gamemaster.dialogue.cues import Signal
from gamemaster.dialogue.state import Manner


class InstantSpeaker:
    remaining = 0.0
    mute = False

    def adopt(self, manner: Manner, foreseeable: Iterable[str]) -> None: ...
    def prepare(self, speech: str) -> None: ...
    def start(self, sound: str | Signal) -> None: ...
    def advance(self) -> None: ...
    def cut(self) -> None: ...
