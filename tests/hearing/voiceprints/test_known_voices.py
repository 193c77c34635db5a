from itertools import count

import pytest

from gamemaster.hearing.voiceprints.known_voices import KnownVoices
from gamemaster.hearing.voiceprints.lineup import Lineup
from gamemaster.hearing.voiceprints.prints import merged, players_prints
from gamemaster.hearing.voiceprints.thresholds import RECENT_UTTERANCES, SAMPLES_KEPT
from tests.hearing.voiceprints.stand_ins import FAMILY, voice


class Evening:
    def __init__(self):
        self.known, self._numbers = KnownVoices(), count(1)

    def say(self, speaker, taken_for, seconds=1.5):
        number = next(self._numbers)
        self.known.remember(number, voice(speaker, number, seconds))
        self.known.learn(number, taken_for)
        return number

    def chat(self, utterances):
        for _ in range(utterances):
            self.say("Mum", None)

    def whose(self, speaker, seated=FAMILY):
        return self.known.lineup(seated).whose(voice(speaker))


@pytest.fixture
def evening():
    """Everyone's voice but Ben's has been learnt, from three short answers."""
    evening = Evening()
    for player in FAMILY[:-1] * 3:
        evening.say(player, player, seconds=0.5)
    return evening


def test_learnt_voices_are_named_and_others_are_nobody(evening):
    assert [evening.whose(each) for each in (*FAMILY, "the television")] == ["Mum", "Dad", "Zoe", None, None]


def test_before_anything_is_learnt_nobody_is_named():
    assert Evening().whose("Mum") is None


def test_one_clipped_word_is_not_enough_to_know_a_voice_by(evening):
    evening.say("Ben", "Ben", seconds=0.3)
    assert evening.whose("Ben") is None
    evening.say("Ben", "Ben", seconds=0.3)
    assert evening.whose("Ben") == "Ben"


def test_a_player_who_has_left_is_nobody_and_is_known_again_on_return(evening):
    assert evening.whose("Zoe", seated=("Mum", "Dad", "Ben")) is None
    assert evening.whose("Zoe") == "Zoe"


def test_two_voices_at_once_are_nobody(evening):
    assert evening.known.lineup(FAMILY).whose(merged([voice("Mum"), voice("Dad")])) is None


def test_players_who_sound_alike_are_noticed_and_never_named(evening):
    for _ in range(3):
        evening.say("Zoe", "Ben", seconds=0.5)
    assert evening.known.lineup(FAMILY).alike == [("Zoe", "Ben")]
    assert [evening.whose(each) for each in ("Zoe", "Mum")] == [None, "Mum"]


def test_twins_are_noticed_though_the_same_words_are_more_alike_than_the_same_voice():
    show_me, done = (voice("Zoe", take, seconds=0.6) for take in range(2))
    prints = players_prints({"Zoe": [show_me, done], "Ben": [show_me, done]})
    assert Lineup(prints).alike == [("Zoe", "Ben")]
    assert [each.seconds for each in prints.values()] == [1.2, 1.2]


def test_an_unlearnt_sample_is_gone(evening):
    number = evening.say("Ben", "Ben")
    assert evening.whose("Ben") == "Ben"
    evening.known.learn(number, None)
    assert evening.whose("Ben") is None


def test_a_correction_moves_the_sample_however_late_it_comes(evening):
    number = evening.say("Ben", "Grandma")
    evening.chat(2 * RECENT_UTTERANCES)
    evening.known.learn(number, "Ben")
    assert evening.whose("Ben", seated=(*FAMILY, "Grandma")) == "Ben"


@pytest.mark.parametrize(("since", "named"), [(RECENT_UTTERANCES - 1, "Ben"), (RECENT_UTTERANCES, None)])
def test_a_print_waits_a_while_for_its_name_and_is_then_forgotten(evening, since, named):
    number = evening.say("Ben", None)
    evening.chat(since)
    evening.known.learn(number, "Ben")
    assert evening.whose("Ben") == named


def test_a_parent_who_answers_once_for_a_child_spoils_neither_print(evening):
    evening.say("Mum", "Zoe", seconds=2)
    assert [evening.whose(each) for each in ("Mum", "Zoe")] == ["Mum", "Zoe"]


def test_only_the_misplaced_sample_is_left_out():
    own = {player: [voice(player, take) for take in range(3)] for player in FAMILY}
    prints = players_prints(own | {"Zoe": [*own["Zoe"], voice("Mum", 9, seconds=3)]})
    assert [prints[player].likeness(merged(own[player])) for player in FAMILY] == pytest.approx([1] * 4)


def test_a_name_that_passes_to_somebody_else_follows_the_new_voice(evening):
    for _ in range(SAMPLES_KEPT):
        evening.say("another Zoe", "Zoe", seconds=0.5)
    assert [evening.whose(each) for each in ("another Zoe", "Zoe")] == ["Zoe", None]
