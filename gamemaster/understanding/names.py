"""Names that are not yet at the table: a newcomer in a request, and lists as people type them."""

import re
from collections.abc import Sequence
from itertools import groupby

from gamemaster.errors import UserError
from gamemaster.game.pieces import Named, folded
from gamemaster.game.seating import LONGEST_NAME, check_names, parse_players
from gamemaster.languages import Language, languages
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import Sentence, is_character, parse, word_spans
from gamemaster.understanding.templates import folded_words, tables

_MOST_WORDS = 4  # in one name


def parse_list(text: str) -> tuple[Named, ...]:
    """Read "Anne, Juan and Maria". Before the last comma, "and" joins a pair who share a seat."""
    conjunctions = "|".join(each for known in languages().values() for each in tables(known)["names"]["and"])
    *others, last = re.split("[,，、;；]", text.rstrip(" ,，、;；"))
    ending = [name for name in re.split(conjunctions, f" {last}", flags=re.IGNORECASE) if name.strip()]
    return parse_players(",".join([*others, *(ending or [last])]))


def typed_names(text: str, book: Phrasebook) -> tuple[Named, ...]:
    """The names in an answer to "Who is playing?", as they were typed. Empty if it is something else."""
    try:
        players = tuple(filter(None, (_without_greeting(entry, book) for entry in parse_list(text))))
        check_names(players)
    except UserError:
        return ()
    return (
        players if "?" not in text and all(_could_be_a_name(player.name, book) for player in players) else ()
    )


def newcomer_in(sentence: Sentence, book: Phrasebook, places: Sequence[int]) -> str | None:
    """The name that the words at these places make up, if they stand together and all look like names."""
    if not places or len(places) > _MOST_WORDS or places[-1] - places[0] >= len(places):
        return None
    words = [re.sub("['’]s$", "", (sentence.written or sentence.words)[place]) for place in places]
    common = folded_words(book.language, "common_words")
    if not all(
        is_character(word) or is_first_name(word, book.language) or folded(word) not in common
        for word in words
    ):
        return None
    name = ("" if all(map(is_character, words)) else " ").join(word[0].upper() + word[1:] for word in words)
    return name if len(name) <= LONGEST_NAME else None


def name_places(sentence: Sentence, book: Phrasebook) -> list[list[int]]:
    """Each run of words that looks like somebody's name."""
    runs = groupby(range(len(sentence.words)), lambda place: _looks_like_a_name(sentence, place, book))
    return [list(run) for is_name, run in runs if is_name]


def is_first_name(word: str, language: Language) -> bool:
    return folded(word.removesuffix("'s")) in folded_words(language, "first_names")


def _looks_like_a_name(sentence: Sentence, place: int, book: Phrasebook) -> bool:
    word = sentence.words[place].removesuffix("'s")
    capital = bool(sentence.written) and sentence.written[place].istitle() and not sentence.opens_at(place)
    if is_first_name(word, book.language):
        return capital or not book.cues("not_a_name").starting((word,), 0)
    return capital and folded(word) not in folded_words(book.language, "common_words") and "'" not in word


def _without_greeting(entry: Named, book: Phrasebook) -> Named | None:
    """The name in "hi I'm Zoë". None if there is nothing but a greeting."""
    if any(folded(entry.name) == folded(choice.name) for choice in book.listening.choices):
        return _as_known(entry, book)
    spans = word_spans(entry.name)
    words = tuple(entry.name[first:last].casefold() for first, last in spans)
    start, end = 0, len(words)
    while found := book.cues("greeting").starting(words, start) or book.leads.starting(words, start):
        start = found.end
    while start < end and (found := book.cues("after_name").ending(words, end)):
        end = found.start
    if start >= end:
        return None
    first, last = spans[start][0] if start else 0, spans[end - 1][1] if end < len(words) else None
    return _as_known(Named(entry.name[first:last].rstrip(".!。！"), entry.sounds_like), book)


def _as_known(player: Named, book: Phrasebook) -> Named:
    """In the household's spelling, unless this one has accents of its own."""
    known = (choice.name for choice in book.listening.choices if folded(choice.name) == folded(player.name))
    return Named(next(known, player.name), player.sounds_like) if player.name.isascii() else player


def _could_be_a_name(name: str, book: Phrasebook) -> bool:
    words = parse(name).words
    if len(words) > (LONGEST_NAME if any(map(is_character, words)) else _MOST_WORDS):
        return False
    return not (book.cues("question").starting(words, 0) and name[0].islower())
