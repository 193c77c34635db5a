import weakref

import pytest

from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.hearing.voiceprints.thresholds import TALK_FOLLOWED
from tests.hearing.voiceprints.stand_ins import FAMILY, SEATED, PlainModel, speech, voice


@pytest.fixture
def model():
    return PlainModel()


@pytest.fixture
def namer(model):
    namer = Namer(model)
    for player in FAMILY[:-1]:
        namer.learn_from(voice(player, take=1).vector, player)
    model.taken = 0
    return namer


def test_a_voice_is_learnt_from_what_the_game_finds_out(namer):
    first = namer.name(speech("Ben", Intent.SHOW), SEATED)
    namer.learn(VoiceKnown(first.utterance, "Ben"))
    second = namer.name(speech("Ben", Intent.ACCUSE, take=2), SEATED)
    assert (first.by, second.by, second.intent) == (None, "Ben", Intent.ACCUSE)
    assert first.utterance != second.utterance


def test_speech_over_the_game_masters_is_named_but_not_learnt(namer):
    assert namer.name(speech("Mum", Intent.YES, over_host=True), SEATED).by == "Mum"
    namer.learn(VoiceKnown(namer.name(speech("Ben", Intent.SHOW, over_host=True), SEATED).utterance, "Ben"))
    assert namer.name(speech("Ben", Intent.YES, take=2), SEATED).by is None


def test_talk_that_comes_in_pieces_is_named_once(namer, model):
    namer.name(speech("Mum", Intent.QUESTION), SEATED)
    pieces = [speech("Zoe", Intent.CHATTER, pause=pause) for pause in (1.0, 0.1, 0.2, 1.0)]
    assert ([namer.name(each, SEATED).by for each in pieces], model.taken) == (["Zoe", None, None, "Zoe"], 3)


def test_an_interrupt_straight_after_other_talk_is_named_on_its_own_sound(namer):
    namer.name(speech("Mum", Intent.QUESTION), SEATED)
    assert namer.name(speech("Dad", Intent.ACCUSE, pause=0.0), SEATED).by == "Dad"


def test_a_long_chat_stops_costing_prints(namer, model):
    namer.name(speech("Mum", Intent.QUESTION), SEATED)
    for take in range(50):
        namer.name(speech("the television", Intent.CHATTER, take), SEATED)
    assert model.taken == 1 + TALK_FOLLOWED


@pytest.mark.parametrize(
    ("speaker", "intent", "named"),
    [("Ben", Intent.CHATTER, "Ben"), ("Dad", Intent.CHATTER, "Dad"), ("Ben", Intent.ACCUSE, None)],
)
def test_a_new_voice_that_answers_is_taken_for_the_player_who_was_asked(namer, speaker, intent, named):
    namer.name(speech("Mum", Intent.ASK, value="Ben"), SEATED)
    assert namer.name(speech(speaker, intent), SEATED).by == named


def test_no_audio_is_kept(namer, model, monkeypatch):
    monkeypatch.setattr(model, "take", lambda _: voice("Ben"))
    said = speech("Ben", Intent.SHOW)
    audio = weakref.ref(said.samples)
    namer.learn(VoiceKnown(namer.name(said, SEATED).utterance, "Ben"))
    del said
    assert audio() is None
