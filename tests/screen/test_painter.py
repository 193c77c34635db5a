import threading

import pytest

from gamemaster.devices.displays import painter as painting
from gamemaster.devices.displays.painter import Painter
from tests.screen.polling import eventually


class Slate:
    """A display that can be made to stall or to break."""

    size = (1, 1)

    def __init__(self):
        self.log = []
        self.moving = threading.Event()
        self.moving.set()
        self.sending = threading.Event()
        self.broken = False

    def open(self):
        self.handle_events()
        self.log.append("opened")
        return self

    def send(self, frame):
        self.sending.set()
        self.moving.wait()
        if self.broken:
            raise OSError(f"cannot send {frame}")
        self.log.append(frame)

    def handle_events(self):
        pass

    def close(self):
        self.log.append("closed")


@pytest.fixture
def slate(monkeypatch):
    monkeypatch.setattr(painting, "HUNG_AFTER", 0.2)
    monkeypatch.setattr(painting, "_RETRY_AFTER", 0.01)
    slate = Slate()
    yield slate
    slate.moving.set()


def test_while_the_display_stalls_painting_returns_and_the_latest_wins(slate):
    with Painter(slate.open) as painter:
        slate.moving.clear()
        painter.paint(lambda _: "first")
        slate.sending.wait()
        painter.paint(lambda _: "card")
        painter.paint(lambda _: "cover")
        eventually(lambda: painter.failed)
        slate.moving.set()
        eventually(lambda: "cover" in slate.log and not painter.failed)
    assert slate.log == ["opened", "first", "cover", "closed"]


def test_the_same_frame_is_not_sent_twice(slate):
    with Painter(slate.open) as painter:
        for frame in "aab":
            painter.paint(lambda _, frame=frame: frame, wait=True)
    assert slate.log == ["opened", "a", "b", "closed"]


def test_a_broken_display_is_reopened_and_the_card_does_not_come_back(slate, capfd):
    with Painter(slate.open) as painter:
        slate.broken = True
        painter.paint(lambda _: "Beach", wait=True)
        assert painter.failed
        assert painter.fault == "OSError"
        painter.paint(lambda _: "cover", wait=True)
        slate.broken = False
        eventually(lambda: not painter.failed)
    assert slate.log[-3:] == ["opened", "cover", "closed"]
    assert "Beach" not in slate.log
    assert "Beach" not in "".join(capfd.readouterr())


def test_a_drawing_that_raises_takes_the_card_off_the_display(slate):
    with Painter(slate.open) as painter:
        painter.paint(lambda _: "card", wait=True)
        painter.paint(lambda _: 1 / 0, wait=True)
        assert slate.log[:3] == ["opened", "card", "closed"]


def test_it_draws_again_when_the_size_changes(slate):
    with Painter(slate.open) as painter:
        painter.paint(str, wait=True)
        slate.size = (2, 2)
        eventually(lambda: "(2, 2)" in slate.log)
