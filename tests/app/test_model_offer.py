"""The first run offers every recommended model, in one question."""

import pytest

from gamemaster.app.model_offer import offer_models
from gamemaster.storage.models import Model, catalogue
from gamemaster.storage.settings import Settings


@pytest.fixture
def first_run(monkeypatch):
    """Gives the questions that were asked, and the kinds that were downloaded."""

    def run(answer, **settings):
        questions, installed = [], []
        for stream in ("stdin", "stdout"):
            monkeypatch.setattr(f"sys.{stream}.isatty", lambda: True)
        monkeypatch.setattr("builtins.input", lambda question: questions.append(question) or answer)
        monkeypatch.setattr(Model, "install", lambda model: installed.append(model))
        offer_models(Settings(**settings))
        return questions, {kind for kind, model in catalogue("en").items() if model in installed}

    return run


def test_one_yes_gets_them_all(first_run):
    questions, kinds = first_run("", voice="piper")
    assert (len(questions), kinds) == (1, {"vosk", "piper", "meaning", "voiceprint"})


@pytest.mark.parametrize("fits", [True, False])
def test_a_new_user_is_offered_the_natural_voice_where_it_fits(first_run, monkeypatch, fits):
    monkeypatch.setattr("gamemaster.app.model_offer.natural_voice_fits", lambda _: fits)
    assert ("piper" in first_run("")[1]) == fits


def test_what_the_settings_would_not_use_is_left_out(first_run):
    assert first_run("y", voice="espeak", voiceprints=False)[1] == {"vosk", "meaning"}


def test_after_a_no_only_the_model_to_hear_with_is_offered_again(first_run):
    assert first_run("n")[1] == set()
    assert first_run("y")[1] == {"vosk"}
