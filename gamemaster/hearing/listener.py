"""Audio in, intents out."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.hearing.echo import OwnVoice
from gamemaster.hearing.gate import TICK_SAMPLES
from gamemaster.hearing.grammar import grammar
from gamemaster.hearing.phrasebook import Phrasebook
from gamemaster.hearing.recogniser import Decoder, Recogniser, Word
from gamemaster.hearing.recording import Recorder
from gamemaster.hearing.stretches import Stretch, Stretches
from gamemaster.hearing.verdict import Verdict, weigh
from gamemaster.hearing.vocabulary import hearable
from gamemaster.languages import Language
from gamemaster.sound import Samples

L = dict(context=0.8, hold=0.36, hold_accuse=0.48)


class Listener:
    def __init__(self, recogniser: Recogniser, language: Language, recorder: Recorder | None = None) -> None:
        self._recogniser = recogniser
        self._language = language
        self._recorder = recorder
        self._prepared = lru_cache(maxsize=8)(self._prepare)
        self._own_voice = OwnVoice()
        self._stretches = Stretches()
        self._unread = np.zeros((2, 0), np.float32)
        self._book: Phrasebook | None = None
        self._before: tuple[Word, ...] = ()
        self._held: Verdict | None = None
        self._due = 0.0

    def listen_for(self, listening: Listening) -> None:
        self._book, decoder = self._prepared(listening)
        self._stretches.restart(decoder)
        self._before, self._held = (), None
        if self._recorder:
            self._recorder.begin(listening)

    @property
    def talking(self) -> bool:
        return self._held is not None or 0 < self._stretches.under_way < 1 or bool(self._stretches.so_far())

    def feed(self, microphone: Samples, played: Samples | None = None, saying: str = "") -> list[Heard]:
        block = np.stack([microphone, np.zeros_like(microphone) if played is None else played])
        self._unread = np.concatenate([self._unread, block], axis=1, dtype=np.float32)
        verdicts = []
        while self._unread.shape[1] >= TICK_SAMPLES:
            (tick, echo), self._unread = self._unread[:, :TICK_SAMPLES], self._unread[:, TICK_SAMPLES:]
            if played is not None:
                tick = self._own_voice.cancel(tick, echo, saying, self._stretches.now)
            verdict = self._tick(tick)
            verdicts += [verdict] if verdict else []
            if self._recorder:
                self._recorder.keep(tick, [Heard(verdict.intent, verdict.value)] if verdict else [])
        return [Heard(v.intent, v.value, self._stretches.now - v.start) for v in verdicts]

    def _tick(self, tick: Samples) -> Verdict | None:
        now = self._stretches.now
        stretch = self._stretches.hear(tick, self._own_voice.audible(now))
        if stretch:
            self._judge(stretch)
        now = self._stretches.now
        if self._held and now >= self._due and (not self._stretches.under_way or now > self._due + 1.2):
            verdict, self._held, self._before = self._held, None, ()
            return verdict
        return None

    def _judge(self, stretch: Stretch) -> None:
        assert self._book
        if not stretch.guesses:
            return
        words = stretch.guesses[0].words
        if self._before and stretch.start - self._before[-1].end > L["context"]:
            self._before = ()
        verdict = weigh(stretch.guesses, self._before, self._book)
        talk = self._book.listening.expect is Expect.TALK
        if verdict and not self._own_voice.said(verdict):
            self._held = verdict
            bare = verdict.intent is Intent.ACCUSE and verdict.value is None
            self._due = stretch.end + (L["hold_accuse"] if bare else 0 if talk else L["hold"])
        self._before = (*self._before, *words)[-12:]

    def _prepare(self, listening: Listening) -> tuple[Phrasebook, Decoder]:
        players, choices = (
            tuple(hearable(thing, self._recogniser, self._language) for thing in things)
            for things in (listening.players, listening.choices)
        )
        book = Phrasebook(replace(listening, players=players, choices=choices), self._language)
        return book, self._recogniser.decoder(grammar(book, self._recogniser))
