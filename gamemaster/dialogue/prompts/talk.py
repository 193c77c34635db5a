"""While the clock runs: turns, the time, and the interrupts that stop it, and the bell."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue import turns
from gamemaster.dialogue.cues import Blank, Duration, Signal, TimeLeft, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, answered_for, ask, holding, opened, settled, stay
from gamemaster.dialogue.prompt import Prompt, Reminders, on
from gamemaster.dialogue.prompts import claims, corrections, final_vote, voting
from gamemaster.dialogue.scene import Turn, View
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.pieces import Named
from gamemaster.game.rules import FinalVote

LULL_WAIT = 5.0  # how long an announcement waits for a gap in the talk
BELL_WAIT = 2.5  # how long the bell waits for a phrase that may turn out to be an interrupt


class Talk(Prompt, key="talk", expect=Expect.TALK):
    reminders = Reminders(20, most=1)  # for each silence
    clock_runs = allows_talk = True

    def blanks(self, state: State) -> dict[str, Blank]:
        return {"player": state.game.player(state.round.turn)}

    def choices(self, state: State) -> tuple[Named, ...]:
        return state.game.locations

    def view(self, state: State) -> View:
        return Turn(state.round.turn, state.round.barred)

    @on(Intent.ASK, Intent.QUESTION, Intent.CHATTER)
    def follow_turn(self, state: State, heard: Heard) -> Stay:
        return turns.follow(state, heard)

    @on(Intent.SUSPICION)
    def note_suspicion(self, state: State, _: Heard) -> Stay:
        return stay(state.waiting(suspicion=not state.notes.accusing_is_known))

    @on(Intent.ACCUSE)
    def accuse(self, state: State, heard: Heard) -> Reply[voting.Suspect | voting.Charged | Discuss]:
        if not (stopped := _stopped_by(state.noting(accusing_is_known=True), heard)):
            return ring(state)
        asking = voting.Suspect(heard.detail or heard.by)
        if not heard.value:
            return ask(stopped, asking, Signal.CHIME)
        return asking.charge(opened(stopped, asking), heard, Signal.CHIME)

    @on(Intent.SPY)
    def declare(self, state: State, heard: Heard) -> Reply[claims.Claimant | claims.Claim | Discuss]:
        if not (stopped := _stopped_by(state, heard)):
            return ring(state)
        asking = claims.Claimant(heard.detail)
        return (
            answered_for(stopped, asking, heard.by, Signal.CHIME)
            if heard.by
            else ask(stopped, asking, Signal.CHIME)
        )

    @on(Button.PRESSED)
    def stop_to_listen(self, state: State, _: Heard) -> Reply[corrections.Wish]:
        return ask(holding(state), corrections.Wish(), Signal.CHIME)


class Discuss(Prompt, key="discuss", expect=Expect.READY):
    reminders = Reminders(30, most=1)

    def resolve(self, state: State, heard: Heard) -> Heard:
        return replace(heard, intent=Intent.READY) if heard.intent is Intent.VOTE_NOW else heard

    @on(Intent.READY, Button.PRESSED)
    def begin(self, state: State, _: Heard) -> Reply[final_vote.Ballot | final_vote.Nominate]:
        if state.game.rules.final_vote is FinalVote.NOMINATE:
            return ask(state, final_vote.Nominate(state.game.dealer))
        return ask(state, final_vote.Ballot(state.game.dealer, {}))


def play_on(state: State) -> Reply[Talk]:
    """Go back to the round at no cost."""
    return ask(settled(state), Talk(), say("cancelled"))


def ring(state: State) -> Reply[Discuss]:
    return ask(settled(state), Discuss(), Signal.BELL, say("time_up"))


def call_time(state: State, talking: bool) -> Reply[Discuss] | None:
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
