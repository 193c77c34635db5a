"""The real pygame, on SDL's driver that draws to memory."""

import pygame
import pytest

from gamemaster.cli.screens import Inputs, open_screen
from gamemaster.errors import UserError
from gamemaster.screen.picture import draw
from tests.screen.scenes import CARD, ENGLISH
from tests.screen.waiting import eventually

pytestmark = pytest.mark.filterwarnings("ignore:no fast renderer")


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
