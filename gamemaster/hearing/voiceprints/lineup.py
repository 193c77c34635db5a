"""The prints of the seated players, side by side: which of them a voice is, if any."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from gamemaster.hearing.voiceprints.prints import Voiceprint, unit
from gamemaster.hearing.voiceprints.thresholds import (
    ENOUGH_LEARNT,
    ENOUGH_TO_GUESS,
    HALF_TRUSTED_TABLE,
    HARDLY_KNOWN,
    LEAD,
    enough_to_name,
    too_alike,
)


class Lineup:
    def __init__(self, prints: Mapping[str, Voiceprint], scale: float = 1.0) -> None:
        """`scale` is the size of this network's likenesses, against those of the thresholds."""
        self._prints = prints
        self._scale = scale
        self.alike = [
            (one, other)
            for (one, first), (other, second) in combinations(prints.items(), 2)
            if first.likeness(second) / scale > too_alike(min(first.seconds, second.seconds))
        ]
        # The rest are never named, but they stay in the line so that nobody else is named for them.
        self.distinct = [
            player
            for player, theirs in prints.items()
            if theirs.seconds >= ENOUGH_LEARNT and not any(player in pair for pair in self.alike)
        ]

    def whose(self, voice: Voiceprint) -> str | None:
        """The one player whom the voice is like, and clearly more so than anyone else."""
        return self._likeliest(voice, enough_to_name(voice.seconds))

    def guess(self, voice: Voiceprint, expected: str | None = None) -> str | None:
        """For table talk. A player whose voice is hardly known is taken to speak when `expected` to."""
        if expected and (expected not in self._prints or self._prints[expected].seconds < HARDLY_KNOWN):
            return self.whose(voice) or expected
        return self._likeliest(voice, ENOUGH_TO_GUESS)

    def _likeliest(self, voice: Voiceprint, enough: float) -> str | None:
        if not self.distinct:
            return None
        vectors = np.array([theirs.vector for theirs in self._prints.values()])
        shared = vectors.sum(axis=0) / (len(vectors) + HALF_TRUSTED_TABLE)
        likenesses = unit(vectors - shared) @ unit(voice.vector - shared) / self._scale
        (best, player), *rest = sorted(zip(likenesses, self._prints, strict=True), reverse=True)
        second = rest[0][0] if rest else -1.0
        clear = best >= enough and second < enough_to_name(voice.seconds) and best - second >= LEAD
        return player if clear and player in self.distinct else None
