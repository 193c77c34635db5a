"""The words of each view, shared by the picture and the terminal."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from gamemaster.dialogue.scene import Ballots, Scene, Standings
from gamemaster.game.pieces import Card
from gamemaster.game.points import Ending, Ruling
from gamemaster.languages import Language

Fact = tuple[str, str]  # a label and its value

LAST_MINUTE = 60  # seconds left when the clock turns red
SPY_PICTURE = "🕵️"
STAND_IN_PICTURE = "📍"  # for a location without one, or only the spy's card would have a picture


@dataclass(frozen=True)
class Labels:
    language: Language

    def __call__(self, key: str, **fields: object) -> str:
        template: str = self.language.data("shown")["labels"][key]
        return template.format(**fields)

    def names(self, players: Iterable[str]) -> str:
        return self("separator").join(players)

    def round(self, scene: Scene) -> str:
        if scene.practice:
            return self("practice")
        return self("round", round=scene.round, rounds=scene.rounds) if scene.round else ""

    def card(self, scene: Scene, card: Card) -> tuple[Fact, Fact]:
        """Every card has two facts, so that none is shorter to read or different in shape."""
        if card.location is None:
            return (self("you_are"), self("the_spy")), (self("task"), self("find_location"))
        part = (self("role"), card.role) if card.role else (self("task"), self("find_spy"))
        return (self("location"), pictured(scene, card.location)[1]), part

    def ballots(self, view: Ballots) -> list[str]:
        return [
            self("ballot", voter=voter, suspect=suspect) if suspect else voter
            for voter, suspect in view.ballots
        ]

    def verdict(self, ruling: Ruling) -> str:
        if ruling.ending is Ending.REDEAL:
            return self("redeal")
        if len(ruling.spies) > 1:
            verdict = self("spies_win" if ruling.spies_won else "spies_lose")
        else:
            verdict = self("spy_wins" if ruling.spies_won else "spy_loses")
        return self.fact((self("practice"), verdict)) if ruling.practice else verdict

    def revealed(self, scene: Scene, ruling: Ruling) -> tuple[Fact, Fact]:
        spies = self("spies" if len(ruling.spies) > 1 else "spy")
        return (spies, self.names(ruling.spies)), (self("location"), pictured(scene, ruling.location)[1])

    def cast(self, ruling: Ruling) -> dict[str, str]:
        """Who was who, in seat order. Empty if the round had no roles, or was dealt again."""
        if not ruling.roles or ruling.ending is Ending.REDEAL:
            return {}
        parts = {**ruling.roles, **dict.fromkeys(ruling.spies, self("spy"))}
        return {player: parts[player] for player in ruling.points if player in parts}

    def awards(self, view: Standings) -> list[Fact]:
        return [(self(f"award_{title}"), self.names(players)) for title, players in view.awards]

    def fact(self, fact: Fact) -> str:
        return self("fact", label=fact[0], value=fact[1])

    def winners(self, winners: tuple[str, ...]) -> str:
        key = {0: "scores", 1: "winner", 2: "winners"}.get(len(winners), "many_winners")
        return self(key, players=self.names(winners))


def pictured(scene: Scene, location: str) -> tuple[str, str]:
    """Its picture, which may be empty, and the name to write beside that."""
    picture = scene.pictures.get(location, "")
    return picture, without_picture(location, picture)


def without_picture(name: str, picture: str | None) -> str:
    """Some names hold their own picture."""
    return name.replace(picture or "", "").removesuffix("()").strip() or name


def card_picture(scene: Scene, card: Card) -> str:
    """Every card of a game has a picture, or none has."""
    if not scene.pictures:
        return ""
    return SPY_PICTURE if card.location is None else scene.pictures.get(card.location, STAND_IN_PICTURE)


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def gained(points: int) -> str:
    """In brackets, so that beside a score it cannot be read as part of that number."""
    return f"(+{points})" if points else ""


def printable(text: str) -> str:
    """One line, without the control characters that would steer a terminal or draw as boxes."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(each for each in spaced if unicodedata.category(each) not in {"Cc", "Cf", "Cs"})
