"""A simulated table for tests: the code of `gamemaster simulate`, a line at a time."""

import io
import json
from functools import partial

from gamemaster.app.household import gather_household
from gamemaster.app.simulate import take_line
from gamemaster.languages import load_language
from gamemaster.storage.settings import Settings
from gamemaster.table.events import write_event
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table

FOUR = "Maria,Isaac,Juan,Anne"
SIX = "Mum,Dad,Grandpa,Zoe,Ben,Lily"
TWELVE = "Maria,Isaac,Juan,Anne,Peter,Lucy,Omar,Grace,Victor,Helen,Sam,Nina"


class Simulation:
    def __init__(self, players=FOUR, seed=0, keeper=None, speaker=None, **settings):
        household, saved = gather_household(Settings(players=players, **settings), seed, keeper)
        self.chinese = settings.get("language") == "zh"
        self.stream, self.scenes = io.StringIO(), []
        outlets = Outlets(
            speaker or InstantSpeaker(), partial(write_event, self.stream), self.scenes.append, keeper
        )
        self.table = Table(household, load_language(settings.get("language", "en")), outlets, saved)
        self.events = []
        self._collect()

    def say(self, *lines):
        """The events that these lines bring."""
        for line in lines:
            take_line(self.table, line)
        return self._collect()

    def reply(self, *lines):
        return " ".join(event["text"] for event in self.say(*lines) if event["event"] == "say")

    def heard(self, line):
        return [(event["intent"], event["value"]) for event in self.say(line) if event["event"] == "heard"]

    def deal(self):
        for _ in self.state.game.playing:
            self.say(*(("给我看", "好了") if self.chinese else ("show me", "done")))
        return self

    def start(self):
        self.deal().say("准备好了" if self.chinese else "ready")
        return self

    def all(self, kind):
        self._collect()
        return [event for event in self.events if event["event"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def state(self):
        return self.table.state

    @property
    def seats(self):
        return list(self.state.game.seats)

    @property
    def prompt(self):
        prompt = self.last("prompt")
        return f"{prompt['for']} {prompt['player'] or ''}".strip()

    @property
    def cards(self):
        return {card["player"]: card for card in self.all("card")}

    @property
    def spies(self):
        return [seat for seat in self.seats if self.cards[seat]["spy"]]

    @property
    def innocents(self):
        return [seat for seat in self.seats if seat not in self.spies]

    @property
    def location(self):
        return self.cards[self.innocents[0]]["location"]

    @property
    def elsewhere(self):
        return next(place.name for place in self.state.game.locations if place.name != self.location)

    @property
    def points(self):
        return self.last("round_end")["points"]

    def _collect(self):
        fresh = [json.loads(line) for line in self.stream.getvalue().splitlines()]
        self.stream.seek(0)
        self.stream.truncate()
        self.events += fresh
        return fresh


def with_spy(spy, players=FOUR, **settings):
    """A started round in which this player is the spy."""
    simulations = (Simulation(players, seed, **settings).start() for seed in range(100))
    return next(simulation for simulation in simulations if spy in simulation.spies)


def catch_the_spy(simulation):
    """From `talk` to the end of the round."""
    simulation.say(
        f"I accuse {simulation.spies[0]}", simulation.innocents[0], *["yes"] * (len(simulation.seats) - 1)
    )
    return simulation
