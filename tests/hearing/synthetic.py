"""Synthetic speech for the listener, and the prompts at which it is said."""

import numpy as np

from gamemaster.dialogue.listening import Listening
from gamemaster.game.seating import parse_players
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.rooms import room
from scripts.hearing_benchmark.voices import Voice

RATE = 16_000
NAMES = "Maria,Peter,Grandpa Joe,Zoë"


def spoken(sentence, voice="rms"):
    return read_audio(Voice("flite", voice).say(sentence))


def speech(*parts):
    """Sentences, and seconds of silence, over a faint hiss."""
    pieces = [spoken(p) if isinstance(p, str) else np.zeros(int(p * RATE)) for p in parts]
    sound = np.concatenate([np.zeros(RATE), *pieces, np.zeros(RATE)]) / 2
    return (sound + 0.001 * np.random.default_rng(0).standard_normal(len(sound))).astype(np.float32)


def in_room(name, said, before=2, after=2):
    """From a seat there, with so many seconds of its background on each side."""
    place = room(name)
    sound = np.pad(place.from_seat(0, said), (round(before * RATE), round(after * RATE)))
    return sound + place.background[: len(sound)]


def at(expect):
    return Listening(expect, parse_players(NAMES))


def meanings(heard):
    return [(each.intent, each.value) for each in heard]
