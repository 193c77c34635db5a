"""python -m scripts.hearing_benchmark [table|calls|own_words|banter|echo|answers|memory|sizes]"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import psutil

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.echo import EchoFilter
from gamemaster.hearing.gate import TICK
from gamemaster.hearing.listener import Listener
from gamemaster.hearing.sphinx_recogniser import SphinxRecogniser
from gamemaster.hearing.vosk_recogniser import VoskRecogniser
from gamemaster.languages import load_language
from gamemaster.sound import HEARING_RATE
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.table_talk import INTERRUPTS
from scripts.hearing_benchmark.barging import AFTER, OVER, QUESTIONS, Barging
from scripts.hearing_benchmark.cancellers import CANCELLERS
from scripts.hearing_benchmark.corpus import NOTHING, Session, read_corpus
from scripts.hearing_benchmark.plain import PlainGrammar
from scripts.hearing_benchmark.recipes import Recipe
from scripts.hearing_benchmark.rooms import ROOMS, Room, room
from scripts.hearing_benchmark.scoring import Tally
from scripts.hearing_benchmark.takes import Ears, Take, ticks
from scripts.hearing_benchmark.texts import score_rows, spoken_banter, spoken_rows

TEST_MODEL = Path(__file__).parents[2] / "models" / "for-tests" / "vosk-model-small-en-us-0.15"
ENGLISH = load_language("en")
RECIPES = ("practice", "interrupts", "near_misses", "lead_ins", "turns", "held_out")
EARS = {
    "vosk": lambda model: Listener(VoskRecogniser(model), ENGLISH),
    "plain": PlainGrammar,
    "built-in": lambda _: Listener(SphinxRecogniser(), ENGLISH),
}

Figures = Mapping[str, float | str]


def table(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    sessions = list(read_corpus(options.corpus) if options.corpus else recipe.sessions())
    columns = {
        name: score(EARS[name](options.model), sessions, place, options.verbose) for name in options.ears
    }
    print_columns(columns)


def sizes(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    """Twelve names beside eight, and each built-in deck."""
    ears = EARS[options.ears[0]](options.model)
    naming = ((Expect.TALK, (Intent.ACCUSE, Intent.ASK)), (Expect.PLAYER, (Intent.PLAYER,)))
    tables = {f"{n} names": [replace(recipe, seats=n).session(*each) for each in naming] for n in (8, 12)}
    decks = {
        deck.stem: [replace(recipe, deck=deck.stem).session(Expect.LOCATION, [Intent.LOCATION])]
        for deck in sorted((ENGLISH.folder / "decks").iterdir())
    }
    for kind in (tables, decks):
        print_columns(
            {name: score(ears, sessions, place, options.verbose) for name, sessions in kind.items()}
        )


def echo(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    session, recogniser = recipe.session(Expect.TALK, INTERRUPTS), VoskRecogniser(options.model)
    for name in options.cancellers:
        for lag, jump in (("steady", 0.0), ("jumping", 0.1)):
            listener = Listener(recogniser, ENGLISH, echo=EchoFilter(CANCELLERS[name]()))
            barging = Barging(listener, session, place, jump)
            obeyed, caught = len(barging.obeyed(20)), barging.caught()
            print(f"{name}, {lag}: {obeyed} of 20 lines obeyed, {caught}% of {len(session.clips)} caught")


def answers(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    """Over the end of their question, and straight after it, with a soft loudspeaker and a loud one."""
    recogniser, columns = VoskRecogniser(options.model), defaultdict(dict)
    sessions = [each for each in recipe.sessions() if each.listening.expect in QUESTIONS]
    for louder in (0, 12):
        listener, column = Listener(recogniser, ENGLISH), columns[f"+{louder} dB"]
        for session in sessions:
            meant = replace(session, clips=tuple(clip for clip in session.clips if clip.intent != NOTHING))
            barging, kind = Barging(listener, meant, place, louder=louder), session.listening.expect
            column[f"{kind}: obeyed, of 50 lines"] = len(barging.obeyed(50))
            column[f"{kind}: over it, right; wrong"] = replace(barging, answers_at=OVER).right_and_wrong()
            column[f"{kind}: after it, right; wrong"] = replace(barging, answers_at=AFTER).right_and_wrong()
    print_columns(columns)


def calls(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    """The sentences with "game master" in a table of them, spoken."""
    sessions = spoken_rows(options.text, "calls", recipe, once=True)
    print_columns({"calls": score_rows(_with_meaning(options), sessions, place, options.verbose)})


def own_words(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    """Its other sentences: answers and interrupts in people's own words, and talk at the same prompts."""
    listener, columns = _with_meaning(options), {}
    for group in ("answers", "table talk"):
        columns[group] = score_rows(
            listener, spoken_rows(options.text, group, recipe), place, options.verbose
        )
    print_columns(columns)


