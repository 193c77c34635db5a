"""What the passing of time does: the clock, prompts that close by themselves, and reminders."""

from dataclasses import replace
from math import inf

from gamemaster.dialogue.cues import say
from gamemaster.dialogue.dealing import CARD_SECONDS, hide_card
from gamemaster.dialogue.mending import never_mind
from gamemaster.dialogue.prompts import Reply, question, stay
from gamemaster.dialogue.requests import tell_turn
from gamemaster.dialogue.state import Ask, State
from gamemaster.dialogue.talk import call_time, cancel

FALSE_STOP_SECONDS = 20.0
LISTING_SECONDS = 30.0
MOST_APOLOGIES = 3

_CLOSES = {
    Ask.HIDE: (CARD_SECONDS, hide_card),
    Ask.WISH: (FALSE_STOP_SECONDS, never_mind),
    **dict.fromkeys((Ask.SUSPECT, Ask.ACCUSER, Ask.CLAIMANT, Ask.CLAIM), (FALSE_STOP_SECONDS, cancel)),
}

# After how much quiet the question is put again, and how often at most: an empty room is left in peace.
_USUAL_REMINDERS = (12.0, 4)
_REMINDERS = {
    Ask.TALK: (20.0, 1),  # for each silence
    Ask.GUESS: (30.0, 4),
    Ask.SHOW: (20.0, 4),
    **dict.fromkeys((Ask.START, Ask.DISCUSS, Ask.NEXT, Ask.SETUP), (30.0, 1)),
    **dict.fromkeys((Ask.HIDE, Ask.PAUSED, Ask.AGAIN), (inf, 0)),
}


def elapse(state: State, seconds: float, talking: bool) -> Reply:
    """Let time pass up to the next thing that is due, which `until_due` gives."""
    wait = state.wait
    listing = None if wait.listing is None else wait.listing + seconds
    wait = replace(
        wait,
        seconds=round(wait.seconds + seconds, 6),
        quiet=round(wait.quiet + seconds, 6),
        listing=listing if listing is not None and listing < LISTING_SECONDS else None,
    )
    state = replace(state, wait=wait)
    if talking:
        state = stirred(state)
    if state.running:
        state = replace(state, current_round=state.round.ticked(seconds))
        if announcement := call_time(state, talking):
            return announcement
    limit, close = _CLOSES.get(state.prompt.ask, (inf, stay))
    if wait.seconds >= limit:
        return close(state)
    return _remind(state) if _until_reminder(state) <= 0 else stay(state)


def until_due(state: State) -> float:
    """Seconds until something happens by itself in a quiet room."""
    closes, _ = _CLOSES.get(state.prompt.ask, (inf, stay))
    due = [closes - state.wait.seconds, _until_reminder(state)]
    if state.running:
        due.append(state.round.remaining - next(iter(state.round.marks), 0))
    return max(0.0, min(due))


def stirred(state: State) -> State:
    """Someone spoke. In play that ends a silence; at a question, chatter is no answer."""
    if not state.running:
        return state
    return replace(state, wait=replace(state.wait, quiet=0.0, reminders=0))


def misheard(state: State) -> Reply:
    mishearings = state.wait.mishearings + 1
    if mishearings > MOST_APOLOGIES:  # it is chatter, and the reminders will do
        return stay(state)
    state = replace(state, wait=replace(state.wait, mishearings=mishearings, quiet=0.0))
    return stay(state, say("sorry"), question(state))


def _until_reminder(state: State) -> float:
    after, most = _REMINDERS.get(state.prompt.ask, _USUAL_REMINDERS)
    return after - state.wait.quiet if state.wait.reminders < most else inf


def _remind(state: State) -> Reply:
    state = replace(state, wait=replace(state.wait, quiet=0.0, reminders=state.wait.reminders + 1))
    return tell_turn(state) if state.running else stay(state, question(state))
