"""The words of each view, shared by the picture and the terminal."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from gamemaster.dialogue.scene import Ballots, Scene
from gamemaster.game.pieces import Card
from gamemaster.game.points import Ending, Ruling
from gamemaster.languages import Language

Fact = tuple[str, str]  # a label and its value

LAST_MINUTE = 60  # seconds left when the clock turns red


@dataclass(frozen=True)
class Labels:
    language: Language

    def __call__(self, key: str, **fields: object) -> str:
        template: str = self.language.data("shown")["labels"][key]
        return template.format(**fields)

    def names(self, players: Iterable[str]) -> str:
        return self("separator").join(players)

    def round(self, scene: Scene) -> str:
        return self("round", round=scene.round, rounds=scene.rounds) if scene.round else ""

    def card(self, card: Card) -> tuple[Fact, Fact]:
        """Every card has two facts, so that none is shorter to read or different in shape."""
        if card.location is None:
            return (self("you_are"), self("the_spy")), (self("task"), self("find_location"))
        part = (self("role"), card.role) if card.role else (self("task"), self("find_spy"))
        return (self("location"), card.location), part

    def ballots(self, view: Ballots) -> list[str]:
        return [
            self("ballot", voter=voter, suspect=suspect) if suspect else voter
            for voter, suspect in view.ballots
        ]

    def verdict(self, ruling: Ruling) -> str:
        if ruling.ending is Ending.REDEAL:
            return self("redeal")
        if len(ruling.spies) > 1:
            return self("spies_win" if ruling.spies_won else "spies_lose")
        return self("spy_wins" if ruling.spies_won else "spy_loses")

    def revealed(self, ruling: Ruling) -> tuple[Fact, Fact]:
        spies = self("spies" if len(ruling.spies) > 1 else "spy")
        return (spies, self.names(ruling.spies)), (self("location"), ruling.location)

    def fact(self, fact: Fact) -> str:
        return self("fact", label=fact[0], value=fact[1])

    def winners(self, winners: tuple[str, ...]) -> str:
        key = {0: "scores", 1: "winner", 2: "winners"}.get(len(winners), "many_winners")
        return self(key, players=self.names(winners))


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def gained(points: int) -> str:
    return f"+{points}" if points else ""


def printable(text: str) -> str:
    """One line, without the control characters that would steer a terminal or draw as boxes."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(each for each in spaced if unicodedata.category(each) not in {"Cc", "Cf", "Cs"})
