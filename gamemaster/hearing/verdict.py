"""How sure the game master has to be before it acts."""

from collections.abc import Sequence
from dataclasses import replace

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.beliefs import Belief
from gamemaster.understanding.table_talk import INTERRUPTS

# The least chance to act on. The grammar is weighted against the phrases, so these are below a half.
_ENOUGH = {
    Intent.ACCUSE: 0.22,
    Intent.SPY: 0.22,
    Intent.ASK: 0.15,
    Intent.YES: 0.2,
    Intent.NO: 0.2,
    Intent.PLAYER: 0.1,
    Intent.LOCATION: 0.1,
    Intent.NAME: 0.1,
    Intent.UNCLEAR: 0.4,
}
_ENOUGH_OTHERWISE = 0.2
_BEYOND_DOUBT = 0.85
_WORTH_CHECKING = 0.02

# How many times likelier than its nearest rival an answer has to be. Short of that, it asks.
# A newcomer's name needs no lead, because it is read back.
_LEAD = {Intent.ACCUSE: 2.5, Intent.YES: 3.0, Intent.NO: 3.0, Intent.NAME: 1.0}
_LEAD_OTHERWISE = 1.3
_NAMED = 0.4  # of the belief in an accusation has to be for one suspect


def needs_checking(beliefs: Sequence[Belief]) -> bool:
    """A stop of the game is always checked."""
    best = next((belief for belief in beliefs if belief.intent is not Intent.UNCLEAR), None)
    if best is None or best.chance < _WORTH_CHECKING:
        return False
    return best.intent in INTERRUPTS or best.chance < _BEYOND_DOUBT


def verdict(beliefs: Sequence[Belief]) -> Belief | None:
    """The beliefs come likeliest first."""
    accusations = [belief for belief in beliefs if belief.intent is Intent.ACCUSE]
    if sum(belief.chance for belief in accusations) >= _ENOUGH[Intent.ACCUSE]:
        return _with_suspect(accusations)
    meant = [belief for belief in beliefs if belief.intent is not Intent.UNCLEAR]
    if not meant or not _is_enough(meant[0]):
        return next(filter(_is_enough, beliefs), None)
    return meant[0] if _leads(meant) else replace(meant[0], intent=Intent.UNCLEAR, value=None)


def _with_suspect(accusations: Sequence[Belief]) -> Belief:
    """Asking "Who?" costs two seconds, and a wrong name costs trust."""
    named = [belief for belief in accusations if belief.value]
    if named and named[0].chance >= _NAMED * sum(belief.chance for belief in accusations) and _leads(named):
        return named[0]
    return replace(accusations[0], value=None)


def _is_enough(belief: Belief) -> bool:
    return belief.chance >= _ENOUGH.get(belief.intent, _ENOUGH_OTHERWISE)


def _leads(rivals: Sequence[Belief]) -> bool:
    best, *others = rivals
    return not others or best.chance >= _LEAD.get(best.intent, _LEAD_OTHERWISE) * others[0].chance
