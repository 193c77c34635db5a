"""Finished games: one small file each, so that saving never grows with the household's past."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from gamemaster.game.game import Game, Record
from gamemaster.game.pieces import Named
from gamemaster.storage.checked_files import DamagedError, read_checked, with_checksum, write_atomically
from gamemaster.storage.paths import check_readable
from gamemaster.storage.schema import SavedName, SavedRecord

VERSION = 1


@dataclass(frozen=True)
class FinishedGame:
    number: int
    players: tuple[SavedName, ...]  # at the table when it ended
    records: Mapping[str, SavedRecord]
    winners: tuple[str, ...]
    rounds: int
    locations: tuple[str, ...]

    @property
    def named_players(self) -> tuple[Named, ...]:
        return tuple(Named(player.name, player.sounds_like, player.aliases) for player in self.players)


class History:
    def __init__(self, household: Path) -> None:
        check_readable(household)
        self._folder = household / "history"

    def add(self, game: Game) -> None:
        """Adding a game twice is harmless. One that ended before its first result is not kept."""
        if not game.rounds_played:
            return
        records = {**dict.fromkeys(game.seats, Record()), **game.records}
        players = msgspec.convert(game.players, tuple[SavedName, ...], from_attributes=True)
        kept = msgspec.convert(records, dict[str, SavedRecord], from_attributes=True)
        finished = FinishedGame(game.number, players, kept, game.winners, game.rounds_played, game.played)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        write_atomically(self._folder / f"{game.number:05}.json", with_checksum(finished, VERSION))

    def games(self) -> list[FinishedGame]:
        """Oldest first. A damaged file is left where it is."""
        games = []
        for path in self._files():
            with suppress(DamagedError, OSError):
                games.append(read_checked(path, FinishedGame))
        return games

    def unreadable(self) -> int:
        return len(self._files()) - len(self.games())

    def next_number(self) -> int:
        return max((int(path.stem) for path in self._files()), default=0) + 1

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 5 + ".json"))
