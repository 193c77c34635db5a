"""Weighing a recogniser's rival guesses: what was meant, and is it sure enough to act on?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.phrasebook import Phrasebook
from gamemaster.hearing.phrases import read
from gamemaster.hearing.recogniser import Guess, Word
from gamemaster.hearing.sentence import Sentence, words_of

V = dict(
    pause=0.15,
    accuse=1.5,
    spy=1.0,
    ask=1.5,
    yes=1.0,
    no=0.5,
    player=3,
    location=4,
    other=2,
    suspect=4,
    rival=1.0,
    flip=2.0,
)


@dataclass(frozen=True)
class Verdict:
    intent: Intent
    value: str | None
    words: tuple[Word, ...]
    behind: float = 0.0  # how much less likely than the best guess, as a log

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end


def weigh(guesses: Sequence[Guess], before: Sequence[Word], book: Phrasebook) -> Verdict | None:
    """`before` holds the words said just before a pause, which may change what these ones mean."""
    readings = _readings(guesses, before, book)
    unclear = next((r for r in readings if r.intent is Intent.UNCLEAR and not r.behind), None)
    meant = [r for r in readings if r.intent is not Intent.UNCLEAR]
    best = next((r for r in meant if r.behind <= V.get(r.intent, V["other"])), None)
    if best is None:
        return unclear
    if best.intent is Intent.ACCUSE:
        named = [r for r in meant if r.intent is Intent.ACCUSE and r.value]
        sure = (
            named
            and named[0].behind <= best.behind + V["suspect"]
            and not any(r.behind < named[0].behind + V["rival"] for r in named[1:])
        )
        return named[0] if sure else replace(best, value=None)
    margin = V["flip"] if best.intent in (Intent.YES, Intent.NO) else V["rival"] / 2
    if (
        any(r is not best and r.behind < best.behind + margin for r in meant)
        and book.listening.expect is not Expect.TALK
    ):
        return replace(best, intent=Intent.UNCLEAR, value=None)
    return best


def _readings(guesses: Sequence[Guess], before: Sequence[Word], book: Phrasebook) -> list[Verdict]:
    """Each meaning that some guess has, likeliest first."""
    readings: dict[tuple[Intent, str | None], Verdict] = {}
    for guess in guesses:
        if guess.words and (reading := meaning([*before, *guess.words], book)):
            if reading.end > guess.words[0].start:
                readings.setdefault(
                    (reading.intent, reading.value), replace(reading, behind=guesses[0].score - guess.score)
                )
    return list(readings.values())


def meaning(said: Sequence[Word], book: Phrasebook) -> Verdict | None:
    words = [replace(word, text=part) for word in said for part in words_of(word.text)]
    pauses = (at for at in range(1, len(words)) if words[at].start - words[at - 1].end >= V["pause"])
    found = read(Sentence(tuple(word.text for word in words), frozenset(pauses)), book)
    if found is None or found.phrase.intent is None:
        return None
    return Verdict(found.phrase.intent, found.phrase.value, tuple(words[found.start : found.end]))
