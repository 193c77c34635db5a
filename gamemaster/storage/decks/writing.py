"""Putting a deck on disk, whole or not at all."""

import os
from pathlib import Path

from gamemaster.errors import UserError
from gamemaster.storage.decks.spelling import tidy


def write_whole(path: Path, data: bytes, *, replace: bool) -> None:
    try:
        if path.exists() and not (replace and path.is_file()):
            remedy = "--replace overwrites it" if path.is_file() else "it is not an ordinary file"
            raise UserError(f"{tidy(str(path))} already exists: {remedy}")
        path.parent.mkdir(parents=True, exist_ok=True)
        _write_by_way_of_a_draft(path, data)
    except OSError as error:
        raise UserError(f"cannot write {tidy(str(path))} ({error.strerror})") from error


def _write_by_way_of_a_draft(path: Path, data: bytes) -> None:
    draft = path.with_name(f".deck-{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
