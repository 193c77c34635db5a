"""What the passing of time does: the clock, prompts that close by themselves, and reminders."""

from dataclasses import replace
from math import inf

from gamemaster.dialogue.cues import say
from gamemaster.dialogue.listening import QUESTIONS, Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, question, stay
from gamemaster.dialogue.prompt import Prompt, Timeout
from gamemaster.dialogue.prompts.talk import call_time
from gamemaster.dialogue.requests import tell_turn
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button

LISTING_SECONDS = 30.0
MOST_APOLOGIES = 3


def elapse(state: State, seconds: float, talking: bool) -> Reply[Prompt]:
    """Let time pass up to the next thing that is due, which `until_due` gives."""
    wait = state.wait
    listing = inf if wait.listing is None else wait.listing + seconds
    wait = replace(wait, seconds=round(wait.seconds + seconds, 6), quiet=round(wait.quiet + seconds, 6))
    state = replace(state, wait=replace(wait, listing=listing if listing < LISTING_SECONDS else None))
    if talking:
        state = after_speech(state)
    if state.running:
        state = replace(state, current_round=state.round.ticked(seconds))
        if announcement := call_time(state, talking):
            return announcement
    if (timeout := state.prompt.timeout) and wait.seconds >= timeout.seconds:
        return trigger(state, timeout)
    return _remind(state) if _until_reminder(state) <= 0 else stay(state)


def trigger(state: State, happening: Button | Timeout) -> Reply[Prompt]:
    """Make the prompt's move for something that has no words."""
    move = state.prompt.moves.get(happening)
    return move(state.prompt, state, Heard(Intent.UNCLEAR)) if move else stay(state)


def until_due(state: State) -> float:
    """Seconds until something happens by itself in a quiet room."""
    timeout = state.prompt.timeout
    due = [timeout.seconds - state.wait.seconds if timeout else inf, _until_reminder(state)]
    if state.running:
        due.append(state.round.remaining - next(iter(state.round.marks), 0))
    return max(0.0, min(due))


def after_speech(state: State) -> State:
    """In play, speech ends a silence. At a question, chatter is no answer."""
    return replace(state, wait=replace(state.wait, quiet=0.0, reminders=0)) if state.running else state


def misheard(state: State) -> Stay:
    mishearings = state.wait.mishearings + 1
    if state.prompt.expect not in QUESTIONS or mishearings > MOST_APOLOGIES:  # the reminders will do
        return stay(state)
    state = replace(state, wait=replace(state.wait, mishearings=mishearings, quiet=0.0))
    return stay(state, say("sorry"), question(state))


def _until_reminder(state: State) -> float:
    reminders = state.prompt.reminders
    if state.wait.reminders >= reminders.most or state.unanswerable:
        return inf
    return reminders.after - state.wait.quiet


def _remind(state: State) -> Stay:
    state = replace(state, wait=replace(state.wait, quiet=0.0, reminders=state.wait.reminders + 1))
    return tell_turn(state) if state.running else stay(state, question(state))
