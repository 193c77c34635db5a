"""What the passing of time does: the clock, prompts that close by themselves, and reminders."""

from dataclasses import replace
from math import inf

from gamemaster.dialogue import button
from gamemaster.dialogue.cues import say
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, question, stay
from gamemaster.dialogue.prompt import Prompt, Timeout
from gamemaster.dialogue.prompts.talk import call_time
from gamemaster.dialogue.requests.questions import tell_turn
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button

LISTING_SECONDS = 30.0
LULL_SECONDS = 3.0


def elapse(state: State, seconds: float, talking: bool) -> Reply[Prompt]:
    """Let time pass up to the next thing that is due, which `until_due` gives."""
    state = _later(state, seconds)
    if talking:
        state = after_speech(state)
    if state.running:
        state = replace(state, current_round=state.round.ticked(seconds))
        if announcement := call_time(state, talking):
            return announcement
    if _until_timeout(state) <= 0 and state.prompt.timeout:
        return trigger(state, state.prompt.timeout)
    if button.until_taken(state) <= 0:
        return button.take_standing_answer(state)
    if _until_hint(state) <= 0:
        return stay(state.noting(accusing_is_known=True).waiting(suspicion=False), say("how_to_accuse"))
    return _remind(state) if _until_reminder(state) <= 0 else stay(state)


def trigger(state: State, happening: Button | Timeout) -> Reply[Prompt]:
    """Make the prompt's move for something that has no words."""
    if move := state.prompt.moves.get(happening):
        return move(state.prompt, state, Heard(Intent.UNCLEAR))
    return button.press(state) if happening is Button.PRESSED else stay(state)


def until_due(state: State) -> float:
    """Seconds until something happens by itself in a quiet room."""
    due = [until(state) for until in (_until_timeout, button.until_taken, _until_hint, _until_reminder)]
    if state.running:
        due.append(state.round.remaining - next(iter(state.round.marks), 0))
    return max(0.0, min(due))


def after_speech(state: State) -> State:
    """Where talk is expected, speech ends a silence. At any other question, chatter is no answer."""
    if not state.prompt.allows_talk:
        return state
    return state.waiting(quiet=0.0, reminders=0 if state.running else state.wait.reminders)


def _later(state: State, seconds: float) -> State:
    wait = state.wait
    now, listing = round(wait.seconds + seconds, 6), inf if wait.listing is None else wait.listing + seconds
    return state.waiting(
        seconds=now,
        quiet=round(wait.quiet + seconds, 6),
        listing=listing if listing < LISTING_SECONDS else None,
        attention=wait.attention if wait.attention and now < wait.attention.until else None,
    )


def _until_timeout(state: State) -> float:
    return state.prompt.timeout.seconds - state.wait.seconds if state.prompt.timeout else inf


def _until_hint(state: State) -> float:
    return LULL_SECONDS - state.wait.quiet if state.wait.suspicion else inf


def _until_reminder(state: State) -> float:
    reminders = state.prompt.reminders
    if state.wait.reminders >= reminders.most or state.unanswerable or (state.running and state.notes.hushed):
        return inf
    return reminders.after - state.wait.quiet


def _remind(state: State) -> Stay:
    state = state.waiting(quiet=0.0, reminders=state.wait.reminders + 1)
    return tell_turn(state) if state.running else stay(state, question(state, in_full=True))
