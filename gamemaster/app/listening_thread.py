"""The thread that decodes: from the microphone, through the listener, to the table's inbox."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from gamemaster.app.naming_thread import NamingThread
from gamemaster.devices.microphone import Microphone
from gamemaster.devices.sound_card import SoundCard
from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.dialogue.listening import Heard, Intent, Listening
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.sound import Samples

POLL_SECONDS = 0.1
BEHIND_SECONDS = 0.3


@dataclass(frozen=True)
class Said:
    heard: Heard
    prompt_number: int


class ListeningThread:
    def __init__(
        self,
        listener: Listener,
        card: SoundCard,
        post: Callable[[Said | Exception], None],
        namer: Namer | None = None,
    ) -> None:
        self._naming = NamingThread(namer) if namer else None
        self._listener = listener
        self._card = card
        self._post = post
        self._wanted: tuple[Listening, int] | None = None
        self._current: tuple[Listening, int] | None = None
        self._talking = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listening", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join(3 * POLL_SECONDS)
        if self._naming:
            self._naming.close()

    @property
    def talking(self) -> bool:
        """Audio that is still to be decoded may hold speech too."""
        microphone = self._card.microphone
        undecided = self._talking or bool(self._naming and self._naming.busy)
        return microphone is not None and (undecided or microphone.backlog > BEHIND_SECONDS)

    def listen_for(self, listening: Listening, prompt_number: int) -> None:
        self._wanted = (listening, prompt_number)

    def learn(self, cue: VoiceKnown) -> None:
        if self._naming:
            self._naming.learn(cue)

    def _run(self) -> None:
        try:
            while not self._closing.is_set():
                microphone, wanted = self._card.microphone, self._wanted
                if microphone and wanted:
                    self._decode(microphone, *wanted)
                else:
                    self._current = None
                    self._closing.wait(POLL_SECONDS)
                if self._naming:
                    self._naming.deliver()
        except Exception as error:  # noqa: BLE001  (the table raises it: a deaf game must not look well)
            self._post(error)

    def _decode(self, microphone: Microphone, listening: Listening, prompt_number: int) -> None:
        if (listening, prompt_number) != self._current or microphone.overflowed:
            # What is waiting has a hole in it, or was said to another prompt, unless it follows a call.
            if microphone.overflowed or not listening.called:
                self._played(microphone.drop_backlog(), microphone)  # to keep the echo in step
            self._listener.listen_for(listening)
            self._current = (listening, prompt_number)
        block = microphone.read(POLL_SECONDS)
        if block is None or not len(block):
            return
        self._listener.behind = microphone.backlog
        for speech in self._listener.hear(block, *self._played(len(block), microphone)):
            heard = replace(speech.heard, ago=speech.heard.ago + microphone.backlog)
            deliver = partial(self._deliver, prompt_number)
            if self._naming:
                self._naming.add(replace(speech, heard=heard), listening.players, deliver)
            else:
                deliver(heard)
        self._talking = self._listener.talking

    def _deliver(self, prompt_number: int, heard: Heard) -> None:
        if heard.by or heard.intent is not Intent.CHATTER:
            self._post(Said(heard, prompt_number))

    def _played(self, count: int, microphone: Microphone) -> tuple[Samples | None, str]:
        loudspeaker = self._card.loudspeaker
        return loudspeaker.played(count, microphone.backlog) if loudspeaker else (None, "")
