"""What a page may send. None of it names the sender's seat: that follows from the token alone."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import msgspec

from gamemaster.dialogue.listening import Intent

LARGEST_MESSAGE = 4096  # bytes


class _Message(msgspec.Struct, forbid_unknown_fields=True, tag_field="type", tag=str.lower):
    pass


class Hello(_Message):
    """The first message, and another whenever the device becomes the table's page or stops being it."""

    token: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{32}$")]  # random, and made by the device
    table: bool = False
    wants_cards: bool = False  # if no other page has them

    @property
    def phone(self) -> str:
        """What the game knows the device by. It cannot be turned back into the token."""
        return hashlib.sha256(self.token.encode()).hexdigest()

    def __repr__(self) -> str:
        return "Hello(...)"


class Sit(_Message):
    player: str | None  # None: it no longer wants the seat that it was waiting for


class Look(_Message):
    """The seat's card is being pressed."""


class Tap(_Message):
    offer: int  # which set of buttons was on the page
    intent: Intent
    value: str | None = None


class Press(_Message):
    """A tap on the table's page."""

    offer: int


class TakeCards(_Message):
    pass


class Form(_Message):
    """The set-up form, as it was typed."""

    players: tuple[str, ...]
    deck: str | None
    rounds: str
    minutes: str


Request = Hello | Sit | Look | Tap | Press | TakeCards | Form

decode = msgspec.json.Decoder(Request).decode

Show = Callable[[str], None]  # sends one page a frame, and so stands for that page


@dataclass(frozen=True)
class FromPage:
    """What goes into the game's inbox."""

    show: Show
    request: Request | None  # None: the page has gone
