"""What a recogniser cannot know: a sentence that fits from end to end is likelier than its word pairs say."""

from collections.abc import Callable, Sequence

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, chance_of

_WORDS_IN_A_LONG_ANSWER = 4  # "I vote for Ben"


def with_priors(found: Sequence[Candidate], expect: Expect) -> list[Candidate]:
    """`found` is the meanings in the rival guesses of one decoding."""
    calls = [each for each in found if each.heard.called]
    rest = [each for each in found if not each.heard.called]
    if expect is not Expect.TALK:
        talk = [each for each in rest if each.intent is Intent.CHATTER]
        answers = [each for each in rest if each.intent is not Intent.CHATTER]
        rest = [*talk, *_shared_afresh(answers, _answer_weight)]
    return _with_long_answers_favoured([*_shared_afresh(calls, _call_weight), *rest])


def _call_weight(call: Candidate) -> float:
    if call.intent is Intent.CALL:
        return thresholds.BARE_CALL
    return thresholds.WHOLE_REQUEST if call.whole else 1


def _answer_weight(answer: Candidate) -> float:
    """A denial gains as much, or "it is Ben" would win over "it isn't Ben"."""
    return thresholds.WHOLE_ANSWER if answer.whole or answer.denied else 1


def _shared_afresh(rivals: Sequence[Candidate], weight: Callable[[Candidate], float]) -> list[Candidate]:
    """Together they keep their chance, so talk is no likelier to be taken for one of them."""
    weighted = [each.scaled(weight(each)) for each in rivals]
    return [each.scaled(chance_of(rivals) / (chance_of(weighted) or 1)) for each in weighted]


def _with_long_answers_favoured(found: Sequence[Candidate]) -> list[Candidate]:
    """These gain on mere talk too, which seldom fits so long a template by chance."""
    weighted = [each.scaled(thresholds.LONG_ANSWER if _is_long_answer(each) else 1) for each in found]
    total = 1 + chance_of(weighted) - chance_of(found)
    return [each.scaled(1 / total) for each in weighted]


def _is_long_answer(each: Candidate) -> bool:
    return each.whole and each.intent is Intent.PLAYER and len(each.words) >= _WORDS_IN_A_LONG_ANSWER
