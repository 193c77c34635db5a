"""Pages tap whatever they are offered, and come and go, while the table talks."""

import json
from random import Random

import pytest

from gamemaster.dialogue.listening import Intent
from gamemaster.dialogue.prompts.dealing import Hide
from gamemaster.web import messages
from tests.simulation import FOUR
from tests.web.served import Served

SEATS = FOUR.split(",")
REQUESTS = ["pause", "undo", "my card", "deal again", "new game", "practice round", "Anne has to leave"]
LINES = ["yes"] * 6 + ["I accuse", "+4", "+40", "+600", *(f"game master, {each}" for each in REQUESTS)]


class Page:
    """With no socket, so that thousands of taps are quick."""

    def __init__(self, number):
        self.hello = messages.Hello(f"{number:032}", table=number < 2, wants_cards=True)
        self.frame = None

    def show(self, frame):
        self.frame = json.loads(frame)

    def request(self, chance):
        if not self.frame:
            return self.hello
        offer = self.frame.get("offer", 0)
        taps = [
            messages.Tap(offer, Intent(each["intent"]), chance.choice(each["values"] or [None]))
            for each in self.frame.get("actions", [])
        ]
        form = messages.Form(tuple(chance.sample(SEATS, chance.choice([3, 4]))), None, "2", "4")
        rare = [messages.Sit(chance.choice(SEATS)), messages.TakeCards(), form, None]
        usual = taps or [messages.Press(offer), messages.Look()]
        return chance.choice(rare if chance.random() < 0.15 else usual)


@pytest.mark.parametrize("seed", range(3))
def test_no_tap_breaks_the_game_or_shows_a_card_to_another_page(seed):
    chance, pages = Random(seed), [Page(number) for number in range(6)]
    with Served(seed=seed, rounds=2) as served:
        for _ in range(700):
            page = chance.choice(pages)
            if (request := page.request(chance)) is None:
                page.frame = None
            served.web.take(messages.FromPage(page.show, request), served.table)
            served.say(chance.choice(LINES) if chance.random() < 0.15 else "")
            state, frames = served.table.state, [(each.hello, each.frame) for each in pages if each.frame]
            for hello, frame in frames:
                assert not frame.get("card") or state.phones[frame["card"]["player"]] == hello.phone
            opened = [frame["view"]["card"]["player"] for _, frame in frames if "card" in frame["view"]]
            assert opened in ([], [isinstance(state.prompt, Hide) and state.prompt.player])
        assert {"round_end", "heard"} <= {event["event"] for event in served.events}
