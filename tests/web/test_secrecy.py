"""One script is played under different deals, and every byte that each page receives is compared."""

import json
import re
from dataclasses import replace

import pytest

from tests.simulation import FOUR, Simulation
from tests.web.served import Served

CARD = re.compile(r'"card":\{.*?\]\]\}')
SEATS = FOUR.split(",")


def play(seed):
    """Everything short of the yes that ends the round."""
    with Served(seed=seed) as served:
        pages = {"tablet": served.tablet(), "watcher": served.visit(table=True), "stranger": served.visit()}
        maria, isaac, juan = (pages.setdefault(player, served.seat(player)) for player in SEATS[:3])
        maria.send("look")
        served.start()
        served.say("Isaac, a question", "+65", "game master, my card", "Juan", "show me", "done")
        for page in (maria, isaac, juan):
            page.send("look")
            page.tap("spy")
            page.tap("no")
        maria.tap("accuse", "Anne")
        juan.tap("yes")
        isaac.tap("yes")
        served.say("no", "no", "no", "+600", "ready")
        for page in (juan, maria, isaac):
            page.tap("player", "Anne")
        served.say("Juan")
        assert served.prompt == "reveal"
        cards = [served.table.state.deal.card_for(player) for player in SEATS]
        wire = {
            name: [page.greeting.replace(served.web.url, ""), *page.received] for name, page in pages.items()
        }
        secrets = [
            secret for page in pages.values() for secret in (page.token, *served.table.state.phones.values())
        ]
        assert [each for each in secrets if each in f"{wire}{served.events}"] == []
        screen = [replace(scene, address="") for scene in served.screen]
        return {card.player: card for card in cards}, wire, screen


@pytest.fixture(scope="module")
def games():
    seeds = {Simulation(seed=seed).state.deal.spies: seed for seed in range(12)}
    assert len(seeds) == len(SEATS)  # each is the spy once
    return [play(seed) for seed in seeds.values()]


def test_but_for_a_card_every_page_receives_the_same_bytes_under_every_deal(games):
    first, *others = (
        {name: [CARD.sub("", frame) for frame in frames] for name, frames in wire.items()}
        for _, wire, _ in games
    )
    assert others == [first] * 3
    assert all(len(frames) > 20 for frames in first.values())


def test_a_card_goes_only_to_its_seat_or_to_the_table_while_it_is_open(games):
    for cards, wire, _ in games:
        assert not CARD.search("".join(wire["watcher"] + wire["stranger"]))
        for player in SEATS[:3]:
            [sent] = {card for frame in wire[player] for card in CARD.findall(frame)}
            assert json.loads(f"{{{sent}}}")["card"]["player"] == player
            assert (cards[player].location or "The spy") in sent
        opened = [json.loads(frame) for frame in wire["tablet"] if CARD.search(frame)]
        assert [frame["view"]["card"]["player"] for frame in opened] == ["Isaac", "Juan", "Anne", "Juan"]
        assert {frame["button"] for frame in opened} == {"Done"}


def test_the_machines_own_screen_shows_no_card_while_a_page_shows_them(games):
    first, *others = (screen for _, _, screen in games)
    assert others == [first] * 3
