"""Whether the rest of its sentence shows that an "I accuse" or an "I'm the spy" is not meant.

The cues rule out the usual reports. English has hundreds more ("Dad's positive I'm the spy"), so a linear
model learns them from the examples. It reads only the words around the phrase, which a room may spare when it
blurs the phrase itself.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from gamemaster.dialogue.listening import Intent
from gamemaster.understanding.meaning import has_examples, stand_in
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.sentence import Sentence, Words

CONTEXT = "context"  # its file of examples, and its topic among the weights
PAUSE = ","  # counts as a word

_BEFORE, _AFTER = 8, 6  # words
_NEAREST = (1, 2, 3)
_STEM, _LETTERS = 4, 10  # letters
_ENDINGS = (2, 3, 4, 5)


@dataclass(frozen=True)
class Context:
    before: Words
    kind: Intent
    after: Words  # from the suspect's name, if there is one

    def terms(self) -> list[str]:
        """Each says on which side it stands: "you lot think" reports the phrase, and ", you lot" does not."""
        before, after = ("^", *self.before[-_BEFORE:]), (*self.after[:_AFTER], "$")
        return [
            *(f"< {word}" for word in before[1:]),
            *(f"< {first} {second}" for first, second in pairwise(before)),
            *(f"<{count} {' '.join(before[-count:])}" for count in _NEAREST),
            *(f"<{back}~ {word[:_STEM]}" for back, word in enumerate(reversed(before[-2:]))),
            *_by_letters(before),
            *(f"> {word}" for word in after[:-1]),
            *(f"> {first} {second}" for first, second in pairwise(after)),
            *(f">{count} {' '.join(after[:count])}" for count in _NEAREST),
            f"{before[-1]} {self.kind}",
            f"{self.kind} {after[0]}",
        ]


def _by_letters(before: Words) -> Iterator[str]:
    """With no spaces, so that a misheard "there's no wait" is still like "there's no way"."""
    letters = "".join(word for word in before[-max(_NEAREST) :] if word != PAUSE)[-_LETTERS:]
    yield from (f"<- {letters[-count:]}" for count in _ENDINGS)
    yield from (f"<= {letters[at : at + _STEM]}" for at in range(len(letters) - _STEM + 1))


def context_of(found: Found, sentence: Sentence, book: Phrasebook) -> Context:
    suspect = (stand_in(book.language, "player"),) if found.phrase.value else ()
    before = _without_names(_with_pauses(sentence, range(found.start)), book)
    after = _without_names(_with_pauses(sentence, range(found.end, len(sentence.words))), book)
    return Context(before, found.heard().intent, (*suspect, *after))


def chance_unmeant(found: Found, sentence: Sentence, book: Phrasebook) -> float:
    from gamemaster.understanding.classifier import chances_by_terms  # numpy is slow to import

    if not has_examples(book.language):
        return 0.0
    return chances_by_terms(context_of(found, sentence, book).terms(), CONTEXT, book.language)["none"]


def _with_pauses(sentence: Sentence, places: range) -> Words:
    """Those at the two ends count, unless they are also the sentence's."""
    inner = sentence.pauses - {0, len(sentence.words)}
    marked = [PAUSE] if places.start in inner else []
    for place in places:
        marked += [sentence.words[place], PAUSE] if place + 1 in inner else [sentence.words[place]]
    return tuple(marked)


def _without_names(words: Words, book: Phrasebook) -> Words:
    for name in reversed(list(book.cues("any_name").within(words))):
        words = (*words[: name.start], stand_in(book.language, "player"), *words[name.end :])
    return words
