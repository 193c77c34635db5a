import os

import pytest

from gamemaster.devices.keyboard import Inputs, SpaceBar, open_keyboard
from tests.screen.polling import eventually


def recording(heard):
    return Inputs(
        typed=heard.append,
        pressed=lambda: heard.append("down"),
        released=lambda: heard.append("up"),
        input_ended=lambda: heard.append("ended"),
    )


HELD = [0, *(0.5 + repeat / 30 for repeat in range(60))]


@pytest.mark.parametrize(
    ("spaces", "expected"),
    [
        ([0], ["down"]),
        ([0, 0.5], ["down", "down"]),
        ([0, 3], ["down", "down"]),
        (HELD, ["down", "up"]),
        ([*HELD, 3], ["down", "up", "down"]),
    ],
    ids=["tap", "two quick taps", "two slow taps", "held", "held, then a tap"],
)
def test_a_terminals_space_bar_acts_as_the_button(spaces, expected):
    heard = []
    space_bar = SpaceBar(recording(heard))
    for moment in spaces:
        space_bar.struck(moment)
    space_bar.settle(10)
    assert heard == expected


def test_a_pipe_gives_lines_and_then_its_end():
    heard = []
    reading, writing = os.pipe()
    with open_keyboard(recording(heard), heard.append, reading):
        os.write(writing, b"  show me\r\n\n\xff" + "我是间谍\ndone".encode())
        os.close(writing)
        eventually(lambda: "ended" in heard)
    os.close(reading)
    assert heard == ["show me", "我是间谍", "done", "ended"]


@pytest.mark.parametrize(
    ("line", "length"),
    [
        ("x" * 1000, 1000),
        ("x" * 1000 + "  ", 1000),
        (" " * 2000 + "show me", 7),
        ("x" * 1001, 1001),
        ("x" * 1000 + " not", 1001),
        ("I'm the spy" + " " * 2000 + "not", 1001),
        ("game master " * 4000, 1001),
    ],
    ids=lambda value: len(value) if isinstance(value, str) else None,
)
def test_a_line_arrives_whole_or_visibly_too_long(line, length):
    heard = []
    reading, writing = os.pipe()
    with open_keyboard(recording(heard), heard.append, reading):
        os.write(writing, f"{line}\ndone\n".encode())
        eventually(lambda: "done" in heard)
    os.close(writing)
    os.close(reading)
    assert [len(typed) for typed in heard] == [length, len("done")]


def test_a_terminal_edits_the_line_and_takes_a_lone_space_as_a_press():
    heard, echoed = [], []
    keys, terminal = os.openpty()
    with open_keyboard(recording(heard), echoed.append, terminal):
        os.write(keys, b" oops\x15show mw\x7f\x1b[De\r")
        eventually(lambda: len(heard) == 2)
    os.close(keys)
    os.close(terminal)
    assert heard == ["down", "show me"]
    assert "show mw" in echoed
