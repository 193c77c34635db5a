"""python -m scripts.hearing_benchmark.live: a spoken round on the virtual sound card, over dishes."""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import soundfile

from gamemaster.sound import HEARING_RATE
from scripts.benchmark import Tap, megabytes
from scripts.fetch_test_models import VOSK
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.rooms import dishes
from scripts.hearing_benchmark.slowed import AUDIO_LOST
from scripts.hearing_benchmark.voices import Voice
from tests.app.virtual_room import VOICES, Room, RunningGame, convict_anne, wait_for
from tests.simulation import FOUR

CALLS = {
    "Game master, how much time is left?": "time",
    "Game master, are we nearly out of time?": "time",
    "Who is in the lead, game master?": "score",
    "Game master, remind me who is asking.": "turn",
    "Game master, which round are we on now?": "round",
    "Game master, tell us how everybody is doing on points.": "score",
}
_DISHES_LEVEL = 0.012  # about 15 dB below the players


def reply_to(call: str, voice: str, room: Room, game: RunningGame, loudspeaker: Tap) -> float | None:
    """Seconds from the end of the call to the first sound of the reply, if it was understood.

    A reply that cuts across the call comes out below zero.
    """
    wait_for(lambda: time.monotonic() - loudspeaker.moments[-1] > 1.5)
    recording, said, heard = Voice("flite", voice).say(call), len(game.all("say")), len(game.all("heard"))
    length = len(read_audio(recording)) / HEARING_RATE
    began = time.monotonic()
    room.play(recording).wait()
    replied = wait_for(lambda: game.all("say")[said:], 7)
    seconds = loudspeaker.first_after(began) - began - length if replied else None
    taken_as = [event["intent"] for event in game.all("heard")[heard:]]
    print(f"{call} {taken_as}: {f'{seconds:.2f} s' if seconds else 'no reply'}")
    return seconds if taken_as == [CALLS[call]] else None


def play_a_round(room: Room, game: RunningGame, loudspeaker: Tap) -> None:
    for player in FOUR.split(","):
        game.answer(f"show {player}", "Show me.")
        game.answer(f"hide {player}", "Done.")
    game.answer("start", "We are ready.")
    game.answer("talk", "Isaac, what do you wear here?")
    replies = [reply_to(call, VOICES[at % 3], room, game, loudspeaker) for at, call in enumerate(CALLS)]
    waits = [seconds for seconds in replies if seconds]
    print(f"{len(waits)} of {len(CALLS)} understood: median {median(waits):.2f} s, worst {max(waits):.2f} s")
    convict_anne(game)
    print(f"points: {game.all('round_end')[0]['points']}; peak memory: {megabytes(game):.0f} MB")


def report(errors: list[str]) -> None:
    print(f"{AUDIO_LOST} {errors.count(AUDIO_LOST)} times")
    for line in errors:
        if line != AUDIO_LOST:
            print(line, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slower", default="1", metavar="FACTOR", help="for each step of hearing")
    program = ("scripts.hearing_benchmark.slowed", parser.parse_args().slower)
    options = ("--model", VOSK, "--players", FOUR, "--rounds", "1", "--seed", "1")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        noise, recording = np.tile(dishes(np.random.default_rng(0)), 10), Path(home, "dishes.wav")
        soundfile.write(recording, noise / noise.std() * _DISHES_LEVEL, HEARING_RATE)
        errors = Path(home, "errors.txt")
        with Room() as room, errors.open("w") as stderr:
            loudspeaker = Tap(room, "speaker")
            room.play(recording)
            with RunningGame(room, Path(home), *options, program=program, stderr=stderr) as game:
                try:
                    play_a_round(room, game, loudspeaker)
                finally:
                    report(errors.read_text().splitlines())


if __name__ == "__main__":
    main()
