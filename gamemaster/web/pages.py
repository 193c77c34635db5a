"""The open pages, on the game's own thread: what each may do, and what each is sent."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

import msgspec

from gamemaster.dialogue import viewers
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.prompts.phones import may_pair
from gamemaster.dialogue.scene import Scene
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button, CardsMoved, Looked, Pairing, SetUp
from gamemaster.languages import Language
from gamemaster.web import messages
from gamemaster.web.frames import Frames
from gamemaster.web.scenes import Json
from gamemaster.web.setup_form import RefusedError, read_form

ABSENCE_SECONDS = 20.0  # after which a table's page that has gone gives up the cards

Notice = Callable[[Heard | Button | CardsMoved | Looked | Pairing | SetUp], None]


@dataclass
class _Page:
    phone: str = ""
    table: bool = False
    question: object = None  # what its buttons answer
    offer: int = 0  # counts the questions, so that a late tap does not answer the next one
    forms: int = 0  # how many it has sent
    problem: str = ""  # with the last of them
    frame: str = ""


class Pages:
    _state: State
    _scene: Scene

    def __init__(self, language: Language) -> None:
        self._frames, self._problems = Frames(language), language.data("web")["problems"]
        self.other_screen = False  # the machine's own screen can show cards
        self._pages: dict[messages.Show, _Page] = {}
        self._queue: dict[messages.Show, Pairing] = {}  # a family scans the code all at once
        self._asking = False  # about a phone
        self._stale = False
        self._holder: str | None = None  # the device whose table's page shows the cards
        self._holder_seen = -inf

    @property
    def show_cards(self) -> bool:
        return self._holder is not None

    def watch(self, state: State, scene: Scene) -> None:
        self._state, self._scene, self._stale = state, scene, True

    def take(self, message: messages.FromPage, notice: Notice) -> None:
        self._stale = True
        show, request = message.show, message.request
        if isinstance(request, messages.Hello | messages.Sit | None):
            self._queue.pop(show, None)
        if request:
            self._obey(show, request, notice)
        else:
            self._pages.pop(show, None)

    def seat_next(self, state: State, notice: Notice, *, speaking: bool) -> None:
        """Asks aloud about the phone that has waited longest. It cuts no line short but the one after
        another phone's answer, or a family would hear the open question again for every phone."""
        follows_another, self._asking = self._asking, bool(viewers.pending_phone(state))
        if self._queue and may_pair(state) and (follows_another or not speaking):
            self._stale = self._asking = True
            notice(self._queue.pop(next(iter(self._queue))))

    def refresh(self, state: State, now: float, notice: Notice) -> None:
        """Sends each page its frame, if that has changed."""
        self._state = state  # a look at a card changes no scene, so `watch` is not told of it
        if any(map(self._holds_cards, self._pages.values())):
            self._holder_seen = now
        elif self._holder and now - self._holder_seen > ABSENCE_SECONDS:
            self._move_cards(None, notice)
        if not (self._stale and self._pages):
            return
        self._stale = False
        public = self._frames.for_anyone(self._state, self._scene)
        for show, page in self._pages.items():
            frame = msgspec.json.encode(public | self._own_parts(show, page)).decode()
            if frame != page.frame:
                page.frame = frame
                show(frame)

    def _obey(self, show: messages.Show, request: messages.Request, notice: Notice) -> None:
        page = self._pages.setdefault(show, _Page())
        seat = self._seat(page)
        match request:
            case messages.Hello():
                self._greet(page, request, notice)
            case messages.TakeCards() if page.table and not self._holds_cards(page):
                self._move_cards(page.phone, notice)
            case messages.Press(offer) if offer == page.offer and self._holds_cards(page):
                notice(Button.PRESSED)
            case messages.Tap(offer, intent, value) if offer == page.offer and seat:
                notice(Heard(intent, value, by=seat, tapped=True))
            case messages.Tap(offer, intent, value) if offer == page.offer and self._holds_cards(page):
                if (answer := Heard(intent, value)) in viewers.table_answers(self._state):
                    notice(answer)
            case messages.Look() if seat:
                notice(Looked(seat))
            case messages.Sit(str(player)) if player in self._state.game.seats and player != seat:
                self._queue[show] = Pairing(player, page.phone)
            case messages.Form() if viewers.setup_view(self._state):
                self._set_up(page, request, notice)

    def _set_up(self, page: _Page, form: messages.Form, notice: Notice) -> None:
        page.forms, page.problem = page.forms + 1, ""
        try:
            notice(read_form(form, self._state))
        except RefusedError as refusal:
            page.problem = self._problems[refusal.key].format(**refusal.blanks)

    def _greet(self, page: _Page, hello: messages.Hello, notice: Notice) -> None:
        held = self._holds_cards(page)
        page.phone, page.table = hello.phone, hello.table
        if held and not self._holds_cards(page):
            self._move_cards(None, notice)
        elif page.table and hello.wants_cards and not self._holder:
            self._move_cards(page.phone, notice)

    def _move_cards(self, holder: str | None, notice: Notice) -> None:
        if holder or self.other_screen:
            notice(CardsMoved())  # first, since it hides a card that is open
        self._holder, self._stale = holder, True

    def _holds_cards(self, page: _Page) -> bool:
        return page.table and page.phone == self._holder

    def _seat(self, page: _Page) -> str | None:
        seats = () if page.table else self._state.game.seats
        return next((seat for seat in seats if self._state.phones.get(seat) == page.phone), None)

    def _own_parts(self, show: messages.Show, page: _Page) -> Json:
        state, frames = self._state, self._frames
        common = {"table": page.table, "forms": page.forms, "problem": page.problem}
        if self._holds_cards(page):
            return common | frames.for_table(state, self._scene) | _offer(page, state.prompt)
        if page.table:
            return common | {"cards": False, "actions": []}
        common |= {"asking": viewers.pending_phone(state) == page.phone, "waiting": show in self._queue}
        if not (seat := self._seat(page)):
            return common | {"seat": None}
        own = frames.for_seat(state, self._scene, seat)
        # Not the prompt itself: another seat's vote changes that, and must not void this one's.
        return common | own | _offer(page, (state.prompt.key, self._scene.title, own["actions"]))


def _offer(page: _Page, question: object) -> Json:
    page.offer += question != page.question
    page.question = question
    return {"offer": page.offer}
