"""A game in a process of its own, and devices in Chromium: for the pages' tests, benchmark and picture."""

import json
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright
from websockets.sync.client import ClientConnection, connect

PHONE, TABLET = (360, 640), (1024, 768)
PATIENCE = 30  # seconds; it only ends a run that has failed


class RunningGame:
    """`gamemaster simulate`, with its standard input held open."""

    def __init__(self, *options: object, web: bool = True) -> None:
        self._command = [sys.executable, "-m", "gamemaster", "simulate", *map(str, options)]
        self._command += ["--web", "127.0.0.1:0"] * web
        self.events: list[dict[str, Any]] = []
        self._start()
        self.url = self.wait_for(event="web")["url"] if web else ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self._reader.join()
        self.process.communicate()

    def restart(self) -> None:
        self.__exit__()
        self._start()

    def say(self, *lines: str) -> None:
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def wait_for(self, **fields: object) -> dict[str, Any]:
        """The next event that has these fields."""
        while True:
            self.events.append(event := self._unread.get(timeout=PATIENCE))
            if fields.items() <= event.items():
                return event

    def prompted(self, name: str, player: str | None = None) -> None:
        self.wait_for(**{"event": "prompt", "for": name, "player": player})

    def _start(self) -> None:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(self._command, encoding="utf-8", **pipes)
        self._unread: SimpleQueue[dict[str, Any]] = SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        for line in self.process.stdout:
            self._unread.put(json.loads(line))


def open_socket(url: str, **options: Any) -> ClientConnection:
    """As a page opens it."""
    usual = {"origin": f"http://{urlsplit(url).netloc}", "proxy": None, "close_timeout": 0}
    return connect(f"ws{url.removeprefix('http')}/socket", **usual | options)


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        raise SystemExit("chromium is not on the PATH: scripts/setup.sh dev installs it")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


def device(browser: Browser, size: tuple[int, int], **options: Any) -> Page:
    """With storage of its own."""
    return browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True, **options)


def tap(page: Page, label: str) -> None:
    page.get_by_role("button", name=label, exact=True).tap()


def sit(game: RunningGame, page: Page, player: str, yes: str = "yes") -> Page:
    page.goto(game.url)
    tap(page, player)
    game.prompted("pair", player)
    game.say(yes)
    page.locator(".seat").wait_for()
    return page


@contextmanager
def pressing_the_card(page: Page) -> Iterator[None]:
    """With a finger, which Playwright itself can only tap with."""
    box, session = page.locator(".hold:visible").bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.locator(".card").wait_for()
    yield
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
