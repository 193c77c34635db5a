"""What `understanding/context.py` learns from: the examples' interrupts, as a recogniser would give them."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.pieces import Named
from gamemaster.languages import Language
from gamemaster.understanding.context import PAUSE, Context, context_of
from gamemaster.understanding.meaning import stand_in
from gamemaster.understanding.phrasebook import Found, phrasebook
from gamemaster.understanding.sentence import UNKNOWN, Sentence, Words, words_of
from gamemaster.understanding.table_talk import INTERRUPTS, interrupt_phrases
from gamemaster.understanding.templates import sentences, word_list

HEARINGS = 60  # of each example. With few, the luck of the draw decides the doubtful sentences
AS_TYPED = 0.25  # of those
MISHEARD = 0.25  # of the words in the others
UNHEARD = 0.9  # of their pauses, which a room's ringing hides
FILLED_OUT = 0.6  # of the examples with nothing on one side get words there that change nothing
OTHER_TALK = 0.7  # of those words are any talk at all
SWAPPED = 0.5  # of the interrupts that are meant, and stand between pauses, are drawn afresh
REPLACED = 0.75  # of the misheard words become another, and the rest are lost
UNSEATED = 0.15  # of the suspects become "her", or a name that fits nobody

MEANT, MERE_TALK = "meant", "none"
_CUES_BEFORE = {"lead_in": MEANT, "announcing": MEANT, "quoting": MERE_TALK, "denying": MERE_TALK}


def labelled_contexts(
    language: Language, examples: Iterable[tuple[Sentence, str]]
) -> Iterator[tuple[Context, str]]:
    contexts, other_talk = _sorted_out(language, examples)
    contexts += _after_cues(language)
    variants = _Variants(language, [context for context, label in contexts if label == MEANT], other_talk)
    for context, label in contexts:
        for _ in range(HEARINGS):
            yield variants.heard(variants.said(context, label == MEANT)), label


class _Variants:
    """Other ways in which an example could be said and heard, none of which changes whether it is meant."""

    def __init__(self, language: Language, meant: Sequence[Context], other_talk: Sequence[Words]) -> None:
        self._chance, self._other_talk = random.Random(0), other_talk
        self._name, self._common = stand_in(language, "player"), word_list(language, "common_words")
        self._unseated = [
            *sentences(language, "names", "same_person"),
            *sentences(language, "cues", "pronoun"),
        ]
        self._lead_ins = [each.before for each in meant if each.before[-1:] == (PAUSE,)]
        self._tags = [rest for each in meant if (rest := self._parts(each)[1])[:1] == (PAUSE,)]

    def said(self, context: Context, meant: bool) -> Context:
        """With another's lead-in or tag, or each would be learnt as a sign of its own example's label."""
        before, kind, (suspect, rest) = context.before, context.kind, self._parts(context)
        if self._happens(FILLED_OUT) and not before:
            before = self._lead_in()
        elif meant and self._happens(FILLED_OUT * OTHER_TALK):
            before = self._any_words()
        if self._happens(FILLED_OUT) and not rest and (suspect or kind is Intent.SPY):
            rest = (PAUSE, *self._talk()) if self._happens(OTHER_TALK) else self._chance.choice(self._tags)
        stands_apart = before[-1:] == (PAUSE,) and rest[:1] in ((), (PAUSE,))
        if meant and stands_apart and self._happens(SWAPPED):
            kind, suspect = self._chance.choice(((Intent.SPY, ()), (Intent.ACCUSE, (self._name,))))
        if suspect and self._happens(UNSEATED):
            suspect = (self._chance.choice((*self._unseated, UNKNOWN)),)
        return Context(before, kind, (*suspect, *rest))

    def heard(self, context: Context) -> Context:
        """Hearing goes back only so far, and does not wait for the end."""
        if self._happens(AS_TYPED):
            return context
        suspect, rest = self._parts(context)
        before, rest = context.before[-self._chance.randint(4, 8) :], rest[: self._chance.randint(2, 6)]
        return Context(self._misheard(before), context.kind, (*suspect, *self._misheard(rest)))

    def _parts(self, context: Context) -> tuple[Words, Words]:
        """The suspect, and the words after."""
        named = context.kind is Intent.ACCUSE and context.after[:1] == (self._name,)
        return context.after[:named], context.after[named:]

    def _lead_in(self) -> Words:
        return self._any_words() if self._happens(OTHER_TALK) else self._chance.choice(self._lead_ins)

    def _any_words(self) -> Words:
        """A neighbour's clause, or what a room made of one, may come before an interrupt that is meant."""
        nonsense = tuple(self._chance.sample(self._common, self._chance.randint(1, 4)))
        return self._chance.choice(((*self._talk(), PAUSE), nonsense))

    def _talk(self) -> Words:
        return self._chance.choice(self._other_talk)

    def _misheard(self, words: Words) -> Words:
        heard: list[str] = []
        for word in words:
            if not self._happens(UNHEARD if word == PAUSE else MISHEARD):
                heard.append(word)
            elif word != PAUSE and self._happens(REPLACED):
                heard.append(
                    self._chance.choice(self._chance.choice((self._talk(), self._common, [UNKNOWN])))
                )
        return tuple(heard)

    def _happens(self, share: float) -> bool:
        return self._chance.random() < share


def _after_cues(language: Language) -> Iterator[tuple[Context, str]]:
    """So that the model agrees with the cues where the phrase itself is misheard, and they cannot apply."""
    for cue, label in _CUES_BEFORE.items():
        for way in sentences(language, "cues", cue):
            before = words_of(way.format(player=stand_in(language, "player")))
            yield from ((Context(before, kind, ()), label) for kind in INTERRUPTS)


def _sorted_out(
    language: Language, examples: Iterable[tuple[Sentence, str]]
) -> tuple[list[tuple[Context, str]], list[Words]]:
    """The contexts of those that hold an interrupt's phrase, and the clauses of the rest."""
    stand_ins = (stand_in(language, slot) for slot in ("player", "other_player"))
    relatives = sentences(language, "names", "same_person")  # or "Grandma" would be learnt as a sign of talk
    book = phrasebook(Listening(Expect.TALK, tuple(map(Named, (*stand_ins, *relatives)))), language)
    contexts, clauses = [], []
    for sentence, label in examples:
        found = next(iter(interrupt_phrases(sentence, book)), None)
        if not found:
            cuts = sorted({0, *sentence.pauses, len(sentence.words)})
            clauses += [sentence.words[start:end] for start, end in pairwise(cuts)]
        elif not _is_asked_by_tone_alone(found, sentence):
            contexts.append((context_of(found, sentence, book), MEANT if label in INTERRUPTS else MERE_TALK))
    return contexts, clauses


def _is_asked_by_tone_alone(found: Found, sentence: Sentence) -> bool:
    """In "What, I'm the spy?" no word shows that it is not meant."""
    return found.start <= 1 and found.end in sentence.question_marks
