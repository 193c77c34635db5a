import os
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from gamemaster.decks.files import read_bytes, read_file
from gamemaster.errors import UserError


def rooms(count):
    return "".join(f"Room {number}: Guest\n" for number in range(count)).encode()


def test_five_hundred_locations_are_read():
    assert len(read_bytes(b"Spyfall\n" + rooms(500), ".txt").deck) == 500


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rooms(501), "at most 500"),
        (rooms(502) + b"???", "at most 500"),  # it never gets to the bad line
        (b"Mill\n" * 200_001, "over 1 MB"),
        (b"Mill\n" * 10_001, "over 10,000 lines"),
        (b"Mill " * 6000, "line 1: it is longer than 25,000"),
        (b"Mill " * 50, "longer than 200"),
        (b"Mill: " + b"Guest, " * 101, "at most 100 roles"),
        (b"Location,Role\nMill" + b",Guest" * 1024, "at most 100 roles"),
        (b"[" * 100_000, "nested"),
        (b"[" + b'"Mill", ' * 10_000 + b'"Mill"]', "10,000 entries"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_too_much_is_refused(data, cause):
    with pytest.raises(UserError, match=cause):
        read_bytes(data, ".txt")


def test_a_device_or_a_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="a device"):
        read_file(Path("/dev/zero"))
    with pytest.raises(UserError, match="Is a directory"):
        read_file(tmp_path)


def test_an_endless_pipe_is_refused(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)

    def pour():
        with suppress(BrokenPipeError), pipe.open("wb") as file:
            while True:
                file.write(rooms(100))

    threading.Thread(target=pour, daemon=True).start()
    with pytest.raises(UserError, match="over 1 MB"):
        read_file(pipe)
