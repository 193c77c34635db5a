import io
import json
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from gamemaster.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

TEST_MODELS = Path(__file__).parent.parent / "models" / "for-tests"


@pytest.fixture(autouse=True)
def empty_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the settings and games of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    for kind in ("", "MEANING_", "VOICEPRINT_"):
        monkeypatch.delenv(f"GAMEMASTER_{kind}MODEL", raising=False)
    return home


@pytest.fixture(scope="session")
def vosk_folder():
    folder = TEST_MODELS / "vosk-model-small-en-us-0.15"
    assert folder.is_dir(), "scripts/test.sh fetches the model that the tests need"
    return folder


@pytest.fixture(scope="session")
def meaning_folder():
    folder = TEST_MODELS / "all-MiniLM-L6-v2"
    assert folder.is_dir(), "scripts/test.sh fetches the model that the tests need"
    return folder


@pytest.fixture
def gamemaster(capsys, monkeypatch):
    """Run a command in this process, on these lines of input."""

    def run(*arguments, lines=()):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def events(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def said(self):
        return " ".join(event["text"] for event in self.events if event["event"] == "say")

    @property
    def refusal(self):
        """The one line that a mistake gives."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        return self.err
