"""Decides whether an utterance's likeliest meaning is sure enough to act on, and when."""

from collections.abc import Sequence
from dataclasses import replace

from gamemaster.dialogue.listening import REQUESTS, Expect, Heard, Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.candidates import Candidate, chance_of
from gamemaster.hearing.utterance import Utterance
from gamemaster.understanding.certainty import ONLY_INFORMING
from gamemaster.understanding.table_talk import INTERRUPTS


def wait_after(chosen: Candidate, expect: Expect) -> float:
    """The seconds to leave for more to be said, before acting."""
    if chosen.intent is Intent.CALL or (chosen.intent, chosen.value) == (Intent.ACCUSE, None):
        return thresholds.WAIT_FOR_THE_REST
    if chosen.intent is Intent.UNCLEAR and chosen.heard.called:
        return thresholds.WAIT_FOR_A_HESITATION
    if chosen.intent is Intent.PLAYER:
        return thresholds.WAIT_AFTER_A_NAME
    if expect is not Expect.TALK or (chosen.heard.called and not chosen.whole):
        return thresholds.WAIT_FOR_SECOND_THOUGHTS
    return 0.0


def outlasts(held: Candidate, later: Candidate, alone: Candidate | None) -> bool:
    """A request stands, whatever is mumbled or asked of a player after it.

    So does an answer that is said again: "yes ... I agree". `alone` is the later words by themselves.
    """
    if later.intent is Intent.UNCLEAR and alone and alone.whole and alone.heard == held.heard:
        return True
    if held.is_open_call and later.heard.called:  # the call goes on, and the wait for its end begins again
        return False
    is_request = held.heard.called and held.intent is not Intent.CALL
    return is_request and later.intent in (Intent.UNCLEAR, Intent.ASK)


def is_start_of_talk(held: Candidate, its: Utterance, following: Utterance) -> bool:
    """As with a neighbour's "No, I wouldn't go there"."""
    is_answer = not held.heard.called and held.intent not in INTERRUPTS
    return is_answer and its.background and following.background


def may_be_the_request(held: Candidate, its: Utterance, following: Utterance) -> bool:
    """After "game master", a voice about as loud is heard out, though it does not stand out."""
    return held.is_open_call and following.background and following.is_about_as_loud_as(its)


def was_only_talk(held: Candidate, later: Sequence[Candidate]) -> bool:
    """Talk went on after a doubtful name, or after one like "Ben, ... can you pass the bread?"."""
    addressed = chance_of(each for each in later if each.intent is Intent.CHATTER and each.value)
    is_doubtful = held.chance < thresholds.NAME_BEFORE_TALK
    return held.intent is Intent.PLAYER and (is_doubtful or addressed >= thresholds.ADDRESSED)


def is_like_an_answer(utterance: Utterance) -> bool:
    """One voice stood out from a table's talk, for no longer than an answer takes."""
    player = utterance.player
    brief = player is not None and player.end - player.start <= thresholds.LONGEST_ANSWER
    return brief and utterance.stands_out


def choose(candidates: Sequence[Candidate]) -> Candidate | None:
    """Pick the meaning to act on, from candidates that come likeliest first."""
    if interrupt := _interrupt(candidates):
        return interrupt
    others = [each for each in candidates if each.intent not in (*INTERRUPTS, Intent.CHATTER)]
    meant = [each for each in others if each.intent is not Intent.UNCLEAR]
    calls = [each for each in others if each.heard.called]
    if meant and _is_enough(meant[0]):
        if _is_only_talk(meant[0], candidates):
            return None
        if _is_outweighed(meant[0], others):
            return next(each for each in others if each.intent is Intent.UNCLEAR)
        if _is_only_worth_offering(meant[0], others):
            return _unclear_between(meant[:1])
        return meant[0] if _leads(meant) else _unclear_between(meant[:2])
    if chance_of(calls) >= thresholds.CALLED:  # a call always gets an answer
        unclear = next((each for each in calls if each.intent is Intent.UNCLEAR), None)
        return unclear or replace(calls[0], heard=Heard(Intent.UNCLEAR, called=True), whole=False)
    return next(filter(_is_enough, others), None)


def enough_to_stop(interrupt: Candidate) -> float:
    return thresholds.ENOUGH_WITH_A_SUSPECT if interrupt.value else thresholds.ENOUGH[interrupt.intent]


def _unclear_between(rivals: Sequence[Candidate]) -> Candidate:
    """One request is offered, and two are named. An answer is nothing that the game master could offer."""
    calls = [each.heard for each in rivals if each.heard.called]
    nearest = tuple(each for each in calls if each.intent in REQUESTS)
    offered = len(rivals) == len(nearest) == 1
    heard = Heard(Intent.UNCLEAR, called=bool(calls), doubtful=offered, nearest=nearest)
    return replace(rivals[0], heard=heard, whole=False)


def _interrupt(candidates: Sequence[Candidate]) -> Candidate | None:
    """A hearing in which it was denied, asked or reported counts against it."""
    against = chance_of(candidates, Intent.CHATTER)
    likeliest = max(
        ([each for each in candidates if each.intent is kind] for kind in INTERRUPTS), key=chance_of
    )
    if not likeliest:
        return None
    chosen = _with_suspect(likeliest)
    return chosen if chance_of(likeliest) - against >= enough_to_stop(chosen) else None


def _with_suspect(accusations: Sequence[Candidate]) -> Candidate:
    """Asking "Who?" costs two seconds, and a wrong name costs trust."""
    named = [candidate for candidate in accusations if candidate.value]
    if named and named[0].chance >= thresholds.NAMED * chance_of(accusations) and _leads(named):
        return named[0]
    return replace(accusations[0], heard=replace(accusations[0].heard, value=None))


def _is_enough(candidate: Candidate) -> bool:
    return candidate.chance >= thresholds.ENOUGH.get(candidate.intent, thresholds.ENOUGH_OTHERWISE)


def _is_only_talk(answer: Candidate, candidates: Sequence[Candidate]) -> bool:
    """A faint "I agree" is no vote beside a plain "do you agree?"."""
    is_answer = not answer.heard.called and answer.intent is not Intent.ASK
    return is_answer and chance_of(candidates, Intent.CHATTER) > thresholds.OUTWEIGHED_BY_TALK * answer.chance


def _is_outweighed(answer: Candidate, others: Sequence[Candidate]) -> bool:
    """A faint "Ben" is no vote for him beside a plain "not Ben"."""
    denied = any(each.denied for each in others if each.intent is Intent.UNCLEAR)
    times = thresholds.OUTWEIGHED_BY_A_DENIAL if denied else thresholds.OUTWEIGHED
    return not answer.heard.called and chance_of(others, Intent.UNCLEAR) > times * answer.chance


def _is_only_worth_offering(call: Candidate, others: Sequence[Candidate]) -> bool:
    """It would change the game, and is in people's own words, which most hearings made no sense of."""
    changes = call.heard.called and call.intent not in (*ONLY_INFORMING, Intent.CALL)
    unclear = chance_of(others, Intent.UNCLEAR)
    return changes and not call.whole and unclear > thresholds.OUTWEIGHED_CALL * call.chance


def _leads(rivals: Sequence[Candidate]) -> bool:
    best, *others = rivals
    return (
        not others
        or best.chance >= thresholds.LEAD.get(best.intent, thresholds.LEAD_OTHERWISE) * others[0].chance
    )
