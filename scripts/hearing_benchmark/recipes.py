"""From a recipe in audio/ to sessions of synthetic speech."""

import random
import tomllib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import TypeVar

from gamemaster.decks import load_deck
from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.pieces import Named
from gamemaster.game.seating import parse_players
from gamemaster.languages import load_language
from scripts.hearing_benchmark.corpus import CHATTER, NOTHING, Clip, Session
from scripts.hearing_benchmark.voices import AUDIO, Voice

PROMPTS = (Expect.TALK, Expect.VOTE, Expect.PLAYER, Expect.LOCATION)

T = TypeVar("T")


@dataclass(frozen=True)
class Recipe:
    name: str
    takes: int  # how many times each sentence is said
    seats: int = 8
    deck: str = "family"
    engines: tuple[str, ...] = ("flite", "piper")

    def sessions(self) -> Iterator[Session]:
        for expect in PROMPTS:
            yield self.session(expect, self._read()[expect].keys() - {CHATTER})
        yield self.chatter()

    def chatter(self) -> Session:
        return self.session(Expect.TALK, {CHATTER})

    def session(self, expect: Expect, intents: Collection[str]) -> Session:
        recipe = self._read()
        players = parse_players(",".join(recipe["players"][: self.seats]))
        places = load_deck([self.deck], load_language("en")) if expect is Expect.LOCATION else ()
        voices = [(engine, name) for engine in self.engines for name in recipe["voices"].get(engine, ())]
        cast = [Voice(*voice, speed) for voice, speed in product(voices, recipe["speeds"])]
        clips = [
            clip
            for intent in sorted(intents)
            for clip in self._clips(intent, recipe[expect][intent], places or players, cast)
        ]
        return Session(self.name, Listening(expect, players, places), tuple(clips))

    def _clips(
        self, intent: str, sentences: Sequence[str], things: Sequence[Named], cast: Sequence[Voice]
    ) -> Iterator[Clip]:
        voices, named = _dealt(cast, f"{intent} voices"), _dealt(things, intent)
        # A guess has few sentences and many values, and each value should come up.
        takes = self.takes * (3 if intent == Intent.LOCATION else 1)
        for sentence in sentences:
            for voice, thing in islice(zip(voices, named, strict=True), takes):
                text = sentence.format(player=thing.name, location=thing.name)
                valued = text != sentence and intent not in (NOTHING, CHATTER)
                yield Clip(voice.say(text), intent, thing.name if valued else None, text)

    def _read(self) -> dict:
        return tomllib.loads((AUDIO / f"{self.name}.toml").read_text(encoding="utf-8"))


def _dealt(things: Sequence[T], seed: str) -> Iterator[T]:
    """Each as often as any other, in an order that is the same in every run."""
    chance = random.Random(seed)
    while True:
        yield from chance.sample(things, len(things))
