"""The demo's round, with the shortest words that a player would use."""

from dataclasses import replace

import pytest

from gamemaster.app import demo
from gamemaster.app.scripted_players import Part

SHORT = {"hide": Part("I'm done."), "vote": Part("Yes.")}


@pytest.fixture(autouse=True)
def short_words(monkeypatch):
    monkeypatch.setattr(demo, "PLAYBOOK", replace(demo.PLAYBOOK, answers={**demo.PLAYBOOK.answers, **SHORT}))


def test_vosk_hears_them_with_a_repeat_at_most(gamemaster, vosk_folder):
    outcome = gamemaster("demo", "--model", vosk_folder)
    assert outcome.status == 0
    assert int(outcome.out.rpartition("repeated: ")[2]) <= 1


@pytest.mark.xfail(strict=True, reason="PocketSphinx misses these words in espeak's voices")
def test_the_built_in_recogniser_hears_them_with_a_repeat_at_most(gamemaster):
    outcome = gamemaster("demo")
    assert outcome.status == 0
    assert int(outcome.out.rpartition("repeated: ")[2]) <= 1
