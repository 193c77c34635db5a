"""What the level of a voice says about the microphone and where it stands."""

from collections.abc import Sequence

import numpy as np

from gamemaster.hearing.gate import TICK_SAMPLES, loudness
from gamemaster.sound import Samples

CLIPPED = 0.99

_CLIPPED_SHARE = 0.001  # of the samples; a knock on the table clips fewer
# In decibels
_FAINT = -45.0
_CLEAR_OF_THE_ROOM = 12.0
_ROOM_AND_VOICE = (0.1, 0.97)  # quantiles: one phrase fills little of the time that it is waited for


def advice(blocks: Sequence[Samples]) -> str | None:
    """For a recording of one phrase and the quiet around it. None if its level is good."""
    samples = np.concatenate(blocks)
    ticks = samples[: len(samples) - len(samples) % TICK_SAMPLES].reshape(-1, TICK_SAMPLES)
    room, voice = np.quantile([loudness(tick) for tick in ticks], _ROOM_AND_VOICE)
    if np.mean(np.abs(samples) > CLIPPED) > _CLIPPED_SHARE:
        return "clipping: lower the capture level in alsamixer, or sit further back"
    if voice < _FAINT:
        return "too quiet: speak up, or raise the capture level in alsamixer"
    if voice - room < _CLEAR_OF_THE_ROOM:
        return "too far: the room is almost as loud as the voice, so move the microphone closer"
    return None
