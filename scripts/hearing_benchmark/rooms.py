"""What a room does to speech: it rings, and it has sounds of its own."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve, lfilter

from gamemaster.sound import HEARING_RATE, Samples
from scripts.hearing_benchmark.corpus import CHATTER, Clip, read_audio
from scripts.hearing_benchmark.recipes import Recipe

# Decibels from the background up to the speech
ROOMS = {"quiet": 40, "kitchen": 15, "party": 8, "crosstalk": 6, "conversation": 15}
SPEECH_LEVEL = 0.05

_RECORDED = {"kitchen": "dishes.ogg", "conversation": "dishes.ogg", "party": "restaurant.ogg"}
_SEATS = ((0.3, 6), (0.4, 3), (0.5, 1))  # seconds to die away, and decibels of direct sound over the ringing
_LOOP = 40 * HEARING_RATE
_GUESTS = 12


@dataclass(frozen=True)
class Room:
    seats: tuple[Samples, ...]  # impulse responses
    background: Samples  # a loop, at its level
    talk: tuple[Clip, ...] = ()  # that leads up to each phrase, as loud as the players

    def from_seat(self, seat: int, speech: Samples, decibels: float = 0.0) -> Samples:
        rung = fftconvolve(speech, self.seats[seat % len(self.seats)])
        return rung * _gain(rung[: len(speech)], decibels)


@cache
def room(name: str, acoustics: Path | None = None, neighbours: Path | None = None) -> Room:
    """Simulated, unless folders of recordings are given: of rooms and noise, and of people talking."""
    chance = np.random.default_rng(0)
    if acoustics:
        seats = [read_audio(path) for path in sorted(acoustics.glob("room_*"))]
    else:
        seats = [seat(*each, chance) for each in _SEATS]
    if name == "quiet":
        seats, background = [np.ones(1)], chance.standard_normal(_LOOP)
    elif name == "crosstalk":
        background = _one_after_another([clip.read() for clip in _talk(neighbours)], seats, chance)
    elif acoustics:
        background = read_audio(acoustics / _RECORDED[name])
    else:
        background = _babble(chance) if name == "party" else dishes(chance)
    background = background * _gain(background, -ROOMS[name])
    talk = _talk(neighbours) if name == "conversation" else ()
    return Room(tuple(seat.astype(np.float32) for seat in seats), background.astype(np.float32), talk)


def _gain(samples: Samples, decibels: float) -> float:
    return float(SPEECH_LEVEL * 10 ** (decibels / 20) / np.sqrt(np.mean(samples**2)))


def seat(seconds: float, direct: float, chance: np.random.Generator) -> Samples:
    fading = np.logspace(0, -3, round(seconds * HEARING_RATE))
    response = chance.standard_normal(len(fading)) * fading
    response[0] = np.linalg.norm(response) * 10 ** (direct / 20)
    return response


def dishes(chance: np.random.Generator) -> Samples:
    """A running tap, and two clinks a second."""
    sound = lfilter([1], [1, -0.7], chance.standard_normal(_LOOP))
    time = np.arange(HEARING_RATE // 4) / HEARING_RATE
    for at in chance.integers(_LOOP - len(time), size=2 * _LOOP // HEARING_RATE):
        partials = np.sin(2 * np.pi * np.outer(chance.uniform(900, 6000, 4), time)).sum(axis=0)
        sound[at : at + len(time)] += chance.exponential(4) * partials * np.exp(-40 * time)
    return sound


def _babble(chance: np.random.Generator) -> Samples:
    """Many people talking at once, in the next room."""
    talk = np.concatenate([clip.read() for clip in _talk()])
    guests = (np.resize(np.roll(talk, at), _LOOP) for at in chance.integers(len(talk), size=_GUESTS))
    return fftconvolve(sum(guests), seat(0.6, -10, chance), "same")


def _one_after_another(talk: list[Samples], seats: list[Samples], chance: np.random.Generator) -> Samples:
    """People at the table talking without a break, each from any seat."""
    sound, at = np.zeros(sum(map(len, talk)), np.float32), 0
    for turn in chance.permutation(len(talk)):
        rung = fftconvolve(talk[turn], seats[turn % len(seats)])[: len(sound) - at]
        sound[at : at + len(rung)] += rung * _gain(rung[: len(talk[turn])], 0)
        at += len(talk[turn])
    return sound


def _talk(recordings: Path | None = None) -> tuple[Clip, ...]:
    if recordings:
        return tuple(Clip(path, CHATTER, None, path.stem) for path in sorted(recordings.glob("*.ogg")))
    return Recipe("practice", 24, engines=("flite",)).chatter().clips
