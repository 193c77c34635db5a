"""A game from its first deal to its winners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from gamemaster.game.deal import Deal
from gamemaster.game.pieces import Location, Named, folded
from gamemaster.game.points import Ruling
from gamemaster.game.rules import Rules

PUBLIC_LIST = 30
REMEMBERED_GAMES = 3


@dataclass(frozen=True)
class Record:
    """One player's game so far."""

    points: int = 0
    wins_as_spy: int = 0
    spies_caught: int = 0  # on their own accusation

    def after(self, player: str, ruling: Ruling) -> "Record":
        return Record(
            self.points + ruling.points[player],
            self.wins_as_spy + (ruling.spies_won and player in ruling.spies),
            self.spies_caught + (not ruling.spies_won and player == ruling.accuser),
        )


@dataclass(frozen=True)
class Game:
    number: int  # in the household's history
    seed: str = field(repr=False)  # every deal follows from it, so it is as secret as they are
    rules: Rules
    players: tuple[Named, ...] = ()  # clockwise
    locations: tuple[Location, ...] = ()  # the public list
    recent: tuple[tuple[str, ...], ...] = ()  # the locations of the last games, oldest first
    played: tuple[str, ...] = ()
    rounds_played: int = 0
    records: Mapping[str, Record] = field(default_factory=dict)  # kept for those who leave, too
    last_spies: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    over: bool = False
    sitting_out: tuple[str, ...] = ()  # for one round

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def playing(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats if seat not in self.sitting_out)

    @property
    def last_ruling(self) -> Ruling | None:
        return self.rulings[-1] if self.rulings else None

    @property
    def spies(self) -> int:
        return self.rules.spies_among(len(self.playing))

    @property
    def dealer(self) -> str:
        return next((seat for seat in self.playing if seat in self.last_spies), self.playing[0])

    @property
    def scores(self) -> dict[str, int]:
        return {seat: self.records.get(seat, Record()).points for seat in self.seats}

    @property
    def winners(self) -> tuple[str, ...]:
        best = max(self.scores.values())
        return tuple(seat for seat, points in self.scores.items() if points == best)

    @property
    def unplayed(self) -> list[Location]:
        played = set(map(folded, self.played))
        return [location for location in self.locations if folded(location.name) not in played]

    @property
    def spare_locations(self) -> int:
        return len(self.unplayed) - (self.rules.rounds - self.rounds_played)

    def player(self, name: str) -> Named:
        return self.players[self.seats.index(name)]

    def location(self, name: str) -> Named:
        return next((location for location in self.locations if location.name == name), Named(name))

    def with_deck(self, deck: Sequence[Location], public_chance: Random) -> "Game":
        """Take the public list from a deck. The secret seed has no part in that."""
        recency = self._recency()
        shuffled = public_chance.sample(deck, len(deck))
        freshest = sorted(shuffled, key=lambda location: recency.get(folded(location.name), 0))
        listed = set(freshest[: max(PUBLIC_LIST, self.rules.rounds)])
        return replace(self, locations=tuple(location for location in deck if location in listed))

    def deal(self) -> Deal:
        recency = self._recency()
        ranks = {location: recency.get(folded(location.name), 0) for location in self.unplayed}
        freshest = min(ranks.values())
        candidates = [location for location, rank in ranks.items() if rank == freshest]
        chance = Random(f"{self.seed}/{len(self.played)}")
        return Deal.draw(chance, self.playing, self.spies, candidates, self.rules.roles)

    def after(self, ruling: Ruling) -> "Game":
        game = replace(self, played=(*self.played, ruling.location), rulings=(*self.rulings, ruling))
        if not ruling.counts:
            return game
        records = {seat: self.records.get(seat, Record()).after(seat, ruling) for seat in ruling.points}
        return replace(
            game,
            rounds_played=self.rounds_played + 1,
            records={**self.records, **records},
            last_spies=ruling.spies,
            over=self.rounds_played + 1 == self.rules.rounds,
            sitting_out=(),
        )

    def without(self, name: str) -> "Game":
        staying = tuple(player for player in self.players if player.name != name)
        return replace(
            self, players=staying, sitting_out=tuple(seat for seat in self.sitting_out if seat != name)
        )

    def rematch(self) -> "Game":
        recent = (*self.recent, self.played)[-REMEMBERED_GAMES:]
        return Game(self.number + 1, f"{self.seed}+", self.rules, self.players, self.locations, recent)

    def _recency(self) -> dict[str, int]:
        return {folded(name): rank for rank, names in enumerate(self.recent, 1) for name in names}
