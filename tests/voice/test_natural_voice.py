"""Piper: when it is chosen, how espeak takes over from it, and how rendering ahead gives way."""

import signal
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from gamemaster.app import voices
from gamemaster.app.simulated_room import Tape
from gamemaster.app.voices import natural_voice_fits, open_engine, open_speaker
from gamemaster.dialogue.state import Manner
from gamemaster.languages import load_language
from gamemaster.voice.engine import AbandonedError
from tests.conftest import TEST_MODELS
from tests.screen.polling import eventually

ENGLISH = load_language("en")
LINE = "Isaac, is Maria the spy?"


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    """Set the machine's memory, and whether it has Piper and its model. At first it has everything."""

    def has(megabytes=2000, engine=True, model=True):
        sizes = {"SC_PHYS_PAGES": megabytes, "SC_PAGE_SIZE": 1_000_000}
        monkeypatch.setattr(voices, "os", type("os", (), {"sysconf": sizes.get}))
        monkeypatch.setattr(voices, "find_spec", lambda _: engine)
        folder = TEST_MODELS if model else TEST_MODELS / "none"
        monkeypatch.setattr("gamemaster.storage.models.models_folder", lambda: folder)

    has()
    return has


@pytest.mark.parametrize(
    ("code", "lacks", "fits", "chosen"),
    [
        ("en", {}, True, "piper"),
        ("en", {"model": False}, True, "espeak"),
        ("en", {"engine": False}, False, "espeak"),
        ("en", {"megabytes": 950}, False, "espeak"),
        ("zh", {}, False, "espeak"),
    ],
)
def test_with_no_voice_named_piper_is_chosen_where_it_can_run(machine, code, lacks, fits, chosen):
    machine(**lacks)
    language = load_language(code)
    with closing(open_engine(None, language)) as engine:
        assert (natural_voice_fits(language), engine.kind) == (fits, chosen)


@pytest.mark.parametrize("kind", ["piper", "espeak"])
def test_a_voice_that_is_named_is_used_whatever_the_memory(machine, kind):
    machine(megabytes=950 if kind == "piper" else 8000)
    with closing(open_engine(kind, ENGLISH)) as engine:
        assert engine.kind == kind


def test_piper_drops_a_line_part_way_and_renders_the_next_at_its_pace():
    with closing(open_engine("piper", ENGLISH)) as engine:
        engine.limits = replace(engine.limits, spare_seconds=60)  # a busy machine must not decide the test
        worker, usual = engine.worker, engine.render(LINE, 165)
        polls = iter([False] * 5)
        with pytest.raises(AbandonedError):
            engine.render("and the questions go round the table " * 10, 165, lambda: next(polls, True))
        assert 1 < usual.seconds < engine.render(LINE, 100).seconds
        assert engine.worker is worker


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "too slow"])
def test_espeak_takes_over_from_piper_for_the_rest_of_the_game(monkeypatch, fault):
    engines, tape = {}, Tape()

    def recording(kind, language):
        engine = open_engine(kind, language)
        return engines.setdefault(engine.kind, engine)

    def spoken(line):
        speaker.prepare(line)
        speaker.start(line)
        eventually(lambda: speaker.advance() or np.isfinite(speaker.remaining), patience=60)
        assert not speaker.mute
        return tape.remaining

    monkeypatch.setattr(voices, "open_engine", recording)
    with open_speaker(None, ENGLISH, lambda: tape) as speaker:
        piper = engines["piper"]
        piper.limits = replace(piper.limits, spare_seconds=60)
        speaker.adopt(Manner(), [])
        worker = piper.worker
        assert spoken(LINE) > 1
        assert worker.poll() is None
        piper.limits = replace(piper.limits, spare_seconds=0)
        worker.send_signal(fault)
        assert spoken("Who accuses?") > 0.5
        assert piper.worker.poll() is not None  # its memory is free
        assert spoken(LINE) > 1
