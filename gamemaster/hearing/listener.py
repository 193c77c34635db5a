"""Audio in, intents out."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from gamemaster.dialogue.listening import Heard, Listening
from gamemaster.hearing.attention import Attention
from gamemaster.hearing.echo import OwnVoice
from gamemaster.hearing.gate import TICK, TICK_SAMPLES, Gate
from gamemaster.hearing.grammar import grammar
from gamemaster.hearing.recogniser import Decoder, Recogniser
from gamemaster.hearing.recording import Recorder
from gamemaster.hearing.vocabulary import hearable
from gamemaster.languages import Language
from gamemaster.sound import Samples
from gamemaster.understanding.phrasebook import Phrasebook

_PROMPTS_KEPT_READY = 8


class Listener:
    """It takes blocks of any length, and keeps time by counting samples."""

    def __init__(self, recogniser: Recogniser, language: Language, recorder: Recorder | None = None) -> None:
        self._recogniser = recogniser
        self._language = language
        self._recorder = recorder
        self._prepared = lru_cache(maxsize=_PROMPTS_KEPT_READY)(self._prepare)
        self._gate = Gate()
        self._own_voice = OwnVoice()
        self._attention: Attention | None = None
        self._unread = np.zeros((2, 0), np.float32)
        self._now = 0.0

    def listen_for(self, listening: Listening) -> None:
        """Whatever was being said to the last prompt is dropped."""
        if self._attention:
            self._attention.leave()
        self._attention = Attention(*self._prepared(listening), self._gate, self._own_voice)
        if self._recorder:
            self._recorder.begin(listening)

    @property
    def talking(self) -> bool:
        """Someone is in mid-speech, or what they said is not yet decided."""
        return self._attention is not None and self._attention.talking

    def feed(self, microphone: Samples, played: Samples | None = None, saying: str = "") -> list[Heard]:
        """`played` is what the loudspeaker gave out meanwhile, and `saying` is its text."""
        block = np.stack([microphone, np.zeros_like(microphone) if played is None else played])
        self._unread = np.concatenate([self._unread, block], axis=1, dtype=np.float32)
        heard = []
        while self._unread.shape[1] >= TICK_SAMPLES:
            (tick, echo), self._unread = self._unread[:, :TICK_SAMPLES], self._unread[:, TICK_SAMPLES:]
            if played is not None:
                tick = self._own_voice.cancel(tick, echo, saying, self._now)
            if found := self._hear(tick):
                heard.append(replace(found, ago=found.ago + self._unread.shape[1] / TICK_SAMPLES * TICK))
        return heard

    def _hear(self, tick: Samples) -> Heard | None:
        self._gate.follow(tick)
        self._now += TICK
        belief = self._attention.hear(tick, self._now) if self._attention else None
        heard = Heard(belief.intent, belief.value, self._now - belief.words[0].start) if belief else None
        if self._recorder:
            self._recorder.keep(tick, heard)
        return heard

    def _prepare(self, listening: Listening) -> tuple[Phrasebook, Decoder]:
        players, choices = (
            tuple(hearable(thing, self._recogniser, self._language) for thing in things)
            for things in (listening.players, listening.choices)
        )
        book = Phrasebook(replace(listening, players=players, choices=choices), self._language)
        return book, self._recogniser.decoder(grammar(book, self._recogniser))
