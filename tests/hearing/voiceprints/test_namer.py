import weakref

import pytest

from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.voiceprints.namer import Namer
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


def test_table_talk_is_printed_only_from_a_question_to_its_answer(namer, model):
    talk = [
        ("Dad", Intent.CHATTER),
        ("Mum", Intent.QUESTION),
        ("Mum", Intent.CHATTER),
        ("Zoe", Intent.CHATTER),
    ]
    names = [namer.name(speech(*each), SEATED).by for each in [*talk, ("Dad", Intent.CHATTER)]]
    assert (names, model.taken) == ([None, "Mum", "Mum", "Zoe", None], 3)


def test_the_search_for_an_answer_ends(namer, model):
    namer.name(speech("Mum", Intent.QUESTION), SEATED)
    for take in range(50):
        namer.name(speech("the television", Intent.CHATTER, take), SEATED)
    assert model.taken == 4


def test_no_audio_is_kept(namer, model, monkeypatch):
    monkeypatch.setattr(model, "take", lambda _: voice("Ben"))
    said = speech("Ben", Intent.SHOW)
    audio = weakref.ref(said.samples)
    namer.learn(VoiceKnown(namer.name(said, SEATED).utterance, "Ben"))
    del said
    assert audio() is None
