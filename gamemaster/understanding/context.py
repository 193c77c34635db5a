"""Whether the rest of its clause shows that an "I accuse" or an "I'm the spy" is not meant.

The cues rule out the usual reports. English has hundreds more ("Dad's positive I'm the spy"), so a linear
model learns them from the examples. It reads only the words around the phrase, which a room may spare when it
blurs the phrase itself.
"""

from dataclasses import dataclass
from itertools import pairwise

from gamemaster.dialogue.listening import Intent
from gamemaster.understanding.meaning import has_examples, stand_in
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.sentence import Sentence, Words

CONTEXT = "context"  # its file of examples, and its topic among the weights

_BEFORE, _AFTER = 6, 5  # words
_NEAREST = (1, 2, 3)
_STEM = 4  # letters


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
            *(f"> {word}" for word in after[:-1]),
            *(f">{count} {' '.join(after[:count])}" for count in _NEAREST),
            f"{before[-1]} {self.kind}",
            f"{self.kind} {after[0]}",
        ]


def context_of(found: Found, sentence: Sentence, book: Phrasebook) -> Context:
    words, kind = sentence.words, found.heard().intent
    end = min((pause for pause in sentence.pauses if pause >= found.end), default=len(words))
    suspect = (stand_in(book.language, "player"),) if found.phrase.value else ()
    before = _without_names(words[sentence.clause_start(found.start) : found.start], book)
    return Context(before, kind, (*suspect, *_without_names(words[found.end : end], book)))


def chance_unmeant(found: Found, sentence: Sentence, book: Phrasebook) -> float:
    from gamemaster.understanding.classifier import chances_by_terms  # numpy is slow to import

    if not has_examples(book.language):
        return 0.0
    return chances_by_terms(context_of(found, sentence, book).terms(), CONTEXT, book.language)["none"]


def _without_names(words: Words, book: Phrasebook) -> Words:
    for name in reversed(list(book.cues("any_name").within(words))):
        words = (*words[: name.start], stand_in(book.language, "player"), *words[name.end :])
    return words
