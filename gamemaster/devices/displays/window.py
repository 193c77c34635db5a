"""A window, or the whole of the machine's own display, through pygame."""

import os
import warnings
from types import ModuleType

from PIL import Image

from gamemaster.devices.extras import require
from gamemaster.devices.keyboard import Inputs
from gamemaster.errors import UserError

_INVISIBLE = {"offscreen", "dummy", "evdev"}  # with no display, SDL picks one of these and says nothing
_MOST_ROWS = 720  # a television is scaled up to, since drawing all its pixels would be slow


class Window:
    def __init__(self, size: tuple[int, int] | None, inputs: Inputs, *, full_screen: bool) -> None:
        self._inputs = inputs
        self._pygame = pygame = start_pygame()
        self.size = size or _limited(pygame.display.get_desktop_sizes()[0])
        pygame.display.set_caption("gamemaster")
        flags = pygame.SCALED | (pygame.FULLSCREEN if full_screen else pygame.RESIZABLE)
        try:
            self._surface = pygame.display.set_mode(self.size, flags)
        except pygame.error as error:
            pygame.display.quit()
            raise UserError(f"cannot open the display: {error}") from None
        pygame.mouse.set_visible(not full_screen)

    def send(self, frame: Image.Image) -> None:
        picture = self._pygame.image.frombuffer(frame.convert("RGB").tobytes(), frame.size, "RGB")
        self._surface.blit(picture, (0, 0))
        self._pygame.display.flip()

    def handle_events(self) -> None:
        pygame = self._pygame
        for event in pygame.event.get():
            key = getattr(event, "key", None)
            if key == pygame.K_SPACE:
                (self._inputs.pressed if event.type == pygame.KEYDOWN else self._inputs.released)()
            elif event.type == pygame.QUIT or (key == pygame.K_c and event.mod & pygame.KMOD_CTRL):
                self._inputs.quit()
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                pygame.display.flip()

    def close(self) -> None:
        try:
            self.send(Image.new("RGB", self.size))
        finally:
            self._pygame.display.quit()


def start_pygame() -> ModuleType:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # SIGTERM is for the game to handle
    os.environ.setdefault("PYGAME_FORCE_SCALE", "photo")  # smooth, and by any factor
    warnings.filterwarnings("ignore", "no fast renderer")  # one picture a second needs none
    pygame = require("pygame", extra="window")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"there is no display to draw on: {error}") from None
    if pygame.display.get_driver() in _INVISIBLE and "SDL_VIDEODRIVER" not in os.environ:
        pygame.display.quit()
        raise UserError("there is no display to draw on: connect one, or set DISPLAY")
    return pygame


def _limited(desktop: tuple[int, int]) -> tuple[int, int]:
    scale = min(1.0, _MOST_ROWS / min(desktop))
    return round(desktop[0] * scale), round(desktop[1] * scale)
