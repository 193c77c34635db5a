"""While the clock runs: turns, the time, and the interrupts that stop it."""

from dataclasses import replace

from gamemaster.dialogue.cues import Duration, Signal, TimeLeft, TurnPassed, say
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.prompts import Reply, ask, play_on, settled, stay
from gamemaster.dialogue.state import Ask, State
from gamemaster.dialogue.voting import take_suspect

LULL_WAIT = 5.0  # how long an announcement waits for a gap in the talk
BELL_WAIT = 2.5  # how long the bell waits for a phrase that may turn out to be an interrupt


def pass_turn(state: State, heard: Heard) -> Reply:
    assert heard.value
    after = state.round.asked(heard.value)
    if after == state.round:
        return stay(state)
    return stay(replace(state, current_round=after), TurnPassed(after.turn, after.barred))


def accuse(state: State, heard: Heard) -> Reply:
    stopped = _stopped_by(state, heard)
    if not stopped:
        return ring(state)
    reply = ask(stopped, Ask.SUSPECT)
    if heard.value:
        reply = take_suspect(reply.state, heard)
    return Reply(reply.state, (Signal.CHIME, *reply.cues))


def declare(state: State, heard: Heard) -> Reply:
    stopped = _stopped_by(state, heard)
    return ask(stopped, Ask.CLAIMANT, Signal.CHIME) if stopped else ring(state)


def cancel(state: State, _: Heard | None = None) -> Reply:
    return play_on(settled(state), say("cancelled"))


def ring(state: State) -> Reply:
    return ask(settled(state), Ask.DISCUSS, Signal.BELL, say("time_up"))


def call_time(state: State, talking: bool) -> Reply | None:
    """The bell or an announcement, if one is due."""
    remaining, marks = state.round.remaining, state.round.marks
    if remaining <= (-BELL_WAIT if talking else 0):
        return ring(state)
    if not marks or remaining > marks[0] - (LULL_WAIT if talking else 0):
        return None
    state = replace(state, current_round=replace(state.round, marks=marks[1:]))
    return stay(state, TimeLeft(marks[0]), say("time_left", time=Duration(marks[0])))


def _stopped_by(state: State, heard: Heard) -> State | None:
    """None if the phrase began after zero."""
    stopped = state.round.stopped(heard.ago)
    return replace(settled(state), current_round=stopped) if stopped.remaining else None
