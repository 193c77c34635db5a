"""Sentences that other people wrote, spoken in a recipe's voices: people's own words, and banter."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np

from gamemaster.dialogue import host
from gamemaster.dialogue.listening import OVERHEARD, Expect, Heard, Intent, Listening
from gamemaster.game.seating import parse_players
from gamemaster.sound import HEARING_RATE
from scripts.hearing_benchmark.corpus import CHATTER, Clip, Session
from scripts.hearing_benchmark.recipes import Recipe
from scripts.hearing_benchmark.rooms import Room
from scripts.hearing_benchmark.scoring import Mark, mark
from scripts.hearing_benchmark.takes import NOT_ACTED_ON, Ears, Take
from scripts.sentence_benchmark import PLAYERS, kind, prompts, read_rows


def spoken_rows(table: Path, group: str, recipe: Recipe, *, once: bool = False) -> Iterator[Session]:
    """The calls, answers or table talk in a table of typed sentences, each at the game's own prompt."""
    clips, voices = defaultdict(list), recipe.voices(group)
    for at, row in enumerate(read_rows(table)):
        if kind(row) == group:
            speeds = recipe.at_each_speed(next(voices), row["intent"], row["value"] or None, row["text"])
            clips[row["prompt"]] += [speeds[at % len(speeds)]] if once else speeds
    for prompt, said in clips.items():
        yield Session(prompt, host.listening(prompts()[prompt]), tuple(said))


def spoken_banter(text: Path, recipe: Recipe, minutes: float) -> Session:
    """The lines over and over, each time in another voice, until there is so much speech."""
    clips: list[Clip] = []
    lines, voices = cycle(text.read_text(encoding="utf-8").splitlines()), recipe.voices("banter")
    while minutes > 0:
        speeds = recipe.at_each_speed(next(voices), CHATTER, None, next(lines))
        minutes -= sum(len(clip.read()) for clip in speeds) / HEARING_RATE / 60
        clips += speeds
    return Session("banter", Listening(Expect.TALK, parse_players(",".join(PLAYERS))), tuple(clips))


def score_rows(ears: Ears, sessions: Iterable[Session], place: Room, verbose: bool) -> dict[str, float]:
    verdicts, delays = Counter(), []
    for session in sessions:
        for outcome in Take(session, place).play_to(ears, OVERHEARD):
            if outcome.clip.intent == CHATTER:  # a room may add talk before each
                continue
            clip, state = outcome.clip, prompts()[session.name]
            heard = [state.prompt.resolve(state, each) for each, _ in outcome.heard]  # "same as Mum"
            verdicts[verdict := _verdict(clip, heard)] += 1
            if verdict == "right":
                delays += [delay for _, delay in outcome.heard[-1:]]
            elif verbose:
                meanings = [f"{each.intent} {each.value or ''}".strip() for each in heard]
                print(verdict, session.name, clip.intent, repr(clip.text), meanings, file=sys.stderr)
    shares = {verdict: round(100 * n / verdicts.total(), 1) for verdict, n in verdicts.most_common()}
    median, late = np.percentile(delays or [np.nan], [50, 95]).round(2)
    return {"clips": verdicts.total(), **shares, "delay, median": median, "delay, 95th percentile": late}


def _verdict(clip: Clip, heard: Sequence[Heard]) -> str:
    marked = mark(clip, (each for each in heard if each.intent not in NOT_ACTED_ON))
    if marked is not Mark.MISSED:
        return marked.name.lower()
    if not any(each.called or each.intent in (Intent.UNCLEAR, Intent.ACCUSE) for each in heard):
        return "unheard"
    return "right" if clip.intent == Intent.UNCLEAR else "asked again"