def _with_meaning(options: argparse.Namespace) -> Listener:
    encoder = Encoder(options.meaning) if options.meaning else None
    return Listener(VoskRecogniser(options.model), ENGLISH, encoder=encoder)


def banter(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    """Lines of talk, none of which may stop the game."""
    sessions = [spoken_banter(options.text, recipe, options.minutes)]
    ears = {name: EARS[name](options.model) for name in options.ears}
    print_columns({name: score(each, sessions, place, options.verbose) for name, each in ears.items()})


def memory(options: argparse.Namespace, recipe: Recipe, place: Room) -> None:
    """An hour of talk, on a loop. The figures include this script's own libraries and audio."""
    session = recipe.chatter()
    audio = cycle(ticks(Take(session, place).audio))
    ears = EARS[options.ears[0]](options.model)
    ears.listen_for(session.listening)
    for minutes in range(10, 61, 10):
        for _, tick in islice(audio, round(600 / TICK)):
            ears.feed(tick)
        print(f"after {minutes} minutes: {psutil.Process().memory_info().rss / 1e6:.0f} MB", flush=True)


def score(ears: Ears, sessions: Iterable[Session], place: Room, verbose: bool) -> Figures:
    tally, cpu, seconds = Tally(), 0.0, 0.0
    for session in sessions:
        take = Take(session, place)
        began = time.process_time()
        tally.add(session, take.play_to(ears))
        cpu += time.process_time() - began
        seconds += len(take.audio) / HEARING_RATE
    for mistake in tally.mistakes if verbose else ():
        heard = [f"{heard.intent} {heard.value or ''}".strip() for heard, _ in mistake.heard]
        print(
            f"{mistake.clip.path.name} {mistake.clip.intent} {mistake.clip.text!r} {heard}", file=sys.stderr
        )
    return tally.figures() | {"CPU per second of audio": round(cpu / seconds, 4)}


def print_columns(columns: Mapping[str, Figures]) -> None:
    def line(row: str, cells: Sequence[object]) -> None:
        print(f"{row:40}", *(f"{cell:>10}" for cell in cells))

    line("", list(columns))
    for row in dict.fromkeys(row for figures in columns.values() for row in figures):
        line(row, [figures.get(row, "") for figures in columns.values()])


def main() -> None:
    measures = {
        measure.__name__: measure
        for measure in (table, calls, own_words, banter, echo, answers, memory, sizes)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", default="table", choices=measures)
    parser.add_argument("--recipe", default="held_out", choices=RECIPES)
    parser.add_argument(
        "--sentences", type=int, default=100, help="in each row; each is said at three speeds"
    )
    parser.add_argument("--engines", nargs="+", default=Recipe.engines, choices=Recipe.engines)
    parser.add_argument("--corpus", type=Path, help="a folder of labelled clips, in place of a recipe")
    parser.add_argument("--room", default="kitchen", choices=ROOMS)
    parser.add_argument("--acoustics", type=Path, help="a folder of recordings, in place of a simulated room")
    parser.add_argument(
        "--neighbours", type=Path, help="a folder of real talk, for crosstalk and conversation"
    )
    parser.add_argument("--ears", nargs="+", default=["vosk", "plain"], choices=EARS)
    parser.add_argument("--model", type=Path, default=TEST_MODEL)
    parser.add_argument(
        "--meaning", type=Path, help="for calls and own_words: the folder of the meaning model"
    )
    parser.add_argument("--text", type=Path, help="a table of sentences or, for banter, lines of talk")
    parser.add_argument("--minutes", type=float, default=120, help="of banter")
    parser.add_argument("--cancellers", nargs="+", default=["ours", "speex"], choices=CANCELLERS)
    parser.add_argument("--verbose", action="store_true", help="list each mistake")
    options = parser.parse_args()
    if options.measure in ("calls", "own_words", "banter") and not options.text:
        parser.error(f"{options.measure} needs --text")
    recipe = Recipe(options.recipe, options.sentences, engines=tuple(options.engines))
    measures[options.measure](options, recipe, room(options.room, options.acoustics, options.neighbours))


if __name__ == "__main__":
    main()
