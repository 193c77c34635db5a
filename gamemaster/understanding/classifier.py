"""How likely each meaning of a sentence is, as learnt from the language's examples.

Two linear models vote. One reads the words and their pairs, and needs no download. The other reads the
sentence encoder's vector, and so knows words that no example has. `scripts/train_meaning.py` trains both.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gamemaster.languages import Language
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.sentence import Words

WEIGHTS = "meaning.npz"
_STEM = 4  # letters
_TOGETHER = 0.65  # what each model counts for beside the other: they often err on the same sentences


def terms(words: Words) -> list[str]:
    """The words, their beginnings, their pairs, and their pairs with one word between."""
    marked = ("^", *words, "$")
    stems = (f"{word[:_STEM]}~" for word in words if len(word) >= _STEM)
    gapped = (f"{first} _ {last}" for first, last in zip(marked, marked[2:], strict=False))
    return [*words, *stems, *map(" ".join, pairwise(marked)), *gapped]


@dataclass(frozen=True)
class _Topic:
    labels: list[str]
    rows: dict[str, int]
    by_term: NDArray[np.float32]  # the last row of each is its bias
    by_vector: NDArray[np.float32]  # empty for a topic that is learnt from its terms alone

    def scores(self, all_terms: Iterable[str]) -> NDArray[np.float32]:
        present = set(all_terms)
        rows = sorted(self.rows[term] for term in present if term in self.rows)
        # Unknown terms count in the length, so that a sentence full of them is less sure.
        return np.asarray(self.by_term[rows].sum(axis=0) / np.sqrt(len(present)) + self.by_term[-1])

    def chances(self, scores: NDArray[np.float32]) -> dict[str, float]:
        odds = np.exp(scores - scores.max())
        return dict(zip(self.labels, map(float, odds / odds.sum()), strict=True))


def chances(words: Words, topic: str, language: Language, encoder: Encoder | None) -> dict[str, float]:
    learnt = _load(language.folder / WEIGHTS, topic)
    scores = learnt.scores(terms(words))
    if encoder:
        scores = _TOGETHER * (
            scores + encoder.encode(" ".join(words)) @ learnt.by_vector[:-1] + learnt.by_vector[-1]
        )
    return learnt.chances(scores)


def chances_by_terms(all_terms: Iterable[str], topic: str, language: Language) -> dict[str, float]:
    learnt = _load(language.folder / WEIGHTS, topic)
    return learnt.chances(learnt.scores(all_terms))


@cache
def _load(path: Path, topic: str) -> _Topic:
    with np.load(path) as weights:
        labels, known, by_term, by_vector = (
            weights[f"{topic}.{part}"] for part in ("labels", "terms", "by_term", "by_vector")
        )
    rows = {term: row for row, term in enumerate(known.item().split("\n"))}
    return _Topic(labels.tolist(), rows, by_term.astype(np.float32), by_vector.astype(np.float32))
