"""python -m scripts.hearing_benchmark.slowed FACTOR COMMAND...: gamemaster, with slower hearing.

After each step, its thread sleeps in proportion to the CPU that it has used. The game's other threads keep
their speed. Audio that is lost is reported on standard error.
"""

import sys
import threading
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from gamemaster.cli.main import main
from gamemaster.devices.microphone import Microphone
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.opinions import Opinions
from gamemaster.hearing.spotter import Spotter
from gamemaster.hearing.vosk_recogniser import VoskDecoder

AUDIO_LOST = "audio was lost"

_STEPS = {
    Listener: ("hear", "listen_for"),
    Opinions: ("by_templates", "by_meaning"),
    Spotter: ("log_odds",),
    VoskDecoder: ("__init__", "feed", "finish"),
}
_paid = threading.local()


def _slowed(step: Callable[..., Any], factor: float) -> Callable[..., Any]:
    @wraps(step)
    def slow(*arguments: object) -> Any:
        result = step(*arguments)
        time.sleep((factor - 1) * (time.thread_time() - getattr(_paid, "until", 0.0)))
        _paid.until = time.thread_time()
        return result

    return slow


def _reporting_loss(drop_backlog: Callable[[Microphone], int]) -> Callable[[Microphone], int]:
    def drop(microphone: Microphone) -> int:
        if microphone.overflowed:
            print(AUDIO_LOST, file=sys.stderr, flush=True)
        return drop_backlog(microphone)

    return drop


if __name__ == "__main__":
    for owner, names in _STEPS.items():
        for name in names:
            setattr(owner, name, _slowed(getattr(owner, name), float(sys.argv[1])))
    Microphone.drop_backlog = _reporting_loss(Microphone.drop_backlog)
    sys.exit(main(sys.argv[2:]))
