"""`hear --voiceprints` on bad input. The network is a stand-in, so these run everywhere."""

from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from gamemaster.game.pieces import Named
from gamemaster.hearing.voiceprints import model
from gamemaster.hearing.voiceprints.recordings import LONGEST_READ, find_recordings, learn_recording
from gamemaster.sound import HEARING_RATE
from gamemaster.storage.paths import settings_file

NOISE = np.random.default_rng(0).normal(0, 0.1, 3 * HEARING_RATE)


class Network:
    def get_inputs(self):
        return [SimpleNamespace(name="feature")]

    def run(self, _outputs, inputs):
        return [inputs["feature"][:, 0]]


@pytest.fixture
def voices(tmp_path):
    (folder := tmp_path / "voices").mkdir()
    soundfile.write(folder / "Anne.wav", NOISE, HEARING_RATE)
    return folder


@pytest.fixture
def model_file(tmp_path, monkeypatch):
    (path := tmp_path / "model.onnx").write_text("not a network")
    monkeypatch.setenv("GAMEMASTER_VOICEPRINT_MODEL", str(path))
    return path


@pytest.fixture
def network(model_file, monkeypatch):
    monkeypatch.setattr(model, "open_network", lambda _: Network())


@pytest.fixture
def hear(gamemaster, voices):
    def run(folder=voices, players="Anne,Juan,Maria"):
        return gamemaster("hear", "--expect", "vote", "--players", players, "--voiceprints", folder, "a.wav")

    return run


def test_a_folder_that_is_missing_or_has_no_player_in_it_is_refused(hear, voices):
    assert "No such file" in hear(voices / "missing").refusal
    assert "Not a directory" in hear(voices / "Anne.wav").refusal
    assert "such as Zoe.wav" in hear(players="Zoe,Ben,Lily").refusal
    assert "needs --players" in hear(players="").refusal


def test_without_the_model_it_says_how_to_get_it(hear):
    assert "models get voiceprint" in hear().refusal


def test_the_setting_turns_it_off(hear, model_file):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text("voiceprints = false")
    assert "voiceprints = false" in hear().refusal


def test_a_file_that_is_no_model_is_refused(hear, model_file):
    assert "cannot be loaded" in hear().refusal


def test_a_model_of_another_kind_is_refused(hear, model_file, monkeypatch):
    other = Network()
    other.run = lambda _, inputs: [inputs["input_ids"]]
    monkeypatch.setattr(model, "open_network", lambda _: other)
    assert "is not a voice-print model" in hear().refusal


def test_a_folder_with_no_model_is_refused(hear, voices, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_VOICEPRINT_MODEL", str(voices))
    assert "one .onnx file" in hear().refusal


@pytest.mark.parametrize(
    ("samples", "cause"),
    [
        (NOISE[:0], "no sound"),
        (NOISE[:1], "too little"),
        (NOISE[:8000], "too little"),
        (0 * NOISE, "too little"),
    ],
)
def test_a_recording_with_no_voice_to_learn_is_refused(hear, voices, network, samples, cause):
    soundfile.write(voices / "Juan.wav", samples, HEARING_RATE)
    refusal = hear().refusal
    assert cause in refusal
    assert "Juan.wav" in refusal


def test_a_file_that_is_no_recording_is_refused(hear, voices, network):
    (voices / "Juan.wav").write_text("hello")
    assert "Juan.wav as a recording" in hear().refusal


def test_names_match_in_any_case_or_form_and_never_leave_the_folder(voices):
    (voices / "zoe\N{COMBINING DIAERESIS}.WAV").touch()
    (voices.parent / "Ben.wav").touch()
    assert list(find_recordings(voices, [Named("Zoë"), Named("../Ben"), Named("Anne")])) == ["Zoë", "Anne"]


@pytest.mark.parametrize(
    ("samples", "seconds"), [(np.pad(NOISE, 10 * HEARING_RATE), 3.6), (np.tile(NOISE, 30), LONGEST_READ)]
)
def test_silences_and_all_past_the_limit_are_left_out(voices, samples, seconds):
    soundfile.write(voices / "Anne.wav", samples, HEARING_RATE)
    learnt = []
    namer = SimpleNamespace(learn_from=lambda clip, _: learnt.append(len(clip) / HEARING_RATE) or 1)
    learn_recording(namer, voices / "Anne.wav", "Anne")
    assert sum(learnt) == pytest.approx(seconds, abs=0.2)
