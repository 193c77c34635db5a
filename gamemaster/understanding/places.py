"""The locations in a guess, by name or by a word that is close: "the station", "the seaside"."""

from collections.abc import Iterator

from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.phrasebook import Found, Phrasebook, only_value
from gamemaster.understanding.sentence import Sentence

_SHORTEST_STEM = 4  # letters that "camping" has to share with "campsite"
_LONGEST_ENDING = 4  # letters after them, in either word
_MOST_WORDS = 2  # in another name for a place
_ALIKE = 0.62  # the least cosine between two names for one place
_LEAD = 0.08  # over the next likeliest place


def places_in(sentence: Sentence, book: Phrasebook, encoder: Encoder | None) -> list[Found]:
    """A loose match is safe here, because the guess is read back before it counts."""
    if named := list(book.cues("choice").within(sentence.words)):
        return named
    known = {at for part in book.answer_parts.within(sentence.words) for at in range(part.start, part.end)}
    unknown = [at for at in range(len(sentence.words)) if at not in known]
    if not unknown or unknown[-1] - unknown[0] >= _MOST_WORDS:
        return []
    start, end = unknown[0], unknown[-1] + 1
    sharing = list(_sharing_a_stem(sentence, book, start, end))
    if only_value(sharing):
        return sharing[:1]
    return _like_in_meaning(sentence, book, encoder, start, end) if encoder else []


def _sharing_a_stem(sentence: Sentence, book: Phrasebook, start: int, end: int) -> Iterator[Found]:
    for place in book.cues("choice").all:
        for said in sentence.words[start:end]:
            if any(_share_a_stem(said, word) for word in place.words):
                yield Found(place, start, end)


def _share_a_stem(one: str, other: str) -> bool:
    stem = max(_SHORTEST_STEM, min(len(one), len(other)) - _LONGEST_ENDING)
    return len(one) >= stem and one[:stem] == other[:stem]


def _like_in_meaning(
    sentence: Sentence, book: Phrasebook, encoder: Encoder, start: int, end: int
) -> list[Found]:
    said = encoder.encode(" ".join(sentence.words[start:end]))
    places = {place.value: place for place in reversed(book.cues("choice").all)}
    likeness = {name: float(said @ encoder.encode(" ".join(place.words))) for name, place in places.items()}
    best, *others = sorted(likeness, key=likeness.__getitem__, reverse=True)
    enough = max([_ALIKE, *(likeness[other] + _LEAD for other in others)])
    return [Found(places[best], start, end)] if likeness[best] >= enough else []
