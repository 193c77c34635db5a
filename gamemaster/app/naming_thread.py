"""The thread that takes voice prints, so that listening never waits for them."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from queue import SimpleQueue

from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.dialogue.listening import Heard
from gamemaster.errors import warn
from gamemaster.game.pieces import Named
from gamemaster.hearing.listener import Speech
from gamemaster.hearing.voiceprints.namer import Namer

PATIENCE = 0.5  # seconds; after that, asking who spoke is better than a longer silence
MOST_UNFINISHED = 3  # more than this, and the model is not keeping up


@dataclass
class _Waiting:
    heard: Heard
    deliver: Callable[[Heard], None]
    ready: bool  # it has its speaker, or is not going to get one
    since: float


_Job = tuple[Speech, Sequence[Named], _Waiting] | VoiceKnown | None  # None: stop


class NamingThread:
    """Delivers every `Heard` once, in order: with its speaker if that is found in time, else without."""

    def __init__(self, namer: Namer) -> None:
        self._namer = namer
        self._work: SimpleQueue[_Job] = SimpleQueue()
        self._room = threading.Semaphore(MOST_UNFINISHED)
        self._waiting: deque[_Waiting] = deque()
        self._delivering = threading.Lock()
        self._failed = False
        self._thread = threading.Thread(target=self._run, name="naming", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def add(self, speech: Speech, players: Sequence[Named], deliver: Callable[[Heard], None]) -> None:
        speech = self._namer.numbered(speech)
        taken = not self._failed and self._room.acquire(blocking=False)
        self._waiting.append(waiting := _Waiting(speech.heard, deliver, not taken, time.monotonic()))
        if taken:
            self._work.put((speech, players, waiting))
        self.deliver()

    def learn(self, cue: VoiceKnown) -> None:
        if not self._failed:
            self._work.put(cue)  # behind its utterance, however late that print is

    def deliver(self) -> None:
        """Pass on what is ready or overdue. It has to be called often, since the model may hang."""
        with self._delivering:
            while self._waiting:
                first = self._waiting[0]
                waited = time.monotonic() - first.since
                if not first.ready and waited < PATIENCE:
                    return
                first.deliver(replace(first.heard, ago=first.heard.ago + waited))
                self._waiting.popleft()

    def close(self) -> None:
        self._work.put(None)
        self._thread.join(PATIENCE)

    def _run(self) -> None:
        try:
            while self._do(self._work.get()):
                self.deliver()
        except Exception as error:  # noqa: BLE001  (the game can do without voices)
            self._failed = True
            warn(f"telling voices apart failed with {type(error).__name__}, so the game will ask who spoke")

    def _do(self, work: _Job) -> bool:
        if isinstance(work, VoiceKnown):
            self._namer.learn(work)
        elif work:
            speech, players, waiting = work
            try:
                waiting.heard = self._namer.name(speech, players)
            finally:
                waiting.ready = True
                self._room.release()
        return work is not None
