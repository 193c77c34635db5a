"""Reading a language's phrases, with their (one|other), [optional] and <list>, and its word lists."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from gamemaster.game.pieces import folded
from gamemaster.languages import Language

_FILES = ("heard", "requests", "table_talk", "recogniser")
_LIST = re.compile(r"<(\w+)>")
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


@cache
def tables(language: Language) -> dict[str, dict[str, list[str]]]:
    """The tables of all the files of phrases, merged."""
    merged: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for file in _FILES:
        for name, table in language.data(file).items():
            merged[name] |= table
    return merged


@cache
def sentences(language: Language, table: str, key: str) -> tuple[str, ...]:
    """Every sentence that an entry stands for. Slots such as {player} are left in."""
    heard = tables(language)
    lists = heard["lists"]
    templates: Iterable[str] = heard[table].get(key, ())
    whole = (_LIST.sub(lambda name: f"({'|'.join(lists[name[1]])})", template) for template in templates)
    return tuple(dict.fromkeys(sentence for template in whole for sentence in expand(template)))


@cache
def word_list(language: Language, name: str) -> tuple[str, ...]:
    lines = (language.folder / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(word for line in lines if not line.startswith("#") for word in line.split())


@cache
def folded_words(language: Language, name: str) -> frozenset[str]:
    return frozenset(map(folded, word_list(language, name)))


def expand(template: str) -> list[str]:
    """Repeats are dropped at each step, or the groups inside every option not taken would multiply them."""
    ways = [template]
    while opened := [way for each in ways for way in _with_one_group_opened(each)]:
        ways = list(dict.fromkeys(opened))
    return list(dict.fromkeys(" ".join(way.split()) for way in ways))


def _with_one_group_opened(template: str) -> Iterator[str]:
    if group := _INNERMOST.search(template):
        options = group[1].split("|") if group[2] is None else ["", *group[2].split("|")]
        for option in options:
            yield template[: group.start()] + option + template[group.end() :]
