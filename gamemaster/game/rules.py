"""What the table agrees before it plays, and whether that makes a game."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gamemaster.errors import UserError
from gamemaster.game.seating import FEWEST_PLAYERS, MOST_PLAYERS

TWO_SPIES_ALLOWED_FROM = 6
TWO_SPIES_USUAL_FROM = 9
MOST_ROUNDS = 100_000  # more than any deck has locations
SHORTEST_MINUTES = 0.01
LONGEST_MINUTES = 600


class FinalVote(StrEnum):
    BALLOT = auto()
    NOMINATE = auto()


@dataclass(frozen=True)
class Rules:
    rounds: int = 5
    minutes: float = 8
    roles: bool = True
    spies: int | None = None  # None: as many as suit the table
    final_vote: FinalVote = FinalVote.BALLOT

    @property
    def seconds(self) -> float:
        return round(self.minutes * 60.0, 3)

    @property
    def fewest_players(self) -> int:
        return TWO_SPIES_ALLOWED_FROM if self.spies == 2 else FEWEST_PLAYERS

    def spies_among(self, players: int) -> int:
        return self.spies or (2 if players >= TWO_SPIES_USUAL_FROM else 1)

    def check_deck(self, locations: int) -> None:
        if self.rounds > locations:
            raise UserError(f"more rounds than locations: {self.rounds} rounds, and the deck has {locations}")

    def check_players(self, players: int) -> None:
        if players > MOST_PLAYERS:
            raise UserError(f"too many players: {players}, and the most is {MOST_PLAYERS}")
        if players < self.fewest_players:
            game = "a game with two spies" if self.spies == 2 else "a game"
            raise UserError(f"too few players: {players}, and {game} needs at least {self.fewest_players}")
