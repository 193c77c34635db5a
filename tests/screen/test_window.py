"""The real pygame: on SDL's driver that draws to memory, and on a real X server."""

import os
import subprocess
import sys

import pygame
import pytest
from PIL import ImageGrab

from gamemaster.app.screens import open_screen
from gamemaster.devices.keyboard import Inputs
from gamemaster.errors import UserError
from gamemaster.screen.picture import draw
from tests.screen.polling import eventually
from tests.screen.scenes import CARD, ENGLISH

PROGRAM = """
import threading
from gamemaster.app.screens import open_screen
from gamemaster.devices.keyboard import Inputs
from tests.screen.scenes import CARD, ENGLISH
done = threading.Event()
inputs = Inputs(pressed=lambda: print("down"), released=lambda: print("up"), quit=done.set)
with open_screen("window", (320, 240), 0, ENGLISH, inputs) as screen:
    screen.show(CARD)
    done.wait()
"""


@pytest.fixture
def x_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "320x240x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(autouse=True)
def no_real_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.mark.parametrize("kind", ["window", "display"])
def test_the_picture_is_shown_and_the_space_bar_is_the_button(kind):
    heard = []
    inputs = Inputs(
        pressed=lambda: heard.append("down"),
        released=lambda: heard.append("up"),
        quit=lambda: heard.append("quit"),
    )
    with open_screen(kind, (320, 240), 0, ENGLISH, inputs, wait=True) as screen:
        screen.show(CARD)
        shown = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
        assert shown == draw(CARD, (320, 240), ENGLISH).tobytes()
        for kind_of_event, key in [(pygame.KEYDOWN, "a"), (pygame.KEYDOWN, " "), (pygame.KEYUP, " ")]:
            pygame.event.post(pygame.event.Event(kind_of_event, key=ord(key), mod=0))
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        eventually(lambda: heard == ["down", "up", "quit"])
    eventually(lambda: not pygame.display.get_init())


def test_an_x_server_gets_the_picture_and_gives_the_keys(x_display, pytestconfig):
    environment = os.environ | {"DISPLAY": x_display, "SDL_VIDEODRIVER": "x11"}
    expected = draw(CARD, (320, 240), ENGLISH).tobytes()
    command = [sys.executable, "-c", PROGRAM]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, env=environment, **streams) as game:
        try:
            eventually(lambda: ImageGrab.grab(xdisplay=x_display).tobytes() == expected)
            subprocess.run(["xdotool", "key", "space", "ctrl+c"], env=environment, check=True)
            assert game.communicate(timeout=20)[0].split() == [b"down", b"up"]
        finally:
            game.kill()
    assert game.returncode == 0


def test_with_no_display_it_says_so_and_does_not_draw_into_the_void(monkeypatch):
    start = pygame.display.init

    def start_as_sdl_does_with_no_display():
        with monkeypatch.context() as meanwhile:
            meanwhile.setenv("SDL_VIDEODRIVER", "offscreen")
            start()

    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(pygame.display, "init", start_as_sdl_does_with_no_display)
    with pytest.raises(UserError, match="no display"), open_screen("window", None, 0, ENGLISH, Inputs()):
        pass
