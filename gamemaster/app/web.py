"""`--web`: joins the pages for phones to the table."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TextIO

from gamemaster.dialogue import viewers
from gamemaster.dialogue.scene import Scene
from gamemaster.languages import Language
from gamemaster.screen.invitation import qr_lines
from gamemaster.table.loop import Outlets, Table
from gamemaster.web.access import open_access
from gamemaster.web.messages import FromPage
from gamemaster.web.pages import Pages


@dataclass(frozen=True)
class Web:
    url: str
    pages: Pages

    def announce(self, events: TextIO | None) -> None:
        with suppress(OSError, UnicodeError):  # a full disk or a closed pipe must not stop the game
            if events:
                print(json.dumps({"event": "web", "url": self.url}), file=events, flush=True)
            print(self.url, *qr_lines(self.url), sep="\n", file=sys.stderr, flush=True)

    def join(self, outlets: Outlets, *, shows_cards: bool) -> Outlets:
        """The machine's own screen shows the address, and no card while a page shows them."""
        self.pages.other_screen = shows_cards

        def show(scene: Scene) -> None:
            if outlets.show:
                outlets.show(
                    replace(viewers.public(scene) if self.pages.show_cards else scene, address=self.url)
                )

        return replace(outlets, show=show, watch=self.pages.watch)

    def take(self, message: FromPage, table: Table) -> None:
        self.pages.take(message, table.notice)

    def refresh(self, table: Table) -> None:
        """Once for each turn of the game's loop."""
        self.pages.seat_next(table.state, table.notice, speaking=not table.idle)
        self.pages.refresh(table.state, time.monotonic(), table.notice)


@contextmanager
def open_web(
    option: str | None, folder: Path | None, language: Language, post: Callable[[FromPage], None]
) -> Iterator[Web | None]:
    if not option or option.lower() == "off":
        yield None
        return
    from gamemaster.web.server import serving  # slow to import

    access = open_access(option, folder)
    words = {part: language.data("web")[part] for part in ("page", "marks")}
    greeting = json.dumps({"words": words, "language": language.code, "url": access.url})
    with closing(access.listener), serving(access, greeting, post):
        yield Web(access.url, Pages(language))
