"""The demo's round: as it ships, and with the shortest words that a player would use."""

from dataclasses import replace

import pytest

from gamemaster.app import demo
from gamemaster.app.scripted_players import Part
from tests.hearing.voiceprints.stand_ins import MODEL, needs_model

SHORT = {"hide": Part("I'm done."), "vote": Part("Yes."), "reveal": Part("Yes.", "Juan")}


@pytest.fixture
def short_words(monkeypatch):
    monkeypatch.setattr(demo, "PLAYBOOK", replace(demo.PLAYBOOK, answers={**demo.PLAYBOOK.answers, **SHORT}))


@needs_model
def test_with_voice_prints_the_accuser_is_not_asked(gamemaster, vosk_folder, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_VOICEPRINT_MODEL", str(MODEL))
    outcome = gamemaster("demo", "--model", vosk_folder)
    assert outcome.status == 0
    assert "Juan: I accuse Anne!\nGame master: Juan accuses Anne." in outcome.out


@pytest.mark.usefixtures("short_words")
def test_vosk_hears_short_words_with_a_repeat_at_most(gamemaster, vosk_folder):
    outcome = gamemaster("demo", "--model", vosk_folder)
    assert outcome.status == 0
    assert int(outcome.out.rpartition("repeated: ")[2]) <= 1


@pytest.mark.usefixtures("short_words")
@pytest.mark.xfail(strict=True, reason="PocketSphinx misses these words in espeak's voices")
def test_the_built_in_recogniser_hears_them_with_a_repeat_at_most(gamemaster):
    outcome = gamemaster("demo")
    assert outcome.status == 0
    assert int(outcome.out.rpartition("repeated: ")[2]) <= 1
