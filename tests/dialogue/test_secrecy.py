"""Until the table commits itself, nothing but a card depends on the deal."""

from dataclasses import replace

import pytest

from gamemaster.game.pieces import Card
from gamemaster.table.instant_speaker import InstantSpeaker
from tests.simulation import FOUR, TWELVE, Simulation

PLAY = (
    "Isaac, a question|+100|game master, help|game master, score|game master, locations|game master, turn|"
    "I'm the spy|Anne|no|I'm the spy|Maria|+20|game master, my card|Juan|show me|+2|done|"
    "game master, deal again|yes|no|game master, pause|game master, resume|"
    "I accuse Anne|Juan|{all_yes}|no|{all_no}|game master, undo|no|+480|ready|{final}"
)
MANDARIN = (
    "+100|主持人，帮助|主持人，分数|我是间谍|Anne|不是|我是间谍|Maria|+20|主持人，暂停|主持人，继续|"
    "我指认Anne|Juan|同意|同意|不是|不同意|不同意|+480|准备好了|Anne|Anne|Anne|Maria"
)


def script(voters, final):
    return PLAY.format(all_yes="|".join(["yes"] * voters), all_no="|".join(["no"] * voters), final=final)


class Recording(InstantSpeaker):
    def __init__(self):
        self.sounds = []

    def adopt(self, manner, foreseeable):
        self.sounds.append(list(foreseeable))

    def start(self, sound):
        self.sounds.append(sound)


def everything_public(players, seed, lines, settings):
    speaker = Recording()
    table = Simulation(players, seed, speaker=speaker, **settings).start()
    waits = []
    for line in lines.split("|"):
        if line.startswith("+"):
            table.say(line)
        else:
            table.table.type(line)
        waits.append((table.table.hush, table.table.listening))
        table.say("")
    assert table.prompt == "reveal"
    events = [event for event in table.events if event["event"] != "card"]
    scenes = [replace(scene, view=None) if isinstance(scene.view, Card) else scene for scene in table.scenes]
    return (tuple(table.spies), table.location), (events, scenes, speaker.sounds, waits)


@pytest.mark.parametrize(
    ("players", "lines", "settings"),
    [
        (FOUR, script(2, "Anne|Anne|Anne|Maria"), {}),
        (FOUR, script(2, "Anne|Anne|Anne|Maria"), {"deck": ("family", "children", "legends")}),
        (FOUR, script(2, "Juan|no|no|Anne|yes|yes"), {"final_vote": "nominate"}),
        (TWELVE, script(10, "Anne|Anne|Anne|Maria" + "|Anne" * 8), {}),
        (FOUR, MANDARIN, {"language": "zh"}),
    ],
    ids=["one spy", "large deck", "nomination", "two spies", "mandarin"],
)
def test_all_but_the_cards_is_the_same_under_every_deal(players, lines, settings):
    deals, outputs = zip(
        *(everything_public(players, seed, lines, settings) for seed in range(12)), strict=True
    )
    assert len({spies for spies, _ in deals}) >= 4
    assert all(output == outputs[0] for output in outputs)


def test_the_location_stays_secret_while_the_spy_guesses():
    tables = [table for seed in range(30) if (table := Simulation(seed=seed).start()).spies == ["Anne"]]
    guess = tables[0].location
    replies = [(table.say("I'm the spy", "Anne", "yes", guess), table.scenes[-2:]) for table in tables]
    assert len({table.location for table in tables}) > 1
    assert all(reply == replies[0] for reply in replies)
