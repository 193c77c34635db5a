"""Files that are whole or known to be damaged: versioned, checksummed, and written atomically."""

import os
import zlib
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gamemaster.errors import UserError

LARGEST_FILE = 8_000_000

Content = TypeVar("Content")


class DamagedError(Exception):
    """It says nothing of the content, which may hold a deal."""


class _Header(msgspec.Struct):
    version: int


class _Envelope(_Header):
    crc32: int
    content: Any


def with_checksum(content: object, version: int) -> bytes:
    plain = msgspec.to_builtins(content)
    return msgspec.json.encode(_Envelope(version, _checksum(plain), plain)) + b"\n"


def read_checked(path: Path, kind: type[Content], migrations: Sequence[Callable[[Any], Any]] = ()) -> Content:
    """`migrations` has one step from each earlier version to the next, starting at version 1."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE)
    try:
        if msgspec.json.decode(data, type=_Header).version > len(migrations) + 1:
            raise UserError(f"{path} was saved by a newer version of gamemaster; upgrade to open it")
        envelope = msgspec.json.decode(data, type=_Envelope)
        if envelope.crc32 != _checksum(envelope.content):
            raise DamagedError(path)
        for migrate in migrations[envelope.version - 1 :]:
            envelope.content = migrate(envelope.content)
        return msgspec.convert(envelope.content, kind)
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, RecursionError):
        raise DamagedError(path) from None


def write_atomically(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{path.name}.partial")
    with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)  # or a power cut could undo the rename
    finally:
        os.close(folder)


def set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    path.rename(next(name for name in names if not name.exists()))


def _checksum(content: Any) -> int:
    return zlib.crc32(msgspec.json.encode(content, order="sorted"))
