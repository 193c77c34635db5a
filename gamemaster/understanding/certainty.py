"""How sure the game master has to be of a meaning before it acts. Set on the practice sentences."""

from collections.abc import Sequence

from gamemaster.dialogue.listening import OVERHEARD, Expect, Heard, Intent
from gamemaster.understanding.calls import ONLY_IF_EXACT
from gamemaster.understanding.meaning import Meaning
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.table_talk import INTERRUPTS

# The least chance to act on, by what a mistake would cost.
_HARMLESS = 0.4  # the game master says something that nobody wanted to know
_CHANGES = 0.55  # it has to be changed back
_WEIGHTY = 0.65  # it shows a card, stops the clock, casts a vote or removes a player
_INTERRUPTS = 0.8  # the same, among hundreds of sentences of table talk
_WORTH_OFFERING = 0.3  # "Do you want to pause?"
_WORTH_NAMING = 0.08  # "I can pause, or tell you the time."
_OVERRULES_TEMPLATE = 0.7  # the chance of mere talk at which a name among other words is no answer
_OVERRULES_INTERRUPT = 0.9
_LEAD = 2.0  # how many times likelier one name has to be than another
_MOST_NAMED = 3

_ENOUGH = {
    **dict.fromkeys(INTERRUPTS, _INTERRUPTS),
    **dict.fromkeys(
        (Intent.TIME, Intent.TURN, Intent.SCORE, Intent.ROUND, Intent.REPEAT, Intent.HELP), _HARMLESS
    ),
    **dict.fromkeys((Intent.RULE, Intent.IDEA, Intent.LOCATIONS), _HARMLESS),
    **dict.fromkeys(
        (Intent.LOUDER, Intent.QUIETER, Intent.SLOWER, Intent.FASTER, Intent.HUSH, Intent.REMIND), _CHANGES
    ),
    **dict.fromkeys((Intent.JOIN, Intent.ONE_MORE, Intent.ROUNDS, Intent.MINUTES, Intent.DECK), _CHANGES),
    **dict.fromkeys((Intent.ROLES_ON, Intent.ROLES_OFF), _CHANGES),
}


def answer(meanings: Sequence[Meaning], found: Found | None, book: Phrasebook) -> Heard | None:
    """Weigh the meanings of a sentence against `found`, a template that is somewhere in it."""
    meant = [meaning for meaning in meanings if meaning.heard.intent not in OVERHEARD]
    talk = min((each.chance for each in meanings if each.heard.intent is Intent.CHATTER), default=0.0)
    intent = found.phrase.intent if found else None
    if found and intent in INTERRUPTS:
        return found.heard() if talk < _OVERRULES_INTERRUPT else None
    if meant and _is_enough(meant[0]):
        return _without_rival(meant)
    if found and (intent is Intent.ASK or talk < _OVERRULES_TEMPLATE):
        return found.heard()
    if found and intent is Intent.UNCLEAR and book.listening.expect is not Expect.VOTE:
        return found.heard()
    suspects = any(each.heard.intent is Intent.SUSPICION and _is_enough(each) for each in meanings)
    return Heard(Intent.SUSPICION) if suspects else None


def is_request(meanings: Sequence[Meaning]) -> bool:
    return meanings[0].heard.intent is not Intent.UNCLEAR and _is_enough(meanings[0])


def request(meanings: Sequence[Meaning]) -> Heard:
    """Short of certainty, it gives the one request to offer, or the few to name."""
    if is_request(meanings):
        return meanings[0].heard
    near = [
        each for each in meanings if each.heard.intent is not Intent.UNCLEAR and each.chance >= _WORTH_NAMING
    ]
    offered = bool(near) and near[0].chance >= _WORTH_OFFERING
    named = [each for each in near if each.heard.intent not in ONLY_IF_EXACT]  # not "I can take Ben out"
    nearest = tuple(each.heard for each in (near[:1] if offered else named[:_MOST_NAMED]))
    return Heard(Intent.UNCLEAR, doubtful=offered, nearest=nearest)


def without_examples(found: Found | None) -> Heard:
    """In a language that has only templates."""
    if found and found.phrase.intent not in ONLY_IF_EXACT:
        return found.heard()
    return Heard(Intent.UNCLEAR, doubtful=bool(found), nearest=(found.heard(),) if found else ())


def _is_enough(meaning: Meaning) -> bool:
    return meaning.chance >= _ENOUGH.get(meaning.heard.intent, _WEIGHTY)


def _without_rival(meant: Sequence[Meaning]) -> Heard:
    best, *others = meant
    rivals = (each for each in others if each.heard.intent is best.heard.intent)
    if not any(each.chance * _LEAD > best.chance for each in rivals):
        return best.heard
    return Heard(Intent.ACCUSE if best.heard.intent is Intent.ACCUSE else Intent.UNCLEAR)
