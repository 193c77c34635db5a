"""Learning voices from a folder of recordings, one NAME.wav for each player."""

import math
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

import numpy as np

from gamemaster.errors import UserError
from gamemaster.game.pieces import Named
from gamemaster.hearing.audio_file import read_blocks
from gamemaster.hearing.gate import TICK, TICK_SAMPLES, loudness
from gamemaster.hearing.voiceprints.namer import Namer
from gamemaster.hearing.voiceprints.thresholds import ENOUGH_LEARNT, LONGEST_CLIP, ROOM_IN_CLIP
from gamemaster.sound import HEARING_RATE, Samples

LONGEST_READ = 60.0  # seconds of each recording

_SPEECH_RANGE = 20.0  # decibels below the loud syllables
_MARGIN = round(0.3 / TICK)


def find_recordings(folder: Path, players: Sequence[Named]) -> dict[str, Path]:
    """The recording of each player who has one. Letter case does not matter."""
    try:
        files = {_plain(path.name): path for path in sorted(folder.iterdir())}
    except OSError as error:
        raise UserError(f"cannot read the voices in {folder}: {error.strerror}") from error
    wanted = {player.name: _plain(f"{player.name}.wav") for player in players}
    found = {player: files[name] for player, name in wanted.items() if name in files}
    if not found:
        raise UserError(f"{folder} has no recording of a player, such as {players[0].name}.wav")
    return found


def learn_recording(namer: Namer, path: Path, player: str) -> None:
    blocks = takewhile(lambda block: block[0] <= LONGEST_READ, read_blocks(path))
    speech = _without_silences(np.concatenate([samples for _, samples in blocks]))
    seconds = len(speech) / HEARING_RATE
    clips = np.array_split(speech, math.ceil(seconds / LONGEST_CLIP) or 1)
    if sum(namer.learn_from(clip, player) for clip in clips) < ENOUGH_LEARNT:
        least = ENOUGH_LEARNT + ROOM_IN_CLIP
        raise UserError(f"{path} has too little speech to learn a voice from: it needs {least:g} s or more")


def _without_silences(samples: Samples) -> Samples:
    ticks = np.pad(samples, (0, TICK_SAMPLES - len(samples) % TICK_SAMPLES)).reshape(-1, TICK_SAMPLES)
    levels = np.array([loudness(tick) for tick in ticks])
    loud = levels > np.sort(levels)[-_MARGIN:][0] - _SPEECH_RANGE
    near_loud = np.convolve(loud, np.ones(2 * _MARGIN + 1))[_MARGIN:-_MARGIN] > 0
    kept: Samples = ticks[near_loud].ravel()
    return kept


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
