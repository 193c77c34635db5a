"""The interface of a speech recogniser, which Vosk and PocketSphinx both have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from gamemaster.hearing.spotter import Spotter
from gamemaster.sound import Samples

Grammar = Mapping[str, int]  # sentences of known words, and how often each is to be expected


@dataclass(frozen=True)
class Word:
    text: str
    start: float  # seconds
    end: float


@dataclass(frozen=True)
class Guess:
    words: tuple[Word, ...]
    score: float  # a log likelihood, to compare with other guesses at the same audio


class Decoder(Protocol):
    """Transcribes one utterance after another, each timed from its own start."""

    trust: float  # what all its guesses at an utterance count for together, from 0 to 1

    def feed(self, samples: Samples) -> None: ...

    def so_far(self) -> str:
        """The best guess until now. It lags behind the audio."""

    def finish(self) -> list[Guess]:
        """End the utterance, and give the guesses at it, best first."""


class Recogniser(Protocol):
    built_in: bool
    spotter: Spotter | None  # for a second opinion on interrupts, if one was trained on its model

    def __hash__(self) -> int: ...

    def knows(self, word: str) -> bool: ...

    def decoder(self, grammar: Grammar) -> Decoder: ...
