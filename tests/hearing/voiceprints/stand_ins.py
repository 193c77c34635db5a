"""Made-up voices for tests of the logic, and the real model for the tests that need it."""

import os
import zlib
from pathlib import Path

import numpy as np
import pytest

from gamemaster.dialogue.listening import Heard
from gamemaster.game.pieces import Named
from gamemaster.hearing.listener import Speech
from gamemaster.hearing.voiceprints.prints import Voiceprint, unit
from gamemaster.storage.models import catalogue

_DOWNLOADED = Path(__file__).parents[3] / "models" / "for-tests" / catalogue("en")["voiceprint"].name
MODEL = Path(os.environ.get("GAMEMASTER_VOICEPRINT_MODEL") or _DOWNLOADED).absolute()
needs_model = pytest.mark.skipif(
    not MODEL.exists(),
    reason="the voice-print model is not downloaded, or named in GAMEMASTER_VOICEPRINT_MODEL",
)

FAMILY = ("Mum", "Dad", "Zoe", "Ben")
SEATED = tuple(map(Named, FAMILY))
_SIZE = 192


def _direction(label):
    return unit(np.random.default_rng(zlib.crc32(label.encode())).standard_normal(_SIZE, np.float32))


def voice(speaker, take=0, seconds=1.5):
    """Two takes of one speaker have a likeness near 0.6, and of two speakers near 0, as with the model."""
    return Voiceprint(unit(_direction(speaker) + 0.8 * _direction(f"{speaker} {take}")), seconds)


def speech(speaker, intent, take=0, *, over_host=False, ago=0.0, value=None, pause=1.0):
    return Speech(Heard(intent, value, ago), voice(speaker, take).vector, over_host, pause)


class PlainModel:
    """The samples of the speech are its print."""

    scale = 1.0
    taken = 0

    def take(self, clip):
        self.taken += 1
        return Voiceprint(clip, 1.5)
