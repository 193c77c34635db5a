"""The namer and the dialogue together, on made-up voices."""

import pytest

from gamemaster.app.household import gather_household
from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.languages import load_language
from gamemaster.storage.settings import Settings
from gamemaster.table.instant_speaker import InstantSpeaker
from gamemaster.table.loop import Outlets, Table
from tests.hearing.voiceprints.stand_ins import FAMILY, PlainModel, speech


class Family:
    def __init__(self):
        self._namer, self._takes = Namer(PlainModel()), 0
        household, _ = gather_household(Settings(players=FAMILY), 1)
        outlets = Outlets(InstantSpeaker(), lambda _: None, learn=self._namer.learn)
        self.table = Table(household, load_language("en"), outlets, None)

    def say(self, voice, intent, value=None):
        self._takes += 1
        heard = self._namer.name(
            speech(voice, intent, self._takes, value=value), self.table.listening.players
        )
        self.table.hear(heard, self.table.prompt_number)

    def deal(self, voices=FAMILY):
        """A player with no voice looks at their card in silence."""
        for voice in voices:
            while self.table.state.prompt.name == "show":
                self.say(voice, Intent.SHOW) if voice else self.table.type("show me")
            self.say(voice, Intent.DONE) if voice else self.table.type("done")
            self.table.elapse(self.table.hush)
        self.table.type("ready")
        return self

    def accuser(self, voice):
        """None if the game has to ask."""
        self.say(voice, Intent.ACCUSE, "Dad")
        prompt = self.table.state.prompt
        return None if prompt.name == "accuser" else prompt.vote.accuser


@pytest.mark.parametrize(("voice", "accuser"), [("Zoe", "Zoe"), ("the television", None)])
def test_the_deal_teaches_it_who_accuses(voice, accuser):
    assert Family().deal().accuser(voice) == accuser


def test_twins_are_asked_and_not_taken_for_the_one_who_spoke_first():
    assert Family().deal(("Mum", "Dad", "Zoe", "Zoe")).accuser("Zoe") is None


def test_a_player_who_looked_in_silence_is_learnt_from_an_answer():
    family = Family().deal((None,) * 4)
    family.say("Mum", Intent.ASK, "Ben")
    family.say("Ben", Intent.CHATTER)
    assert family.accuser("Ben") == "Ben"


ASKS_DAD = [("Mum", Intent.ASK, "Dad"), ("Dad", Intent.CHATTER)]


@pytest.mark.parametrize(
    ("talk", "turn", "barred"),
    [
        ([("Mum", Intent.CHATTER), ("Zoe", Intent.CHATTER)], "Zoe", "Mum"),
        ([*ASKS_DAD, ("Dad", Intent.CHATTER), ("Zoe", Intent.CHATTER)], "Zoe", "Dad"),
        ([*ASKS_DAD, ("Zoe", Intent.CHATTER), ("Zoe", Intent.CHATTER)], "Dad", "Mum"),
        ([*ASKS_DAD, ("Zoe", Intent.QUESTION), ("Ben", Intent.CHATTER)], "Dad", "Mum"),
        (
            [*ASKS_DAD, ("Zoe", Intent.CHATTER), ("Zoe", Intent.QUESTION), ("Mum", Intent.CHATTER)],
            "Mum",
            "Zoe",
        ),
        ([*ASKS_DAD, ("Zoe", Intent.ASK, "Mum")], "Mum", "Zoe"),
        ([*ASKS_DAD, ("Dad", Intent.ASK, "Mum"), ("Mum", Intent.CHATTER)], "Dad", "Mum"),
        ([("Mum", Intent.ASK, "Dad"), ("Mum", Intent.QUESTION), ("Dad", Intent.CHATTER)], "Dad", "Mum"),
    ],
    ids=[
        "the first question is heard as chatter",
        "a later one is",
        "remarks on an answer",
        "a question from the side",
        "a question is not heard at all",
        "the same, and the next has a name",
        "asking back",
        "the asker adds to the question",
    ],
)
def test_the_turn_follows_the_voices(talk, turn, barred):
    family = Family().deal()
    for utterance in talk:
        family.say(*utterance)
    assert (family.table.state.round.turn, family.table.state.round.barred) == (turn, barred)
