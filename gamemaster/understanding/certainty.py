"""How sure the game master has to be of a meaning before it acts. Set on the practice sentences."""

from collections.abc import Sequence

from gamemaster.dialogue.listening import OVERHEARD, Expect, Heard, Intent
from gamemaster.understanding.calls import ONLY_IF_EXACT
from gamemaster.understanding.meaning import Meaning
from gamemaster.understanding.phrasebook import Found, Phrasebook
from gamemaster.understanding.table_talk import INTERRUPTS

ONLY_INFORMING = frozenset(
    {Intent.TIME, Intent.TURN, Intent.SCORE, Intent.ROUND, Intent.REPEAT}
    | {Intent.HELP, Intent.RULE, Intent.IDEA, Intent.LOCATIONS}
)

# The least chance to act on, by what a mistake would cost.
_ASKED_FOR = 0.6  # it is the step that the table was just asked to take, or it is read back
_HARMLESS = 0.6  # the game master says something that nobody wanted to know
_CHANGES = 0.65  # it has to be changed back
_WEIGHTY = 0.7  # it shows a card, stops the clock, names a suspect or removes a player
_VOTES = 0.75  # a yes and a no can differ by one word
_INTERRUPTS = 0.8  # it has to stand out among hundreds of sentences of table talk
_WORTH_OFFERING = 0.3  # "Do you want to pause?"
_WORTH_NAMING = 0.08  # "I can pause, or tell you the time."
_OVERRULES_TEMPLATE = 0.7  # the chance of mere talk at which a name among other words is no answer
_SURELY_TALK = 0.9  # the same, for a spoken name or for whom a question is put to
UNMEANT = 0.6  # the chance at which its context rules an interrupt out
_MARGIN_OVER_REQUEST = 0.2  # by which an answer has to lead, when it is said to the game master
_LEAD = 2.0  # how many times likelier one name has to be than another
_MOST_NAMED = 3

_ENOUGH = {
    **dict.fromkeys(INTERRUPTS, _INTERRUPTS),
    **dict.fromkeys(ONLY_INFORMING, _HARMLESS),
    **dict.fromkeys(
        (Intent.LOUDER, Intent.QUIETER, Intent.SLOWER, Intent.FASTER, Intent.HUSH, Intent.REMIND), _CHANGES
    ),
    **dict.fromkeys((Intent.JOIN, Intent.ONE_MORE, Intent.DECK, Intent.ROLES_ON, Intent.ROLES_OFF), _CHANGES),
    **dict.fromkeys((Intent.DONE, Intent.READY, Intent.RESUME, Intent.LOCATION), _ASKED_FOR),
    **dict.fromkeys((Intent.YES, Intent.NO), _VOTES),
    **dict.fromkeys((Intent.ASK, Intent.GIVE_UP), _INTERRUPTS),
}


def answer(meanings: Sequence[Meaning], found: Found | None, book: Phrasebook) -> Heard | None:
    """Weigh the meanings of a sentence against `found`, a template that is somewhere in it."""
    meant = [meaning for meaning in meanings if meaning.heard.intent not in OVERHEARD]
    talk, intent = _chance_of_talk(meanings), found.phrase.intent if found else None
    if found and intent in INTERRUPTS:
        return _with_suspect(found.heard(), meant)
    if meant and _is_enough(meant[0]):
        return _without_rival(meant)
    if found and (intent is Intent.ASK or talk < _OVERRULES_TEMPLATE):
        return found.heard()
    if found and intent is Intent.UNCLEAR and book.listening.expect is not Expect.VOTE:
        return found.heard()
    suspects = any(each.heard.intent is Intent.SUSPICION and _is_enough(each) for each in meanings)
    return Heard(Intent.SUSPICION) if suspects else None


def is_mere_talk(meanings: Sequence[Meaning]) -> bool:
    return _chance_of_talk(meanings) >= _SURELY_TALK


def outweighs(answer: Heard, answers: Sequence[Meaning], requests: Sequence[Meaning]) -> bool:
    """Whether a call was the answer to the open question: "that's a yes from me, game master"."""
    if answer.intent is Intent.SHOW:  # "my card" may be somebody else's wish
        return not is_request(requests)
    chance = max((each.chance for each in answers if each.heard == answer), default=0.0)
    return not is_request(requests) or chance > requests[0].chance + _MARGIN_OVER_REQUEST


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


def _chance_of_talk(meanings: Sequence[Meaning]) -> float:
    return min((each.chance for each in meanings if each.heard.intent is Intent.CHATTER), default=0.0)


def _with_suspect(interrupt: Heard, meant: Sequence[Meaning]) -> Heard:
    """As in "I accuse our Ben", where the template finds no name."""
    alike = (each for each in meant if each.heard.intent is interrupt.intent)
    named = [each for each in alike if each.heard.value not in (None, interrupt.detail)]
    return named[0].heard if not interrupt.value and len(named) == 1 and _is_enough(named[0]) else interrupt


def _is_enough(meaning: Meaning) -> bool:
    return meaning.chance >= _ENOUGH.get(meaning.heard.intent, _WEIGHTY)


def _without_rival(meant: Sequence[Meaning]) -> Heard:
    best, *others = meant
    rivals = (each for each in others if each.heard.intent is best.heard.intent)
    if not any(each.chance * _LEAD > best.chance for each in rivals):
        return best.heard
    return Heard(Intent.ACCUSE if best.heard.intent is Intent.ACCUSE else Intent.UNCLEAR)
