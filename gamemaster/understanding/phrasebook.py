"""Every phrase that means something at one prompt, with the table's own names filled in."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.pieces import Named, folded
from gamemaster.languages import Language
from gamemaster.languages.spelling import spoken
from gamemaster.understanding.sentence import Words, words_of
from gamemaster.understanding.templates import sentences

LARGEST_NUMBER = 30

ANSWERS = {
    Expect.TALK: (Intent.ACCUSE, Intent.SPY, Intent.ASK),
    Expect.VOTE: (Intent.YES, Intent.NO, Intent.CANCEL),
    Expect.PLAYER: (Intent.PLAYER, Intent.CANCEL),
    Expect.LOCATION: (Intent.LOCATION,),
    Expect.SHOW: (Intent.SHOW,),
    Expect.DONE: (Intent.DONE,),
    Expect.READY: (Intent.READY,),
    Expect.INTERVAL: (Intent.READY,),
    Expect.NAME: (Intent.NAME, Intent.EVERYONE, Intent.CANCEL),
    Expect.PAUSED: (),
    Expect.WISH: (Intent.ACCUSE, Intent.SPY, Intent.CANCEL),
    Expect.AGAIN: (Intent.PLAY_AGAIN,),
}

_SLOT = re.compile(r"\{(\w+)\}")
_folded = lru_cache(maxsize=8192)(folded)


@dataclass(frozen=True)
class Phrase:
    words: Words
    intent: Intent | None = None  # None for the words around a phrase that means something
    value: str | None = None


@dataclass(frozen=True)
class Found:
    phrase: Phrase
    start: int
    end: int


class Phrases:
    """Phrases to look for. Spaces, accents and apostrophes make no difference: Mary-Jane is Maryjane."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.all = tuple(phrases)
        self._by_key = {_key(phrase.words): phrase for phrase in reversed(self.all)}  # the first wins
        self._beginnings = {key[:end] for key in self._by_key for end in range(len(key) + 1)}
        self._longest = 1 + max((len(phrase.words) for phrase in self.all), default=0)

    def starting(self, words: Words, start: int) -> Found | None:
        """The longest phrase that starts at a place."""
        found, key = None, ""
        for end in range(start, len(words)):
            key += _folded(words[end])
            if key not in self._beginnings:
                break
            if phrase := self._by_key.get(key):
                found = Found(phrase, start, end + 1)
        return found

    def ending(self, words: Words, end: int) -> Found | None:
        """The longest phrase that ends at a place."""
        for start in range(max(0, end - self._longest), end):
            if phrase := self._by_key.get(_key(words[start:end])):
                return Found(phrase, start, end)
        return None

    def within(self, words: Words, start: int = 0) -> Iterator[Found]:
        """The longest phrases that do not overlap, from left to right."""
        while start < len(words):
            found = self.starting(words, start)
            if found:
                yield found
            start = found.end if found else start + 1


class Phrasebook:
    def __init__(self, listening: Listening, language: Language) -> None:
        self.listening = listening
        self.language = language
        self._cues: dict[str, Phrases] = {}

    @cached_property
    def answers(self) -> Phrases:
        expect = self.listening.expect
        own = [phrase for intent in ANSWERS[expect] for phrase in self._filled("answers", intent, intent)]
        return Phrases([*own, *(self.requests.all if expect is Expect.WISH else ())])

    @cached_property
    def slurred(self) -> Phrases:
        """What a recogniser makes of an interrupt whose unstressed words are lost in the room."""
        intents = ANSWERS[Expect.TALK] if self.listening.expect is Expect.TALK else ()
        return Phrases(phrase for intent in intents for phrase in self._filled("slurred", intent, intent))

    @property
    def request_entries(self) -> list[tuple[str, str]]:
        tables = ["requests", *(["between_rounds"] if self.listening.expect is Expect.INTERVAL else [])]
        return [(table, key) for table in tables for key in self.language.data("heard")[table]]

    @cached_property
    def requests(self) -> Phrases:
        entries = self.request_entries
        return Phrases(phrase for table, key in entries for phrase in self._filled(table, key, Intent(key)))

    @cached_property
    def leads(self) -> Phrases:
        """What may stand before an answer at this prompt: "I vote for", "are we at the"."""
        return Phrases(self._filled("leads", self.listening.expect))

    @cached_property
    def answer_parts(self) -> Phrases:
        """All that an answer can be made of."""
        doubts = (Phrase(doubt.words, Intent.UNCLEAR) for doubt in self.cues("doubt").all)
        return Phrases([*self.answers.all, *self.leads.all, *doubts, *self.cues("filler").all])

    def cues(self, kind: str) -> Phrases:
        """Words that mean nothing alone, but tell how to take a phrase beside them."""
        if kind not in self._cues:
            self._cues[kind] = Phrases(self._filled("cues", kind))
        return self._cues[kind]

    def fill(self, sentence: str, intent: Intent | None = None) -> Iterator[Phrase]:
        slot = _SLOT.search(sentence)
        if slot is None:
            yield Phrase(words_of(sentence), intent)
            return
        before, after = words_of(sentence[: slot.start()]), words_of(sentence[slot.end() :])
        for words, value in self._slots[slot[1]]:
            yield Phrase((*before, *words, *after), intent, value)

    def _filled(self, table: str, key: str, intent: Intent | None = None) -> Iterator[Phrase]:
        for sentence in sentences(self.language, table, key):
            yield from self.fill(sentence, intent)

    @cached_property
    def _slots(self) -> dict[str, list[tuple[Words, str]]]:
        numbers = _numbers(self.language) if self.listening.expect is Expect.INTERVAL else ()
        things = {"player": self.listening.players, "choice": self.listening.choices, "number": numbers}
        return {slot: _ways_to_say(named, self.language) for slot, named in things.items()}


@lru_cache(maxsize=32)
def phrasebook(listening: Listening, language: Language) -> Phrasebook:
    return Phrasebook(listening, language)


def _ways_to_say(things: Iterable[Named], language: Language) -> list[tuple[Words, str]]:
    """Names come before aliases and shortened forms, so that nothing can take another's name."""
    names = [(thing.name, thing.name) for thing in things]
    others = [(way, thing.name) for thing in things for way in (thing.spoken, *thing.aliases)]
    whole = [(words_of(spoken(way, language)), name) for way, name in names + others]
    articles = language.data("spelling")["articles"]
    bare = [(words[1:], name) for words, name in whole if words and words[0] in articles]
    return [(words, name) for words, name in dict.fromkeys(whole + bare) if words]


@cache
def _numbers(language: Language) -> tuple[Named, ...]:
    also = language.data("heard")["numbers"]
    return tuple(Named(str(n), aliases=tuple(also.get(str(n), ()))) for n in range(1, LARGEST_NUMBER + 1))


def _key(words: Words) -> str:
    return "".join(map(_folded, words))
