"""A voice print, and the print that several samples of one voice make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from gamemaster.hearing.voiceprints.thresholds import FEWEST_TO_JUDGE, MISFIT, MISFIT_LEAD

Vectors = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Voiceprint:
    vector: Vectors = field(repr=False)  # of length one
    seconds: float  # of the speech that it was taken from

    def likeness(self, other: "Voiceprint") -> float:
        return float(self.vector @ other.vector)


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def merged(samples: Sequence[Voiceprint]) -> Voiceprint:
    """The mean of the samples, in which each second of speech counts alike."""
    total = np.sum([sample.vector * sample.seconds for sample in samples], axis=0)
    return Voiceprint(unit(total), sum(sample.seconds for sample in samples))


def players_prints(samples: Mapping[str, Sequence[Voiceprint]]) -> dict[str, Voiceprint]:
    """Each player's print, without the samples that another player must have said for them."""
    kept = {player: list(theirs) for player, theirs in samples.items() if theirs}
    while True:
        prints = {player: merged(theirs) for player, theirs in kept.items()}
        misfits = [
            (misfit, player, place)
            for player, theirs in kept.items()
            for place, misfit in enumerate(
                _misfits(theirs, [prints[each] for each in kept if each != player])
            )
            if misfit > MISFIT_LEAD
        ]
        if not misfits:
            return prints
        _, player, place = max(misfits)  # only the worst: it makes its real speaker's samples look odd too
        del kept[player][place]


def _misfits(samples: Sequence[Voiceprint], rivals: Sequence[Voiceprint]) -> list[float]:
    """How much more each sample is like a rival than like the rest of the samples, if it is like one."""
    if len(samples) < FEWEST_TO_JUDGE or not rivals:
        return []
    vectors = np.array([sample.vector for sample in samples])
    weighted = np.array([sample.vector * sample.seconds for sample in samples])
    own = np.sum(vectors * unit(weighted.sum(axis=0) - weighted), axis=1)
    nearest = (vectors @ np.array([rival.vector for rival in rivals]).T).max(axis=1)
    return list(np.where(nearest > MISFIT, nearest - own, 0))
