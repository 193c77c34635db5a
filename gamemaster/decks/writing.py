"""Putting a deck on disk, whole or not at all."""

from pathlib import Path

from gamemaster.decks.spelling import tidy
from gamemaster.errors import UserError
from gamemaster.storage.checked_files import write_atomically


def write_whole(path: Path, data: bytes, *, replace: bool) -> None:
    try:
        if path.exists() and not (replace and path.is_file()):
            remedy = "--replace overwrites it" if path.is_file() else "it is not an ordinary file"
            raise UserError(f"{tidy(str(path))} already exists: {remedy}")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise UserError(f"cannot write {tidy(str(path))} ({error.strerror})") from error
