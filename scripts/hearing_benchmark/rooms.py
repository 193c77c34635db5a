"""What a room does to speech: it rings, and it has sounds of its own."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve, lfilter

from gamemaster.sound import HEARING_RATE, Samples
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.recipes import Recipe

ROOMS = {"quiet": 40, "kitchen": 15, "party": 8}  # decibels from the background up to the speech
SPEECH_LEVEL = 0.05

_RECORDED = {"kitchen": "dishes.ogg", "party": "restaurant.ogg"}
_SEATS = ((0.3, 6), (0.4, 3), (0.5, 1))  # seconds to die away, and decibels of direct sound over the ringing
_LOOP = 40 * HEARING_RATE
_GUESTS = 12


@dataclass(frozen=True)
class Room:
    seats: tuple[Samples, ...]  # impulse responses
    background: Samples  # a loop, at its level

    def from_seat(self, seat: int, speech: Samples, decibels: float = 0.0) -> Samples:
        rung = fftconvolve(speech, self.seats[seat % len(self.seats)])
        return rung * _gain(rung[: len(speech)], decibels)


@cache
def room(name: str, acoustics: Path | None = None) -> Room:
    """Simulated, unless `acoustics` is a folder of recordings."""
    chance = np.random.default_rng(0)
    if name == "quiet":
        seats, background = [np.ones(1)], chance.standard_normal(_LOOP)
    elif acoustics:
        seats = [read_audio(path) for path in sorted(acoustics.glob("room_*"))]
        background = read_audio(acoustics / _RECORDED[name])
    else:
        seats = [_seat(*seat, chance) for seat in _SEATS]
        background = _dishes(chance) if name == "kitchen" else _babble(chance)
    background = background * _gain(background, -ROOMS[name])
    return Room(tuple(seat.astype(np.float32) for seat in seats), background.astype(np.float32))


def _gain(samples: Samples, decibels: float) -> float:
    return float(SPEECH_LEVEL * 10 ** (decibels / 20) / np.sqrt(np.mean(samples**2)))


def _seat(seconds: float, direct: float, chance: np.random.Generator) -> Samples:
    fading = np.logspace(0, -3, round(seconds * HEARING_RATE))
    response = chance.standard_normal(len(fading)) * fading
    response[0] = np.linalg.norm(response) * 10 ** (direct / 20)
    return response


def _dishes(chance: np.random.Generator) -> Samples:
    """A running tap, and two clinks a second."""
    sound = lfilter([1], [1, -0.7], chance.standard_normal(_LOOP))
    time = np.arange(HEARING_RATE // 4) / HEARING_RATE
    for at in chance.integers(_LOOP - len(time), size=2 * _LOOP // HEARING_RATE):
        partials = np.sin(2 * np.pi * np.outer(chance.uniform(900, 6000, 4), time)).sum(axis=0)
        sound[at : at + len(time)] += chance.exponential(4) * partials * np.exp(-40 * time)
    return sound


def _babble(chance: np.random.Generator) -> Samples:
    """Many people talking at once, in the next room."""
    chatter = Recipe("practice", takes=2, engines=("flite",)).chatter()
    talk = np.concatenate([read_audio(clip.path) for clip in chatter.clips])
    guests = (np.resize(np.roll(talk, at), _LOOP) for at in chance.integers(len(talk), size=_GUESTS))
    return fftconvolve(sum(guests), _seat(0.6, -10, chance), "same")
