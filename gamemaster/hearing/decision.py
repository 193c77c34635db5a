"""Decides whether an utterance's likeliest meaning is sure enough to act on, and when."""

from collections.abc import Sequence
from dataclasses import replace

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate


def wait_after(chosen: Candidate, expect: Expect) -> float:
    """The seconds to leave for more to be said, before acting."""
    if expect is not Expect.TALK:
        return thresholds.WAIT_FOR_SECOND_THOUGHTS
    return thresholds.WAIT_FOR_SUSPECT if (chosen.intent, chosen.value) == (Intent.ACCUSE, None) else 0.0


def choose(candidates: Sequence[Candidate]) -> Candidate | None:
    """Pick the meaning to act on, from candidates that come likeliest first."""
    accusations = [candidate for candidate in candidates if candidate.intent is Intent.ACCUSE]
    if sum(candidate.chance for candidate in accusations) >= thresholds.ENOUGH[Intent.ACCUSE]:
        return _with_suspect(accusations)
    meant = [candidate for candidate in candidates if candidate.intent is not Intent.UNCLEAR]
    if not meant or not _is_enough(meant[0]):
        return next(filter(_is_enough, candidates), None)
    return meant[0] if _leads(meant) else replace(meant[0], intent=Intent.UNCLEAR, value=None)


def _with_suspect(accusations: Sequence[Candidate]) -> Candidate:
    """Asking "Who?" costs two seconds, and a wrong name costs trust."""
    named = [candidate for candidate in accusations if candidate.value]
    if (
        named
        and named[0].chance >= thresholds.NAMED * sum(candidate.chance for candidate in accusations)
        and _leads(named)
    ):
        return named[0]
    return replace(accusations[0], value=None)


def _is_enough(candidate: Candidate) -> bool:
    return candidate.chance >= thresholds.ENOUGH.get(candidate.intent, thresholds.ENOUGH_OTHERWISE)


def _leads(rivals: Sequence[Candidate]) -> bool:
    best, *others = rivals
    return (
        not others
        or best.chance >= thresholds.LEAD.get(best.intent, thresholds.LEAD_OTHERWISE) * others[0].chance
    )
