"""Sentences in people's own words: the classifier says what they ask for, and the words give the values."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import exp

from gamemaster.dialogue.listening import NUMBERED, Expect, Heard, Intent
from gamemaster.languages import Language
from gamemaster.understanding.calls import denied_requests
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.names import is_first_name, name_places, newcomer_in
from gamemaster.understanding.nicknames import Nickname
from gamemaster.understanding.phrasebook import Found, Phrasebook, only_value
from gamemaster.understanding.places import places_in
from gamemaster.understanding.sentence import Sentence, Words
from gamemaster.understanding.table_talk import detail_of
from gamemaster.understanding.templates import tables

TOPICS = {  # the file of examples for each kind of prompt
    Expect.TALK: "talk",
    Expect.WISH: "talk",
    Expect.VOTE: "vote",
    Expect.PLAYER: "player",
    Expect.LOCATION: "location",
    Expect.SHOW: "show",
    Expect.DONE: "done",
    Expect.READY: "ready",
    Expect.INTERVAL: "ready",
    Expect.PAUSED: "paused",
}
CONFIRMING = "confirm"  # in place of "vote", at a question about anything but a suspect
_TEMPLATE_ODDS = exp(1.5)  # for a request whose phrase is in the sentence, or for joining if a new name is
_NEEDS_VALUE = {Intent.ASK, Intent.PLAYER, Intent.ALL_PLAYER, Intent.LOCATION, Intent.ROUNDS, Intent.MINUTES}


@dataclass(frozen=True)
class Meaning:
    heard: Heard
    chance: float


def has_examples(language: Language) -> bool:
    return (language.folder / "examples").is_dir()


def stand_in(language: Language, slot: str) -> str:
    """The word that takes the place of every name, in the examples and in what is said."""
    return tables(language)["stand_ins"][slot][0]


@dataclass(frozen=True)
class Guesser:
    sentence: Sentence
    book: Phrasebook
    encoder: Encoder | None
    call: Found | None

    def requests(self, hint: Found | None) -> list[Meaning]:
        """What a call may ask for, likeliest first. `hint` is a template that is somewhere in it."""
        words = self._masked(self._players(), None, "player")
        odds = self._chances(words, "calls")
        if hint and hint.phrase.intent not in NUMBERED:  # "three rounds" is in many a remark
            odds[_label(hint.heard())] *= _TEMPLATE_ODDS
        if name_places(self.sentence, self.book) and self._newcomer():
            odds[Intent.JOIN] *= _TEMPLATE_ODDS
        for denied in denied_requests(self.sentence, self.book):
            odds[Intent.UNCLEAR] += odds.pop(_label(denied.heard()), 0.0)
        total = sum(odds.values())
        found = (Meaning(self._request(label), odd / total) for label, odd in odds.items())
        return _ranked(each for each in found if each.heard.value or each.heard.intent not in _NEEDS_VALUE)

    def answers(self) -> list[Meaning]:
        """What it may mean at this prompt, likeliest first. Talk is CHATTER."""
        topic = CONFIRMING if self.book.confirms else TOPICS.get(self.book.listening.expect)
        return _ranked(self._answers(topic)) if topic else []

    def _answers(self, topic: str) -> Iterator[Meaning]:
        """Of two names, each is tried as the one that is meant."""
        slot = "location" if topic == "location" else "player"
        named = places_in(self.sentence, self.book, self.encoder) if slot == "location" else self._players()
        values = dict.fromkeys(each.phrase.value for each in named if topic in ("talk", "player", "location"))
        for target in values or [self.book.listening.suspect]:
            for label, chance in self._chances(self._masked(named, target, slot), topic).items():
                intent = Intent.CHATTER if label == "none" else Intent(label)
                value = target if intent in (*_NEEDS_VALUE, Intent.ACCUSE, Intent.SAME) else None
                if value or intent not in _NEEDS_VALUE:
                    yield Meaning(self._with_detail(Heard(intent, value)), chance)

    def _with_detail(self, heard: Heard) -> Heard:
        if heard.intent not in (Intent.ACCUSE, Intent.SPY):
            return heard
        return replace(heard, detail=detail_of(heard.intent, heard.value, self.sentence, self.book))

    def _request(self, label: str) -> Heard:
        if label.startswith("rule_"):
            return Heard(Intent.RULE, label.removeprefix("rule_"))
        intent, words, book = Intent(label), self.sentence.words, self.book
        player = only_value(self._players())
        if intent in NUMBERED:
            counted = only_value(book.cues("rounds" if intent is Intent.ROUNDS else "minutes").within(words))
            bare = None if intent is Intent.MORE_TIME else only_value(book.cues("number").within(words))
            return Heard(intent, counted or bare)
        if intent is Intent.JOIN:
            return Heard(intent, self._newcomer())
        if intent is Intent.DECK and book.listening.expect is Expect.INTERVAL:
            return Heard(intent, only_value(book.cues("choice").within(words)))
        if intent in (Intent.LEAVE, Intent.SIT_OUT):
            return Heard(intent, player, doubtful=intent is Intent.LEAVE)
        return Heard(intent, detail=player if intent is Intent.SKIP else None)

    def _newcomer(self) -> str | None:
        whole_names = (each for each in self._players() if each.phrase.nickname is not Nickname.SHORT)
        seated = {(each.start, each.end - 1) for each in whole_names}
        words = enumerate(self.sentence.words)  # "Jack" may be a thing, but here somebody has to be meant
        first_names = ([place] for place, word in words if is_first_name(word, self.book.language))
        names = name_places(self.sentence, self.book) or first_names
        runs = [run for run in names if (run[0], run[-1]) not in seated]
        return newcomer_in(self.sentence, self.book, runs[0]) if len(runs) == 1 else None

    def _players(self) -> list[Found]:
        return list(self.book.cues("any_name").within(self.sentence.words))

    def _masked(self, named: list[Found], target: str | None, slot: str) -> Words:
        """Without the call, and with stand-ins for the names, so that they carry no meaning of their own."""
        language, words = self.book.language, self.sentence.words
        parts: list[Words] = [(word,) for word in words]

        def put(start: int, end: int, stand_in_for: str) -> None:
            possessive = "'s" if words[end - 1].endswith("'s") else ""
            parts[start:end] = [(stand_in(language, stand_in_for) + possessive,), *[()] * (end - start - 1)]

        for run in name_places(self.sentence, self.book):
            put(run[0], run[-1] + 1, "other_player" if target and slot == "player" else "player")
        for found in named:
            put(found.start, found.end, slot if target in (None, found.phrase.value) else f"other_{slot}")
        if self.call:
            parts[self.call.start : self.call.end] = []
        return tuple(word for part in parts for word in part)

    def _chances(self, words: Words, topic: str) -> dict[str, float]:
        from gamemaster.understanding.classifier import chances  # numpy is slow to import

        return chances(words, topic, self.book.language, self.encoder)


def _label(heard: Heard) -> str:
    return f"rule_{heard.value}" if heard.intent is Intent.RULE else heard.intent


def _ranked(meanings: Iterator[Meaning]) -> list[Meaning]:
    return sorted(meanings, key=lambda meaning: -meaning.chance)
