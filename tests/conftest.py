from pathlib import Path

import pytest
from hypothesis import settings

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
    monkeypatch.delenv("GAMEMASTER_MODEL", raising=False)
    return home


@pytest.fixture(scope="session")
def vosk_folder():
    folder = TEST_MODELS / "vosk-model-small-en-us-0.15"
    assert folder.is_dir(), "scripts/test.sh fetches the model that the tests need"
    return folder
