"""The game's echo canceller, and those that it was chosen over."""

from collections.abc import Callable
from importlib import import_module

from gamemaster.hearing.echo import Cancel
from gamemaster.hearing.speex import Canceller
from gamemaster.sound import HEARING_RATE


def _webrtc() -> Cancel:
    canceller = import_module("pywebrtc_audio").EchoCanceller(HEARING_RATE)
    return lambda microphone, played: (left := canceller.process(microphone, played), left)


CANCELLERS: dict[str, Callable[[], Cancel | None]] = {
    "ours": lambda: None,
    "speex": lambda: Canceller().cancel,  # without the aligner
    "webrtc": _webrtc,
}
