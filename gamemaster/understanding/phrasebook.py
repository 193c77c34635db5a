"""Every phrase that means something at one prompt, with the table's own names filled in."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.game.pieces import Named, folded
from gamemaster.languages import Language
from gamemaster.languages.spelling import spoken
from gamemaster.understanding.nicknames import Nickname, nicknames
from gamemaster.understanding.sentence import Words, words_of
from gamemaster.understanding.templates import sentences, tables

LARGEST_NUMBER = 60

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
    Expect.PAUSED: (Intent.RESUME,),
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
    nickname: Nickname | None = field(default=None, compare=False)  # by which it names a player


@dataclass(frozen=True)
class Found:
    phrase: Phrase
    start: int
    end: int
    detail: str | None = None  # a second thing that the sentence says
    exact: bool = True  # no other word in the sentence could change its meaning

    def heard(self) -> Heard:
        return Heard(self.phrase.intent or Intent.UNCLEAR, self.phrase.value, detail=self.detail)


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

    @property
    def intents(self) -> tuple[Intent, ...]:
        """The answers at this prompt, the usual ones first."""
        return tuple(dict.fromkeys((*ANSWERS[self.listening.expect], *sorted(self.listening.also))))

    @property
    def is_called(self) -> bool:
        """A request needs no "game master"."""
        return self.listening.called or self.listening.expect is Expect.WISH

    @property
    def confirms(self) -> bool:
        """It is a yes-or-no question, but no vote on a suspect."""
        return self.listening.expect is Expect.VOTE and Intent.ALL_YES not in self.intents

    @cached_property
    def answers(self) -> Phrases:
        # "Go ahead" and "I am" answer most questions, but they are no vote on a suspect.
        kinds = ["answers", *([] if Intent.ALL_YES in self.intents else ["confirming"])]
        return Phrases(
            each for kind in kinds for intent in self.intents for each in self.entry(kind, intent, intent)
        )

    @cached_property
    def slurred(self) -> Phrases:
        """What a recogniser makes of an interrupt whose unstressed words are lost in the room."""
        intents = ANSWERS[Expect.TALK] if self.listening.expect is Expect.TALK else ()
        return Phrases(phrase for intent in intents for phrase in self.entry("slurred", intent, intent))

    @property
    def request_entries(self) -> list[tuple[str, str]]:
        """The requests to expect at this prompt. Typed, the others are understood too."""
        kinds = ["requests", *(["between_rounds"] if self.listening.expect is Expect.INTERVAL else [])]
        return [(kind, key) for kind in kinds for key in tables(self.language)[kind]]

    @cached_property
    def requests(self) -> Phrases:
        decks = self.listening.choices if self.listening.expect is Expect.INTERVAL else ()
        return _requests(self.listening.players, decks, self.language)

    @cached_property
    def remarks(self) -> Phrases:
        """Calls that need only an answer. The value of each is its kind."""
        kinds = tables(self.language)["remarks"]
        return Phrases(replace(each, value=kind) for kind in kinds for each in self.entry("remarks", kind))

    @cached_property
    def leads(self) -> Phrases:
        """What may stand around an answer at this prompt: "I vote for", "are we at the", "is the spy"."""
        kinds: list[str] = [self.listening.expect]
        if Intent.LOCATION in self.listening.also:
            kinds.append(Expect.LOCATION)
        if Intent.PLAYER in self.intents and Intent.ALL_PLAYER not in self.intents:
            kinds.append("who_spoke")
        entries = (self.entry(table, kind) for table in ("leads", "tags") for kind in kinds)
        return Phrases(phrase for entry in entries for phrase in entry)

    @cached_property
    def answer_parts(self) -> Phrases:
        """All that an answer can be made of."""
        doubts = (Phrase(doubt.words, Intent.UNCLEAR) for doubt in self.cues("doubt").all)
        return Phrases([*self.answers.all, *self.leads.all, *doubts, *self.cues("filler").all])

    @cached_property
    def politeness(self) -> Phrases:
        """What may stand around a request, and changes nothing."""
        return Phrases(phrase for kind in ("polite", "filler") for phrase in self.cues(kind).all)

    def cues(self, kind: str) -> Phrases:
        """Words that mean nothing alone, but tell how to take a phrase beside them."""
        if kind not in self._cues:
            self._cues[kind] = _cues_of_any_table(kind, self.language) or Phrases(self.entry("cues", kind))
        return self._cues[kind]

    def fill(self, sentence: str, intent: Intent | None = None) -> Iterator[Phrase]:
        slot = _SLOT.search(sentence)
        if slot is None:
            yield Phrase(words_of(sentence), intent)
            return
        before, after = words_of(sentence[: slot.start()]), words_of(sentence[slot.end() :])
        for way in self._ways(slot[1]):
            yield Phrase((*before, *way.words, *after), intent, way.value, way.nickname)

    def entry(self, table: str, key: str, intent: Intent | None = None) -> Iterator[Phrase]:
        for sentence in sentences(self.language, table, key):
            yield from self.fill(sentence, intent)

    def _ways(self, slot: str) -> list[Phrase]:
        if slot == "player":
            return _ways_to_call(self.listening.players, self.language)
        things = self.listening.choices if slot == "choice" else _numbers(self.language)
        return _ways_to_say(things, self.language)


def only_value(found: Iterable[Found], other_than: str | None = None) -> str | None:
    """The value of these phrases, if they agree on one."""
    values = {each.phrase.value for each in found} - {None, other_than}
    return values.pop() if len(values) == 1 else None


@lru_cache(maxsize=32)
def phrasebook(listening: Listening, language: Language) -> Phrasebook:
    return Phrasebook(listening, language)


@cache
def _cues_of_any_table(kind: str, language: Language) -> Phrases | None:
    """Those with no slot are the same in every phrasebook, and some run to a thousand phrases."""
    cues = sentences(language, "cues", kind)
    return None if any(map(_SLOT.search, cues)) else Phrases(Phrase(words_of(cue)) for cue in cues)


@lru_cache(maxsize=8)
def _requests(players: tuple[Named, ...], decks: tuple[Named, ...], language: Language) -> Phrases:
    book, known = Phrasebook(Listening(Expect.INTERVAL, players, decks), language), tables(language)
    phrases = [
        phrase
        for kind in ("requests", "between_rounds")
        for key in known[kind]
        for phrase in book.entry(kind, key, Intent(key))
        if not (key == Intent.JOIN and phrase.nickname is Nickname.SHORT)  # a Joe may join Grandpa Joe
    ]
    for topic in known["rules"]:
        phrases += (replace(phrase, value=topic) for phrase in book.entry("rules", topic, Intent.RULE))
    return Phrases(phrases)


@lru_cache(maxsize=32)
def _ways_to_say(things: tuple[Named, ...], language: Language) -> list[Phrase]:
    """Names come before aliases and shortened forms, so that nothing can take another's name."""
    names = [(thing.name, thing.name) for thing in things]
    others = [(way, thing.name) for thing in things for way in (thing.spoken, *thing.aliases)]
    whole = [(words_of(spoken(way, language)), name) for way, name in names + others]
    articles = language.data("spelling")["articles"]
    bare = [(words[1:], name) for words, name in whole if words and words[0] in articles]
    return [Phrase(words, value=name) for words, name in dict.fromkeys(whole + bare) if words]


@lru_cache(maxsize=32)
def _ways_to_call(players: tuple[Named, ...], language: Language) -> list[Phrase]:
    names = _ways_to_say(players, language)
    taken = {_key(name.words) for name in names}
    others = (Phrase(words_of(way), None, name, kind) for way, kind, name in nicknames(players, language))
    return [*names, *(other for other in others if other.words and _key(other.words) not in taken)]


@cache
def _numbers(language: Language) -> tuple[Named, ...]:
    also = tables(language)["numbers"]
    return tuple(Named(str(n), aliases=tuple(also.get(str(n), ()))) for n in range(1, LARGEST_NUMBER + 1))


def _key(words: Words) -> str:
    return "".join(map(_folded, words))
