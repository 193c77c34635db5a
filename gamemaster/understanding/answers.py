"""Answers to a prompt, by their templates."""

from gamemaster.dialogue.listening import Intent
from gamemaster.understanding.denials import denial_of, is_prompting
from gamemaster.understanding.phrasebook import Found, Phrase, Phrasebook
from gamemaster.understanding.sentence import Sentence

# A name or a place stands out from the words around it. A vote does not: "??? guilty" is no yes.
_STRAYS_AROUND: dict[Intent | None, int] = {Intent.PLAYER: 2, Intent.LOCATION: 3}
_STRAYS_IN_AN_ATTEMPT = 2  # with more unknown words than this, it was talk and not an answer
# An answer that takes others in: "no, wait, cancel", "no, the zoo", "yes, we all agree".
_INCLUDES: dict[Intent | None, set[Intent]] = {
    Intent.CANCEL: {Intent.NO, Intent.UNCLEAR},
    Intent.LOCATION: {Intent.NO, Intent.YES},
    Intent.ALL_YES: {Intent.YES},
    Intent.SAME: {Intent.PLAYER},
}


def find_answer(sentence: Sentence, book: Phrasebook) -> Found | None:
    """An answer is the whole sentence: one meaning, however often, and little that is unaccounted for."""
    parts = list(book.answer_parts.within(sentence.words))
    included = {intent for part in parts for intent in _INCLUDES.get(part.phrase.intent, ())}
    telling = [part for part in parts if part.phrase.intent and part.phrase.intent not in included]
    meant = [part for part in telling if part.phrase.intent is not Intent.UNCLEAR]
    if not meant or is_prompting(sentence, book):
        return None
    end = _start_of_reason(sentence, book, meant[0].end)
    if parts[0].start == 0 and Intent.UNCLEAR not in included and _is_taken_back(meant, end, sentence, book):
        return Found(Phrase((), Intent.UNCLEAR), 0, len(sentence.words), exact=True)
    if denial := denial_of(meant[-1], sentence, book):
        parts = _with_denial(parts, denial)
        telling.append(Found(Phrase((), Intent.UNCLEAR), denial.start, denial.end))
    # "Yes, because he did not know" has no doubt in it.
    telling = [part for part in telling if part in meant or part.start < end]
    meanings = {(part.phrase.intent, part.phrase.value) for part in telling}
    if meanings - {(Intent.ACCUSE, None)}:  # "I accuse... I accuse Maria"
        meanings.discard((Intent.ACCUSE, None))
    strays = end - sum(min(part.end, end) - part.start for part in parts if part.start < end)
    if len(meanings) == 1 and strays <= _STRAYS_AROUND.get(meant[-1].phrase.intent, 0):
        return Found(meant[-1].phrase, parts[0].start, meant[-1].end, exact=not strays)
    wavers = meant[0].start == 0 and len(meanings) > 1  # "yes... no, it could be anybody here"
    if strays > _STRAYS_IN_AN_ATTEMPT and not wavers:
        return None
    undecided = parts[-1].phrase.intent is Intent.UNCLEAR and parts[-1].end == len(sentence.words)
    return Found(Phrase((), Intent.UNCLEAR), 0, len(sentence.words), exact=undecided)


def _with_denial(parts: list[Found], denial: Found) -> list[Found]:
    """In place of those that it overlaps, such as the "vote for" in "won't vote for"."""
    apart = [part for part in parts if part.end <= denial.start or part.start >= denial.end]
    return sorted([*apart, denial], key=lambda part: part.start)


def contradicted(sentence: Sentence, book: Phrasebook) -> set[Intent]:
    """The vote that its last words rule out: "yeah, no way" is no yes, and "no, yeah" is no no."""
    votes, end = {Intent.YES, Intent.NO}, len(sentence.words)
    last = book.answer_parts.ending(sentence.words, end)
    if not last or last.phrase.intent not in votes or _start_of_reason(sentence, book, 0) < end:
        return set()
    return votes - {last.phrase.intent}


def _is_taken_back(meant: list[Found], reason: int, sentence: Sentence, book: Phrasebook) -> bool:
    """By a second thought that no new answer follows. Within a reason, it has to be the last words."""
    return any(
        each.end >= meant[-1].end and (each.start < reason or each.end == len(sentence.words))
        for each in book.cues("second_thought").within(sentence.words, meant[0].end)
    )


def _start_of_reason(sentence: Sentence, book: Phrasebook, after: int) -> int:
    """Any words may follow "yes, because"."""
    reason = next(book.cues("reason").within(sentence.words, after), None)
    return reason.start if reason else len(sentence.words)
