"""Turns a recipe in audio/ into sessions of synthetic speech."""

import random
import re
import tomllib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TypeVar

from gamemaster.decks import load_deck
from gamemaster.dialogue.listening import Expect, Listening, usual_listening
from gamemaster.game.seating import parse_players
from gamemaster.languages import load_language
from gamemaster.understanding.templates import word_list
from scripts.hearing_benchmark.corpus import CHATTER, NOTHING, Clip, Session, row_of
from scripts.hearing_benchmark.voices import AUDIO, Voice

PROMPTS = (Expect.TALK, Expect.VOTE, Expect.PLAYER, Expect.LOCATION, Expect.SHOW, Expect.READY)

_TURNS = {"flite": 1, "piper": 2, "kokoro": 1}  # how often each engine speaks: Kokoro is ten times slower

T = TypeVar("T")


@dataclass(frozen=True)
class Recipe:
    name: str
    sentences: int  # for each row of the table. Each is played at every speed
    seats: int = 8
    deck: str = "family"
    engines: tuple[str, ...] = tuple(_TURNS)
    only: Voice | None = None  # says everything, and each sentence at one speed

    def sessions(self) -> Iterator[Session]:
        """One for each kind of prompt that the recipe has, and one of its ordinary talk."""
        for expect in PROMPTS:
            if expect in self._recipe:
                yield self.session(expect, self._recipe[expect].keys() - {CHATTER})
        if CHATTER in self._recipe.get(Expect.TALK, ()):
            yield self.chatter()

    def chatter(self) -> Session:
        return self.session(Expect.TALK, {CHATTER})

    def session(self, expect: Expect, intents: Collection[str]) -> Session:
        rows = defaultdict(list)
        for intent in sorted(intents):
            rows[row_of(expect, intent)] += [(intent, each) for each in self._recipe[expect][intent]]
        listening = self.listening(expect)
        clips = (clip for row, lines in rows.items() for clip in self._row(row, lines, listening))
        return Session(self.name, listening, tuple(clips))

    def written(self, expect: Expect, intent: str) -> list[str]:
        """The sentences for one intent, in nobody's voice yet."""
        chance, templates = random.Random(intent), _dealt(self._recipe[expect][intent], intent)
        return [self._drawn(template, chance) for template in islice(templates, self.sentences)]

    def listening(self, expect: Expect) -> Listening:
        players = parse_players(",".join(self._recipe["players"][: self.seats]))
        places = load_deck([self.deck], load_language("en")) if expect is Expect.LOCATION else ()
        return usual_listening(expect, players, places)

    @property
    def voice_names(self) -> dict[str, list[str]]:
        """For each engine."""
        return {engine: names for engine, names in self._recipe["voices"].items() if engine in self.engines}

    def voices(self, seed: str) -> Iterator[Voice]:
        """An endless supply, in an order that is the same in every run."""
        cast = {engine: _dealt(names, seed) for engine, names in self.voice_names.items()}
        turns = [engine for engine in cast for _ in range(_TURNS[engine])]
        for engine in _dealt(turns, seed):
            yield self.only or Voice(engine, next(cast[engine]))

    def at_each_speed(self, voice: Voice, intent: str, value: str | None, text: str) -> list[Clip]:
        speeds = [random.Random(text).choice(self._recipe["speeds"])] if self.only else self._recipe["speeds"]
        return [Clip(voice.say(text), intent, value, text, speed) for speed in speeds]

    def _row(self, row: str, lines: Sequence[tuple[str, str]], listening: Listening) -> Iterator[Clip]:
        chance = random.Random(row)
        things = _dealt(listening.choices or listening.players, f"{row} names")
        dealt = zip(_dealt(lines, row), self.voices(f"{row} voices"), things, strict=True)
        for (intent, template), voice, thing in islice(dealt, self.sentences):
            sentence = self._drawn(template, chance)
            text = sentence.format(player=thing.name, location=thing.name)
            valued = text != sentence and intent not in (NOTHING, CHATTER)
            yield from self.at_each_speed(voice, intent, thing.name if valued else None, text)

    def _drawn(self, template: str, chance: random.Random) -> str:
        sentence = self._with_words(template, chance)
        return re.sub(r"\((.*?)\)", lambda m: chance.choice(m[1].split("|")), sentence).strip()

    def _with_words(self, template: str, chance: random.Random) -> str:
        return re.sub(
            r"<(\w+)>", lambda m: self._with_words(chance.choice(self._words[m[1]]), chance), template
        )

    @cached_property
    def _words(self) -> dict[str, Sequence[str]]:
        english = load_language("en")
        lists = {"word": word_list(english, "common_words"), "name": word_list(english, "first_names")}
        return lists | self._recipe["words"]

    @cached_property
    def _recipe(self) -> dict:
        return tomllib.loads((AUDIO / f"{self.name}.toml").read_text(encoding="utf-8"))


def _dealt(things: Sequence[T], seed: str) -> Iterator[T]:
    """Each as often as any other, in an order that is the same in every run."""
    chance = random.Random(seed)
    while True:
        yield from chance.sample(things, len(things))
