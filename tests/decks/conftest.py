import pytest

from gamemaster.cli.main import main


@pytest.fixture
def decks(capsys, tmp_path, monkeypatch):
    """Runs `gamemaster decks` in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(["decks", *arguments]) == status
        output = capsys.readouterr()
        return output.err if status == 2 else output.out

    return run
