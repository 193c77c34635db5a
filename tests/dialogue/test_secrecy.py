"""Until the table commits itself, nothing but a card depends on the deal."""

from dataclasses import replace
from random import Random

import pytest

from gamemaster.game.pieces import Card
from gamemaster.table.instant_speaker import InstantSpeaker
from tests.dialogue.random_talk import NOISE, fitting_answer, in_any_voice, take
from tests.simulation import FOUR, SIX, TWELVE, Simulation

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

HOSTING = (
    "Ben's the spy!|+10|@Mum What do you wear here?|@Dad Boots|game master|+11|game master|time|"
    "game master, how do you win|game master, what does the spy do|game master, who can I ask|"
    "game master, can I accuse twice|game master, how does voting work|game master, when can the spy guess|"
    "game master, how do points work|game master, what happens when time runs out|"
    "game master, what are roles|game master, who's the spy?|game master, is Ben the spy?|"
    "game master, where are we?|game master, an idea|game master, which round is this|game master, hush|"
    "thank you, game master|game master, shorter rounds|game master, are you there|game master, bye|"
    "game master, reminders on|game master, I give up|game master, two more minutes|yes|yes|"
    "game master, add Grandma|game master, Lily's going to bed|yes|no|game master, Dad will skip this one|"
    "game master, practice|game master, back in five minutes|carry on|@Zoe game master, my card|"
    "@Ben show me|@Ben show me|+16|done|@Zoe I'm the spy, and we're at the zoo|no, it's Ben|no|"
    "This is Zoe, and I accuse Ben|@Ben no|@Dad yes|@Dad yes|no|we all agree|carry on|@Lily I accuse Dad|"
    "no, it's Mum|we all agree|no|no|carry on|game master, can we just vote|yes|yes|ready|same as Dad|"
    "@Dad Ben|same as Dad|we all say Zoe|we all say Ben"
)
OPENS_THE_DEAL = (
    "claim",
    "reveal",
    "reveal_ballot",
    "agree_deal_again",
    "agree_end_game",
    "agree_leave",
    "anew",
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
        elif line.startswith("@"):
            table.table.type(*reversed(line[1:].split(maxsplit=1)))
        else:
            table.table.type(line)
        waits.append((table.table.hush, table.table.listening))
        table.say("")
    assert table.prompt == "reveal"
    return (tuple(table.spies), table.location), (without_cards(table), speaker.sounds, waits)


def without_cards(table):
    events = [event for event in table.events if event["event"] != "card"]
    scenes = [replace(scene, view=None) if isinstance(scene.view, Card) else scene for scene in table.scenes]
    return events, scenes


@pytest.mark.parametrize(
    ("players", "lines", "settings"),
    [
        (FOUR, script(2, "Anne|Anne|Anne|Maria"), {}),
        (FOUR, script(2, "Anne|Anne|Anne|Maria"), {"deck": ("family", "children", "legends")}),
        (FOUR, script(2, "Juan|no|no|Anne|yes|yes"), {"final_vote": "nominate"}),
        (TWELVE, script(10, "Anne|Anne|Anne|Maria" + "|Anne" * 8), {}),
        (FOUR, MANDARIN, {"language": "zh"}),
        (SIX, HOSTING, {}),
    ],
    ids=["one spy", "large deck", "nomination", "two spies", "mandarin", "hosting"],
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


@pytest.mark.parametrize("talk", range(6))
def test_random_talk_sounds_the_same_under_every_deal(talk):
    """From the first card on, with every request. Nobody says yes to what would open the deal."""
    chance, tables = (
        Random(talk),
        [Simulation(f"{FOUR},Zoe,Ben,Lily", seed, spies=1 + talk % 2) for seed in range(3)],
    )
    for _ in range(300):
        step = chance.choice(NOISE) if chance.random() < 0.6 else fitting_answer(tables[0], chance)
        step = in_any_voice(step, tables[0], chance)
        commits = tables[0].state.prompt.key in OPENS_THE_DEAL
        for table in tables:
            take(table, "no" if commits else step)
    assert len({table.state.deal.location for table in tables}) > 1
    assert all(without_cards(table) == without_cards(tables[0]) for table in tables)
