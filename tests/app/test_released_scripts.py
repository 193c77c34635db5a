"""Scripts for `simulate`, with the events that the first release gave for them (all but `say`).

In `released/*.txt`, "$" starts a run with those options, an indented line is an event, and any other line is
input. Never regenerate these files: they stand for the programs that users have written.
"""

import json
import shlex
from pathlib import Path

import pytest

SCRIPTS = sorted((Path(__file__).parent / "released").glob("*.txt"))
RELEASED_EVENTS = {"prompt", "card", "clock", "time_left", "turn", "round_end", "game_end"}


def runs(script):
    for run in script.read_text("utf-8").split("$ ")[1:]:
        options, *lines = run.splitlines()
        events = [json.loads(line) for line in lines if line.startswith(" ")]
        yield shlex.split(options), [line for line in lines if not line.startswith(" ")], events


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_a_script_gives_the_events_that_it_gave_at_release(gamemaster, tmp_path, script):
    for options, lines, expected in runs(script):
        options = [tmp_path if option == "SAVE" else option for option in options]
        events = gamemaster("simulate", *options, lines=lines).events
        assert [event for event in events if event["event"] in RELEASED_EVENTS] == expected


def test_the_scripts_reach_every_released_prompt_that_needs_no_button():
    events = [event for script in SCRIPTS for _, _, expected in runs(script) for event in expected]
    assert len({event["for"] for event in events if event["event"] == "prompt"}) == 28
