"""Synthesised players are dealt in and question each other, through the real listener and dialogue."""

import random
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from gamemaster.app.household import gather_household
from gamemaster.dialogue.listening import OVERHEARD, Intent
from gamemaster.hearing.gate import TICK
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.languages import load_language
from gamemaster.sound import HEARING_RATE
from gamemaster.storage.settings import Settings
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.rooms import Room
from scripts.hearing_benchmark.takes import ticks
from scripts.hearing_benchmark.voices import Voice

QUESTIONS = 30  # in a round
FORMS = {"{name}, {question}?": 6, "{question}, {name}?": 2, "{question}?": 2}  # the last is put with a look
TRIES = 3  # at an answer in the deal, before it is typed
REMARKS = 0.25  # of the answers draw one from somebody else


@dataclass(frozen=True)
class Cast:
    players: dict[str, tuple[str, str]]
    questions: list[str]
    answers: list[str]
    remarks: list[str]


CASTS = msgspec.convert(tomllib.loads(Path(__file__).with_suffix(".toml").read_text()), dict[str, Cast])


class Round:
    def __init__(self, cast: Cast, room: Room, listener: Listener, namer: Namer, seed: int) -> None:
        self._cast, self._room, self._listener, self._namer = cast, room, listener, namer
        self._chance = random.Random(seed)  # of the script, which must not depend on what is heard
        self._delivery = random.Random(seed)
        self._seats = list(cast.players)
        household, _ = gather_household(Settings(players=tuple(self._seats), minutes=20), seed)
        outlets = Outlets(InstantSpeaker(), lambda _: None, learn=namer.learn)
        self._table = Table(household, load_language("en"), outlets, None)
        self._by_name = self._table.state.round  # as a game with no voice prints would have it
        self._prompt_number = -1
        self._samples = self._chance.randrange(len(room.background))  # how far into the room's background
        self.cpu: Counter[str] = Counter()  # seconds
        self.delays: list[float] = []  # that naming added to each phrase

    def play(self) -> Iterator[tuple[bool, bool]]:
        """After each answer and any remark on it: is the turn right, and would names alone have it right?"""
        self._deal()
        self._by_name = self._table.state.round
        asker, barred = self._by_name.turn, None
        for _ in range(QUESTIONS):
            asked = self._someone_but(asker, barred)
            (form,) = self._chance.choices(list(FORMS), list(FORMS.values()))
            self._say(asker, form.format(name=asked, question=self._chance.choice(self._cast.questions)))
            self._say(asked, self._chance.choice(self._cast.answers))
            if self._chance.random() < REMARKS:
                self._say(self._someone_but(asked), self._chance.choice(self._cast.remarks))
            yield self._table.state.round.turn == asked, self._by_name.turn == asked
            asker, barred = asked, asker
            if not self._table.state.running:
                self._table.type("cancel")

    def _deal(self) -> None:
        for player in self._seats:
            for sentence in ("Show me.", "I'm done."):
                before = self._table.state.prompt
                for _ in range(TRIES):
                    if self._table.state.prompt == before:
                        self._say(player, sentence, pause=1.5)
                if self._table.state.prompt == before:  # never heard, and so not learnt from
                    self._table.type(sentence)
                self._table.elapse(self._table.hush)
        self._table.type("ready")
        self._delivery.seed(self._chance.random())
        self._samples = self._chance.randrange(len(self._room.background))
        assert self._table.state.running

    def _someone_but(self, *players: str | None) -> str:
        return self._chance.choice([each for each in self._seats if each not in players])

    def _say(self, player: str, sentence: str, pause: float | None = None) -> None:
        speech = read_audio(Voice(*self._cast.players[player]).say(sentence))
        rung = self._room.from_seat(self._seats.index(player), speech, self._delivery.uniform(-4, 4))
        length = len(speech) + round((pause or self._delivery.uniform(0.6, 1.6)) * HEARING_RATE)
        background = self._room.background.take(self._samples + np.arange(length), mode="wrap")
        self._samples += length
        for _, tick in ticks((np.pad(rung, (0, length))[:length] + background).astype(np.float32)):
            self._hear(tick)

    def _hear(self, tick: np.ndarray) -> None:
        table, began = self._table, time.process_time()
        if self._prompt_number != table.prompt_number:
            self._prompt_number = table.prompt_number
            self._listener.listen_for(table.listening)
        speeches = self._listener.hear(tick)
        self.cpu["listener"] += time.process_time() - began
        for speech in speeches:
            began = time.process_time()
            heard = self._namer.name(speech, table.listening.players)
            self.cpu["naming"] += (took := time.process_time() - began)
            self.delays += [took] * (heard.intent not in OVERHEARD)
            if heard.intent is Intent.ASK:
                self._by_name = self._by_name.asked(heard.named)
            if heard.by or heard.intent is not Intent.CHATTER:
                table.hear(heard, self._prompt_number)
        table.elapse(TICK, self._listener.talking)
