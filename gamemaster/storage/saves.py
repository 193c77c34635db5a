"""The game in progress, kept twice over in a folder that one process holds at a time."""

import fcntl
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Self

from gamemaster.dialogue.state import Facts
from gamemaster.errors import UserError
from gamemaster.storage import checked_files
from gamemaster.storage.history import History
from gamemaster.storage.migrations import from_format_1
from gamemaster.storage.schema import VERSION, Save, from_save, to_save

_COPIES = ("game.json", "game.copy.json")


class SaveFolder:
    def __init__(self, folder: Path) -> None:
        self.history = History(folder)
        self.failing = False
        self.found_damage = False
        self._folder = folder
        self._copies = [folder / name for name in _COPIES]
        self._lock: int | None = None
        self._writer = ThreadPoolExecutor(1, "saving")  # one thread, so that writes keep their order

    def __enter__(self) -> Self:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = os.open(self._folder, os.O_RDONLY)
            # The kernel drops this lock with the process, and it works on a read-only disk.
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.__exit__()
            raise UserError(f"another gamemaster is already running on {self._folder}") from None
        except OSError:
            self.failing = True
        return self

    def __exit__(self, *_: object) -> None:
        self._writer.shutdown()
        if self._lock is not None:
            os.close(self._lock)

    def load(self) -> Facts | None:
        whole, damaged = [], []
        for path in self._copies:
            try:
                whole.append(_read(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except checked_files.DamagedError:
                damaged.append(path)
            except OSError as error:  # playing on would overwrite a game that may be sound
                raise UserError(f"cannot read {path}: {error.strerror}") from error
        self.found_damage = bool(damaged)
        with suppress(OSError):  # a read-only disk is reported at the first save
            for path in damaged:
                checked_files.set_aside(path)
            if whole and whole[0].game.over:  # the plug may have been pulled just before this was done
                self.history.add(whole[0].game)
        return whole[0] if whole else None

    def save(self, facts: Facts, *, wait: bool) -> None:
        """With `wait`, the first copy is on the disk when this returns."""
        data = checked_files.with_checksum(to_save(facts), VERSION)
        first, second = self._copies
        written = self._writer.submit(self._write, first, data, facts)
        self._writer.submit(self._write, second, data, None)
        if wait:
            written.result()

    def _write(self, path: Path, data: bytes, facts: Facts | None) -> None:
        if self._lock is None:
            return
        try:
            checked_files.write_atomically(path, data)
            if facts and facts.game.over:
                self.history.add(facts.game)
        except OSError:
            self.failing = True


def unfinished_game(folder: Path) -> Facts | None:
    """The game that would be resumed there. It takes no lock and changes nothing."""
    for name in _COPIES:
        with suppress(OSError, checked_files.DamagedError):
            saved = _read(folder / name)
            return saved if saved.unfinished else None
    return None


def _read(path: Path) -> Facts:
    return from_save(checked_files.read_checked(path, Save, [from_format_1]))
