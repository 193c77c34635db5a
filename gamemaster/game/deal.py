"""The secret of a round. It comes out as one card, or once the table has committed itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random

from gamemaster.game.pieces import Card, Location
from gamemaster.game.points import Ending, Ruling


@dataclass(frozen=True, repr=False)  # it must not turn up in a log or a traceback
class Deal:
    seats: tuple[str, ...]
    spies: tuple[str, ...]  # in seat order
    location: str
    roles: Mapping[str, str]

    @classmethod
    def draw(
        cls, chance: Random, seats: tuple[str, ...], spies: int, locations: Sequence[Location], roles: bool
    ) -> "Deal":
        drawn = chance.sample(seats, spies)
        location = chance.choice(locations)
        others = [seat for seat in seats if seat not in drawn]
        chance.shuffle(others)
        parts = chance.sample(location.roles, len(location.roles)) if roles else []
        in_seat_order = tuple(seat for seat in seats if seat in drawn)
        return cls(seats, in_seat_order, location.name, dict(zip(others, cycle(parts))))

    def card_for(self, player: str) -> Card:
        if player in self.spies:
            return Card(player, None, None)
        return Card(player, self.location, self.roles.get(player))

    def guessers(self, claimant: str) -> tuple[str, ...]:
        """Who guesses after a confirmed claim, the declarer first. Nobody, if the claim is false."""
        if claimant not in self.spies:
            return ()
        return (claimant, *(spy for spy in self.spies if spy != claimant))

    def rule_on_conviction(self, ending: Ending, convicted: str, accuser: str | None = None) -> Ruling:
        if convicted not in self.spies:
            return self._ruling(ending, dict.fromkeys(self.spies, 4), True, convicted, accuser)
        # A second spy who was not caught scores with the others.
        points = {seat: 2 if seat == accuser else 1 for seat in self.seats if seat != convicted}
        return self._ruling(ending, points, False, convicted, accuser)

    def rule_on_escape(self) -> Ruling:
        return self._ruling(Ending.TIME, dict.fromkeys(self.spies, 2), True)

    def rule_on_guesses(self, guesses: Mapping[str, str]) -> Ruling:
        if self.location in guesses.values():
            points = {spy: 4 if guesses[spy] == self.location else 2 for spy in self.spies}
            return self._ruling(Ending.GUESS, points, True)
        return self._ruling(Ending.GUESS, {seat: 1 for seat in self.seats if seat not in self.spies}, False)

    def rule_on_redeal(self) -> Ruling:
        return self._ruling(Ending.REDEAL, {}, False)

    def _ruling(
        self,
        ending: Ending,
        points: Mapping[str, int],
        spies_won: bool,
        convicted: str | None = None,
        accuser: str | None = None,
    ) -> Ruling:
        everyone = {seat: points.get(seat, 0) for seat in self.seats}
        return Ruling(ending, self.spies, self.location, everyone, spies_won, convicted, accuser, self.roles)
