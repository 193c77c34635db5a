"""`--screen`: joins a renderer to a display and the keyboard."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from gamemaster.devices.displays import Display
from gamemaster.devices.displays.folder import Folder
from gamemaster.devices.displays.painter import Painter
from gamemaster.devices.displays.panel import CHIPS, Panel, Wiring, luma_driver
from gamemaster.devices.displays.terminal import Terminal
from gamemaster.devices.displays.window import Window, start_pygame
from gamemaster.devices.keyboard import Inputs, open_keyboard
from gamemaster.dialogue.scene import Notice, Scene
from gamemaster.errors import UserError
from gamemaster.languages import Language, load_language
from gamemaster.screen import console, picture
from gamemaster.screen.caption_pages import CaptionPages
from gamemaster.screen.typefaces import require_font
from gamemaster.storage.settings import Settings

KINDS = ("terminal", "window", "display", *CHIPS, "png:DIR")

Size = tuple[int, int]
_STANDARD_OUTPUT, _STANDARD_ERROR = 1, 2


class Screen:
    """This one shows nothing: it stands in for the terminal when the output is a pipe or a journal."""

    shows_cards = False
    owns_terminal = False

    @property
    def failed(self) -> bool:
        return False

    def show(self, scene: Scene) -> None:
        pass

    def echo(self, line: str) -> None:
        if os.isatty(_STANDARD_ERROR):
            os.write(_STANDARD_ERROR, f"\r\x1b[K{line}".encode())


class _PaintedScreen(Screen):
    shows_cards = True

    def __init__(self, painter: Painter[Any], render: Callable[[Scene, Size], object], *, wait: bool) -> None:
        self._painter, self._render, self._wait = painter, render, wait
        self._caption_pages = CaptionPages()
        self._scene = Scene(Notice())

    @property
    def failed(self) -> bool:
        return self._painter.failed

    def show(self, scene: Scene) -> None:
        self._scene = self._caption_pages.follow(scene)
        self._repaint()

    def _repaint(self) -> None:
        self._painter.paint(partial(self._render, self._scene), wait=self._wait)


class _TerminalScreen(_PaintedScreen):
    def __init__(self, painter: Painter[list[str]], language: Language, *, wait: bool) -> None:
        super().__init__(painter, self._compose, wait=wait)
        self._language = language
        self._typing = ""

    def echo(self, line: str) -> None:
        self._typing = line
        self._repaint()

    def _compose(self, _: Scene, size: Size) -> list[str]:
        # Always the newest scene: a key struck as a card is hidden must not bring the card back.
        scene = self._scene
        if os.environ.get("TERM") == "linux":  # the kernel's own console has no emoji
            scene = replace(scene, pictures={})
        return console.compose(scene, size, self._language, self._typing)


def open_chosen_screen(
    settings: Settings, inputs: Inputs, *, wait: bool = False
) -> AbstractContextManager[Screen]:
    size = parse_size(settings.screen_size) if settings.screen_size else None
    language = load_language(settings.language)
    return open_screen(settings.screen, size, settings.rotate, language, inputs, wait=wait)


@contextmanager
def open_screen(
    kind: str, size: Size | None, rotate: int, language: Language, inputs: Inputs, *, wait: bool = False
) -> Iterator[Screen]:
    """`size` is the display's own, before the picture is turned clockwise by `rotate` degrees."""
    name, _, detail = kind.strip().partition(":")
    name = name.lower()
    if rotate not in (0, 90, 180, 270):
        raise UserError(f"a screen can be rotated by 0, 90, 180 or 270 degrees, not {rotate}")
    with ExitStack() as stack:
        screen = Screen()
        if name != "terminal" or detail:
            open_display = _display(name, detail, size and _checked(size), inputs, wait=wait)
            require_font(language)
            render = partial(_turned_picture, language, rotate, CHIPS[name].colour if name in CHIPS else None)
            screen = _PaintedScreen(stack.enter_context(Painter(open_display)), render, wait=wait)
        elif os.isatty(_STANDARD_OUTPUT):
            painter = stack.enter_context(Painter(partial(Terminal, _STANDARD_OUTPUT)))
            screen = _TerminalScreen(painter, language, wait=wait)
            screen.owns_terminal = True
            stack.callback(setattr, screen, "owns_terminal", False)
        if not wait:
            stack.enter_context(open_keyboard(inputs, screen.echo))
        yield screen


def parse_size(text: str) -> Size:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*", text)
    if not match:
        raise UserError(f"the screen size {text!r} should be a width and a height, such as 240x240")
    return _checked((int(match[1]), int(match[2])))


def available_screens() -> list[tuple[str, str]]:
    """Each kind, with a note that starts with "ready" or else says how to mend it."""
    terminal = "ready" if os.isatty(_STANDARD_OUTPUT) else "standard output is not a terminal"
    window = _trouble(lambda: start_pygame().display.quit()) or "ready"
    panels = [(chip, _trouble(partial(_check_panel, chip)) or "ready, if it is wired") for chip in CHIPS]
    return [("terminal", terminal), ("window", window), ("display", window), *panels, ("png:DIR", "ready")]


def _display(
    name: str, detail: str, size: Size | None, inputs: Inputs, *, wait: bool
) -> Callable[[], Display[Image.Image]]:
    if name in CHIPS:
        sizes = CHIPS[name].sizes
        if size and size not in sizes:
            choices = " or ".join(f"{width}x{height}" for width, height in sizes)
            raise UserError(f"the size of an {name} panel is {choices}; rotate it to stand it upright")
        return partial(Panel, name, size or sizes[0], Wiring.parse(name, detail))
    match name, detail:
        case "window", "":
            return partial(Window, size or (800, 480), inputs, full_screen=False)
        case "display", "":
            return partial(Window, size, inputs, full_screen=True)
        case "png", "":
            raise UserError("the png screen needs a folder, as in png:pictures")
        case "png", _:
            return partial(Folder, Path(os.path.expanduser(detail)), size or (320, 240), ends_blank=not wait)  # noqa: PTH111
    kind = f"{name}:{detail}" if detail else name
    raise UserError(f"there is no screen {kind!r}: choose from {', '.join(KINDS)}")


def _turned_picture(
    language: Language, rotate: int, colour: bool | None, scene: Scene, size: Size
) -> Image.Image:
    upright = (size[1], size[0]) if rotate % 180 else size
    colour = not picture.usually_monochrome(size) if colour is None else colour
    drawn = picture.draw(scene, upright, language, colour)
    return drawn.rotate(-rotate, expand=True) if rotate else drawn


def _checked(size: Size) -> Size:
    if min(size) < 64 or not 128 <= max(size) <= 4096:
        raise UserError(f"a screen must be from 128x64 to 4096x4096, not {size[0]}x{size[1]}")
    return size


def _check_panel(chip: str) -> None:
    luma_driver(chip)
    wiring = Wiring.parse(chip, "")
    if not wiring.bus_file.exists():
        raise UserError(f"there is no {wiring.bus_file}: on a Raspberry Pi, {wiring.how_to_enable}")


def _trouble(check: Callable[[], object]) -> str:
    try:
        check()
    except UserError as error:
        return str(error)
    return ""
