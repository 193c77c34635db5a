"""The demo and the pages, away from the checkout, as users install it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from scripts.web_table import PHONE, RunningGame, chromium, device, pressing_the_card, sit

CHECKOUT = Path(__file__).parents[2]


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


@pytest.fixture(scope="module", params=["wheel", "git URL"])
def installed(request, tmp_path_factory):
    """A folder that holds the package, built from a copy of the working tree."""
    tmp_path = tmp_path_factory.mktemp("installed")
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(CHECKOUT / "gamemaster", source / "gamemaster")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, source)
    pip, alone = (sys.executable, "-m", "pip"), ("--no-deps", "--no-build-isolation", "--no-index")
    if request.param == "wheel":
        run(*pip, "wheel", *alone, ".", cwd=source)
        [package] = source.glob("*.whl")
    else:
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", ".", cwd=source)
        package = f"git+{source.as_uri()}"
    run(*pip, "install", *alone, "--target", site, package, cwd=tmp_path)
    return site


def test_the_demo_with_vosk_and_with_no_model(installed, tmp_path, vosk_folder):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(installed)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert python("-c", "import gamemaster; print(gamemaster.__file__)").startswith(str(installed))
    for ears, options in (("Vosk", ["--model", vosk_folder]), ("PocketSphinx", ["--wav", "demo.wav"])):
        conversation = python(installed / "bin" / "gamemaster", "demo", *options)
        assert f"heard by {ears}" in conversation
        assert "Juan wins, with 2 points!" in conversation
        assert int(conversation.rpartition("Answers that had to be repeated: ")[2]) <= 3
    assert soundfile.info(tmp_path / "demo.wav").duration > 40


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
def test_the_pages_are_served_from_the_wheel(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(installed))
    with RunningGame("--players", "Maria,Juan,Anne") as game, chromium() as browser:
        page, missing = device(browser, PHONE), []
        page.on("response", lambda response: response.ok or missing.append(response.url))
        with pressing_the_card(sit(game, page, "Juan")):
            assert "Juan" in page.locator(".card").inner_text()
        assert missing == []


def test_the_demo_fails_if_the_round_goes_otherwise(gamemaster, monkeypatch, vosk_folder):
    monkeypatch.setattr("gamemaster.hearing.listener.Listener.hear", lambda *_: [])
    outcome = gamemaster("demo", "--model", vosk_folder)
    assert (outcome.status, outcome.err) == (1, "gamemaster: the round did not end as scripted\n")
