"""A mistake in the options gives one line that names the cause, and status 2."""

import os
import subprocess
import sys

import pytest

from tests.simulation import FOUR, TWELVE


@pytest.mark.parametrize("command", ["simulate", "play"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--players", "Anne,Juan"], "too few players"),
        (["--players", f"{TWELVE},Tom"], "too many players"),
        (["--players", "Zoë,Juan, zoe"], "the same name is there twice: Zoë and zoe"),
        (["--players", "Anne,,Juan,Maria"], "player 2 has an empty name"),
        (["--players", "Anne,Juan,\x1b[2J"], "cannot be said aloud"),
        (["--players", ""], "too few players"),
        (["--rounds", "31"], "more rounds than locations"),
        (["--rounds", "0"], "--rounds cannot be '0'"),
        (["--rounds", "9" * 5000], "--rounds cannot be"),
        (["--players", "Anne,Juan," + "x" * 300], "long"),
        (["--save", "x" * 300], "too long"),
        (["--minutes", "0"], "--minutes cannot be '0'"),
        (["--minutes", "nan"], "--minutes cannot be 'nan'"),
        (["--spies", "2"], "two spies needs at least 6"),
        (["--final-vote", "balot"], "the nearest is 'ballot'"),
        (["--language", "fr"], "--language cannot be 'fr'"),
        (["--deck", "nowhere.txt"], "nowhere.txt"),
        (["--screen", "telly"], "there is no screen 'telly'"),
        (["--screen", "png:x", "--screen-size", "big"], "screen size"),
        (["--seed", "x"], "--seed"),
        (["--colour"], "--colour"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_option(gamemaster, command, options, cause):
    assert cause in gamemaster(command, "--players", FOUR, *options).refusal


@pytest.mark.parametrize("command", [["play", "--players", FOUR], ["demo"]], ids=["play", "demo"])
def test_a_folder_that_is_not_a_model(gamemaster, tmp_path, command):
    assert "Vosk model" in gamemaster(*command, "--model", tmp_path).refusal


@pytest.mark.parametrize("wait", ["+", "+soon", "+-3", "+inf", "+nan"])
def test_a_wait_that_is_no_number(gamemaster, wait):
    outcome = gamemaster("simulate", "--players", FOUR, lines=[wait])
    assert outcome.status == 2
    assert "is not a wait" in outcome.err


def test_untidy_names_just_work(gamemaster):
    outcome = gamemaster(
        "simulate", "--players", " zoë ,JOSÉ,  Grandpa  Joe,", lines=["SHOW ME!", "done"] * 3
    )
    assert [event["player"] for event in outcome.events if event["event"] == "card"] == [
        "zoë",
        "JOSÉ",
        "Grandpa Joe",
    ]


@pytest.mark.parametrize(
    "command", [["simulate", "--players", FOUR], ["history"]], ids=["simulate", "history"]
)
def test_a_save_folder_that_cannot_be_read(tmp_path, command):
    tmp_path.chmod(0)
    # Root reads everything, unless it gives that up.
    as_anyone = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    arguments = [*as_anyone, sys.executable, "-m", "gamemaster", *command, "--save", tmp_path]
    done = subprocess.run(arguments, input="", capture_output=True, text=True, check=False)
    tmp_path.chmod(0o700)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert str(tmp_path) in done.stderr


def test_a_line_past_the_limit_is_refused(gamemaster):
    outcome = gamemaster("simulate", "--players", FOUR, lines=["game master " * 8000, "show me"])
    assert (outcome.status, outcome.err.count("longer than 1000 characters")) == (2, 1)
