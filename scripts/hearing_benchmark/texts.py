"""Sentences that other people wrote, spoken in a recipe's voices: calls to the game master, and banter."""

import csv
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import cycle
from pathlib import Path

import numpy as np

from gamemaster.dialogue.listening import OVERHEARD, Expect, Intent, Listening
from gamemaster.game.seating import parse_players
from gamemaster.sound import HEARING_RATE
from scripts.hearing_benchmark.corpus import CHATTER, NOTHING, Clip, Session
from scripts.hearing_benchmark.recipes import Recipe
from scripts.hearing_benchmark.rooms import Room
from scripts.hearing_benchmark.takes import NOT_ACTED_ON, Ears, Outcome, Take

PLAYERS = parse_players("Mum,Dad,Grandpa,Zoe,Ben,Lily")  # whom the texts name

_PROMPTS = {
    "hide": "done",
    "start": "ready",
    "ballot": "player",
    "guess": "location",
    "next": "interval",
}


def spoken_calls(table: Path, recipe: Recipe) -> Iterator[Session]:
    """The table has the columns prompt, text, intent and value. Each call is said once."""
    clips, voices = defaultdict(list), recipe.voices("calls")
    with table.open(encoding="utf-8", newline="") as lines:
        for at, row in enumerate(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)):
            if "game master" in row["text"].lower() and row["intent"] != NOTHING:
                speeds = recipe.at_each_speed(next(voices), row["intent"], row["value"] or None, row["text"])
                clips[Expect(_PROMPTS.get(row["prompt"], row["prompt"]))].append(speeds[at % len(speeds)])
    for expect, said in clips.items():
        yield Session("calls", Listening(expect, PLAYERS, recipe.listening(expect).choices), tuple(said))


def spoken_banter(text: Path, recipe: Recipe, minutes: float) -> Session:
    """The lines over and over, each time in another voice, until there is so much speech."""
    clips: list[Clip] = []
    lines, voices = cycle(text.read_text(encoding="utf-8").splitlines()), recipe.voices("banter")
    while minutes > 0:
        speeds = recipe.at_each_speed(next(voices), CHATTER, None, next(lines))
        minutes -= sum(len(clip.read()) for clip in speeds) / HEARING_RATE / 60
        clips += speeds
    return Session("banter", Listening(Expect.TALK, PLAYERS), tuple(clips))


def score_calls(ears: Ears, sessions: Iterable[Session], place: Room, verbose: bool) -> dict[str, float]:
    played = (each for session in sessions for each in Take(session, place).play_to(ears, OVERHEARD))
    outcomes = [each for each in played if each.clip.intent != CHATTER]  # a room may add talk before each
    verdicts = [_verdict(each) for each in outcomes]
    delays = []
    for outcome, verdict in zip(outcomes, verdicts, strict=True):
        if verdict == "right":
            delays.append(outcome.heard[-1][1])
        elif verbose:
            heard = [f"{heard.intent} {heard.value or ''}".strip() for heard, _ in outcome.heard]
            print(verdict, outcome.clip.intent, repr(outcome.clip.text), heard, file=sys.stderr)
    shares = {verdict: round(100 * n / len(outcomes), 1) for verdict, n in Counter(verdicts).most_common()}
    median, late = np.percentile(delays, [50, 95]).round(2)
    return {"calls": len(outcomes), **shares, "delay, median": median, "delay, 95th percentile": late}


def _verdict(outcome: Outcome) -> str:
    clip, heard = outcome.clip, [heard for heard, _ in outcome.heard]
    acted_on = {(each.intent, each.value) for each in heard if each.intent not in NOT_ACTED_ON}
    if acted_on:
        return "right" if acted_on == {(clip.intent, clip.value)} else "wrong"
    if not any(each.called for each in heard):
        return "unheard"
    return "right" if clip.intent == Intent.UNCLEAR else "asked again"
