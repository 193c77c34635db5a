"""The CMU pronouncing dictionary of English, which comes with PocketSphinx."""

from bisect import bisect_left
from functools import cache
from pathlib import Path

import pocketsphinx

LANGUAGE = "en"

Phones = tuple[str, ...]


def pronunciations(word: str) -> list[Phones]:
    entries = _beginning(f"{word} ") + _beginning(f"{word}(")  # "read R EH D", "read(2) R IY D"
    return [tuple(entry.split()[1:]) for entry in entries]


def words_beginning(letters: str) -> list[str]:
    return [word for entry in _beginning(letters) if (word := entry.partition(" ")[0]).isalpha()]


def _beginning(letters: str) -> list[str]:
    entries = _entries()
    return entries[bisect_left(entries, letters) : bisect_left(entries, letters + "~")]


@cache
def _entries() -> list[str]:
    """Sorted lines take a third of the memory of a dict."""
    path = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
    return sorted(path.read_text(encoding="utf-8").splitlines())
