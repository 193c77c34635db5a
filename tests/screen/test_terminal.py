import os
import re
import select
import signal
import subprocess
import sys
import termios
from dataclasses import replace

import pytest
from rich.cells import cell_len

from gamemaster.dialogue.scene import Cover, Scene
from gamemaster.languages import languages, load_language
from gamemaster.screen.console import compose
from tests.screen.polling import eventually
from tests.screen.scenes import ADDRESS, ENGLISH, FAMILY, built_in_decks, every_view

ENTER, LEAVE = b"\x1b[?1049h", b"\x1b[?1049l"
TWELVE = ["W" * 40, "小明", *(f"Cousin {letter}" for letter in "ABCDEFGHIJ")]

PROGRAM = """
import fcntl, queue, signal, termios
from gamemaster.app.screens import open_screen
from gamemaster.devices.keyboard import Inputs
from tests.screen.polling import eventually
from tests.screen.scenes import CARD, ENGLISH
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
lines = queue.SimpleQueue()
with open_screen("terminal", None, 0, ENGLISH, Inputs(typed=lines.put)) as screen:
    assert screen.owns_terminal and screen.shows_cards
    screen.show(CARD)
    # In ticks, as the game waits: Python never acts on a signal that comes just as an endless wait begins.
    eventually(lambda: not lines.empty(), patience=60)
    assert lines.get() == "done"
assert not screen.owns_terminal
"""


def text_of(scene, size=(80, 24), code="en", typing=""):
    rows = [re.sub(r"\x1b\[[0-9;]*m", "", row) for row in compose(scene, size, load_language(code), typing)]
    assert len(rows) == size[1]
    assert max(map(cell_len, rows)) <= size[0]
    return "\n".join(rows)


@pytest.mark.parametrize("code", languages())
def test_the_turn_and_every_location_share_80_by_24(code):
    for deck in built_in_decks(code):
        scene = replace(every_view(FAMILY, deck, code)["turn"], caption="Four minutes left.")
        text = text_of(scene, code=code, typing="I acc")
        wanted = ["3:58", "Juan", "Anne", scene.hint, scene.caption, "> I acc", *scene.locations]
        assert [each for each in wanted if each not in text] == []


@pytest.mark.parametrize("view", ["seats", "votes", "ballots", "result", "standings"])
def test_twelve_players_fit_80_by_24(view):
    text = text_of(every_view(TWELVE, built_in_decks("en")[0], spies=2)[view])
    assert all(player in text for player in TWELVE)


@pytest.mark.parametrize("size", [(40, 12), (5, 3), (1, 1), (200, 60)])
def test_no_view_overflows_a_terminal_of_any_size(size):
    for scene in every_view(TWELVE, built_in_decks("en")[0]).values():
        text_of(replace(scene, caption="A long line. " * 40), size, typing="typed " * 50)


def test_a_low_terminal_shows_the_list_in_turn_with_the_clock():
    scene = every_view(FAMILY, built_in_decks("en")[0])["turn"]
    pages = [text_of(replace(scene, page=page), (60, 10)) for page in range(8)]
    assert all(name in "".join(pages) for name in scene.locations)
    assert "Juan asks" in pages[0]


def test_cards_and_the_list_have_pictures_and_a_gain_follows_its_score():
    deck = built_in_decks("en")[0]
    texts = {name: text_of(scene) for name, scene in every_view(FAMILY, deck).items()}
    assert deck[1].picture in texts["card"]
    assert "🕵" in texts["spy"]
    assert f"{deck[1].picture} {deck[1].name}" in texts["turn"]
    assert re.search(r"Isaac +11 \(\+1\)", texts["result"])


def test_the_cover_the_address_and_its_code_share_80_by_24():
    text = text_of(replace(every_view(FAMILY, built_in_decks("en")[0])["cover"], address=ADDRESS))
    assert all(each in text for each in ("Pass to Juan", ADDRESS, "█ ▄▄▄▄▄ █"))


def test_a_name_is_never_markup_or_an_escape_code():
    scene = Scene(Cover("[red]:smile:[/]\x1b[2J\x07\x9b"), caption="\x1b]0;title\x07")
    assert "[red]:smile:[/][2J" in text_of(scene)
    codes = re.findall(r"[\x00-\x1f\x7f-\x9f](?!\[[0-9;]*m)", "".join(compose(scene, (80, 24), ENGLISH)))
    assert codes == []


@pytest.mark.parametrize(
    ("keys", "status"),
    [(b"done\r", 0), (b"\x03", -signal.SIGINT), (b"crash\r", 1)],
    ids=["end", "ctrl-c", "crash"],
)
def test_the_card_stays_on_the_alternate_screen_and_the_terminal_is_restored(pytestconfig, keys, status):
    ours, theirs = os.openpty()
    settings = termios.tcgetattr(theirs)
    output = bytearray()

    def shows(text):
        while select.select([ours], [], [], 0)[0]:
            output.extend(os.read(ours, 65536))
        return text in output

    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    command = [sys.executable, "-c", PROGRAM]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, start_new_session=True, **streams) as game:
        try:
            eventually(lambda: shows(b"Lifeguard"))
            os.write(ours, keys)
            eventually(lambda: shows(LEAVE) and game.poll() is not None and shows(LEAVE))
        finally:
            game.kill()
    assert game.returncode == status
    assert termios.tcgetattr(ours) == settings
    assert b"Beach" not in output.partition(ENTER)[0] + output.partition(LEAVE)[2]
    os.close(ours)
    os.close(theirs)
