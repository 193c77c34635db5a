"""What `understanding/context.py` learns from: the examples' interrupts, as a recogniser would give them."""

import random
from collections.abc import Iterable, Iterator
from itertools import pairwise

from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.pieces import Named
from gamemaster.languages import Language
from gamemaster.understanding.context import PAUSE, Context, context_of
from gamemaster.understanding.meaning import stand_in
from gamemaster.understanding.phrasebook import Found, phrasebook
from gamemaster.understanding.sentence import Sentence, Words, words_of
from gamemaster.understanding.table_talk import INTERRUPTS, interrupt_phrases
from gamemaster.understanding.templates import sentences, word_list

HEARINGS = 6  # of each example
MISHEARD = 0.1  # of the words
UNHEARD = 0.7  # of the pauses, which a room's ringing hides
UNSEATED = 0.5  # of the accusations come again with "her", or a name that fits nobody
TALKING_ON = 0.5  # of the interrupts that are put after other talk have more of it after them

MEANT, MERE_TALK = "meant", "none"


def labelled_contexts(
    language: Language, examples: Iterable[tuple[Sentence, str]]
) -> Iterator[tuple[Context, str]]:
    """Any words may come before an interrupt that is meant."""
    chance, common = random.Random(0), word_list(language, "common_words")
    contexts, other_talk = _sorted_out(language, examples)
    name = stand_in(language, "player")
    unseated = (*sentences(language, "names", "same_person"), *sentences(language, "cues", "pronoun"))
    for cue in (*sentences(language, "cues", "lead_in"), *sentences(language, "cues", "announcing")):
        contexts.append((Context(words_of(cue), chance.choice(INTERRUPTS), ()), MEANT))

    def misheard(words: Words) -> Words:
        kept = (word for word in words if word != PAUSE or chance.random() > UNHEARD)
        return tuple(chance.choice(common) if chance.random() < MISHEARD else word for word in kept)

    def nonsense(most: int) -> Words:
        return tuple(chance.sample(common, chance.randint(0, most)))

    for context, label in contexts:
        suspect = (name,) if context.kind is Intent.ACCUSE and context.after[:1] == (name,) else ()
        rest = context.after[len(suspect) :]
        yield context, label
        for _ in range(HEARINGS):  # hearing goes back only so far, and does not wait for the end
            before, after = context.before[-chance.randint(3, 7) :], rest[: chance.randint(2, 5)]
            yield Context(misheard(before), context.kind, misheard((*suspect, *after))), label
        if label == MEANT and suspect and chance.random() < UNSEATED:
            yield Context(context.before, context.kind, (chance.choice(unseated), *rest)), label
        if label == MEANT:
            yield Context(nonsense(4), context.kind, (*suspect, *nonsense(2))), label
            goes_on = (suspect or context.kind is Intent.SPY) and chance.random() < TALKING_ON
            before = misheard((*chance.choice(other_talk), PAUSE))
            after = misheard((PAUSE, *chance.choice(other_talk))) if goes_on else ()
            yield Context(before, context.kind, (*suspect, *after)), label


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
