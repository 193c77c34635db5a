"""A sentence, typed or transcribed, as words and the pauses between them."""

import unicodedata
from dataclasses import dataclass

import regex

Words = tuple[str, ...]

UNKNOWN = "unk"  # stands for speech that the recogniser could not put a word to

_CHARACTER = r"[\u3400-\u9fff]"  # Chinese has no spaces, so each character counts as a word
_LETTERS = rf"(?:(?!{_CHARACTER})[\pL\pN]\pM*)+"
_WORD = regex.compile(rf"{_CHARACTER}|{_LETTERS}(?:'{_LETTERS})*")
_PAUSE = regex.compile(r"[,.;:!?、。—–]|\s-\s")


@dataclass(frozen=True)
class Sentence:
    words: Words = ()
    pauses: frozenset[int] = frozenset()  # the places of the words that follow a pause
    question_marks: frozenset[int] = frozenset()  # likewise; only typing gives them
    written: Words = ()  # the words with their capitals; only typing gives them

    def opens_at(self, place: int) -> bool:
        return place == 0 or place in self.pauses

    def closes_at(self, place: int) -> bool:
        return place == len(self.words) or place in self.pauses

    def clause_start(self, place: int) -> int:
        return max((pause for pause in self.pauses if pause <= place), default=0)


def parse(text: str) -> Sentence:
    text = _plain(text)
    gaps = list(enumerate(_WORD.split(text)))
    written = tuple(_WORD.findall(text))
    return Sentence(
        tuple(word.casefold() for word in written),
        frozenset(place for place, gap in gaps if _PAUSE.search(gap)),
        frozenset(place for place, gap in gaps if "?" in gap),
        written,
    )


def words_of(text: str) -> Words:
    return tuple(_WORD.findall(_plain(text).casefold()))


def word_spans(text: str) -> list[tuple[int, int]]:
    return [word.span() for word in _WORD.finditer(text.replace("’", "'"))]


def is_character(word: str) -> bool:
    return regex.fullmatch(_CHARACTER, word) is not None


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")
