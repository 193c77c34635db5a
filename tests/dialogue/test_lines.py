"""Each language has every line, with the same blanks."""

import re
from pathlib import Path

import pytest

import gamemaster
from gamemaster.dialogue.cues import Count, Duration, say
from gamemaster.dialogue.listening import OVERHEARD, Intent
from gamemaster.dialogue.prompt import PROMPTS
from gamemaster.dialogue.requests.questions import IDEAS
from gamemaster.dialogue.stimuli import Device
from gamemaster.game.pieces import Named
from gamemaster.game.seating import MOST_PLAYERS
from gamemaster.languages import languages, load_language
from gamemaster.languages.script import Script, blanks_in

ENGLISH = load_language("en").data("said")
TOPICS = PROMPTS.keys() - {"reveal_ballot", "leaver_in_round"}  # which are worded as their namesakes


def blanks(entry):
    return [blanks_in(template) for template in ([entry] if isinstance(entry, str) else entry)]


@pytest.mark.parametrize("code", languages())
def test_a_language_has_every_line_and_blank(code):
    said = load_language(code).data("said")
    for table in ("voice", "grammar", "units", "lines", "meanings", "screen"):
        assert said[table].keys() == ENGLISH[table].keys()
    for key, entry in said["lines"].items():
        assert all(found == blanks(ENGLISH["lines"][key])[0] for found in blanks(entry)), key
    for key, entry in said["screen"].items():
        assert blanks(entry) == blanks(ENGLISH["screen"][key]), key
    for key, entry in said["brief"].items():
        assert all(found <= blanks(ENGLISH["lines"][key])[0] for found in blanks(entry)), key
    assert said["meanings"].keys() == set(Intent) - OVERHEARD
    remarks = load_language(code).data("requests")["remarks"]
    assert {f"remark_{kind}" for kind in remarks} <= said["lines"].keys()
    assert len(set(said["lines"]["idea"])) == IDEAS
    assert len(said["grammar"]["colours"]) >= MOST_PLAYERS


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("topic", ["setup", "start", "discuss", "next", "vote_decided", "paused"])
def test_a_prompt_that_no_yes_moves_on_is_never_put_as_a_question(code, topic):
    said = load_language(code).data("said")
    for table in ("lines", "brief"):
        assert not said[table].get(f"ask_{topic}", "").endswith(("?", "？"))


def test_english_has_every_line_that_the_code_asks_for():
    source = "".join(path.read_text() for path in Path(gamemaster.__file__).parent.rglob("*.py"))
    keys = {
        key
        for pair in re.findall(r'say\(\s*"(\w+)"(?: if [^(),]+ else "(\w+)")?', source)
        for key in pair
        if key
    }
    keys |= {f"ask_{topic}" for topic in TOPICS} | {
        f"{how}_{device}" for how in ("lost", "found") for device in Device
    }
    assert keys <= ENGLISH["lines"].keys()
    assert ENGLISH["screen"].keys() >= TOPICS


@pytest.mark.parametrize(
    ("code", "line", "text", "speech"),
    [
        (
            "en",
            say("length", time=Duration(60.2)),
            "1 minute 1 second.",
            "one minute one second.",
        ),
        ("en", say("goodbye", player=Named("{Xiao}", "shao")), "Goodbye, {Xiao}.", "Goodbye, shao."),
        ("zh", say("length", time=Duration(150)), "时间是两分钟30秒。", "时间是两分钟三十秒。"),
        ("zh", say("round", number=2), "第2回合。", "第二回合。"),
        ("zh", say("rounds_set", rounds=Count(2, "round")), "一共两个回合。", "一共两个回合。"),
    ],
)
def test_wording(code, line, text, speech):
    words = Script(load_language(code)).words(line)
    assert (words.text, words.speech) == (text, speech)
