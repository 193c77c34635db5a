"""Requests that change the course of a round or a game."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue.cues import say
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.moves import Reply, Stay, answered_for, ask, holding, question, settled, stay
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import (
    agreement,
    comings_and_goings,
    corrections,
    dealing,
    opening,
    seats,
    talk,
)
from gamemaster.dialogue.state import State


def look_again(state: State, heard: Heard) -> Reply[dealing.Looker | dealing.Show]:
    if not isinstance(state.prompt, dealing.Start | talk.Talk):
        return _only_in_play(state)
    state = holding(settled(state))
    return answered_for(state, dealing.Looker(), heard.by) if heard.by else ask(state, dealing.Looker())


def practise(state: State, _: Heard) -> Stay:
    """The cards that are being dealt will do for it."""
    if not isinstance(state.prompts[0], dealing.Show | dealing.Hide | dealing.Start):
        return stay(state, say("only_before_a_round"))
    if state.game.spare_locations < 1:
        return stay(state, say("no_spare_location"))
    state = replace(state, current_round=state.round.for_practice())
    return stay(state, say("practice"), question(state, in_full=True))


def propose_more_time(state: State, heard: Heard) -> Reply[agreement.AgreeToMoreTime]:
    if not isinstance(_unpaused(state), talk.Talk):
        return _only_in_play(state)
    return ask(holding(state), agreement.AgreeToMoreTime(state.game.dealer, 60.0 * int(heard.value or 1)))


def propose_vote(state: State, _: Heard) -> Reply[agreement.AgreeToVote]:
    if not isinstance(_unpaused(state), talk.Talk):
        return _only_in_play(state)
    return ask(holding(state), agreement.AgreeToVote(state.game.dealer))


def propose_redeal(state: State, _: Heard) -> Reply[agreement.AgreeToRedeal]:
    if not isinstance(state.prompt, dealing.Show | dealing.Start | talk.Talk):
        return _only_in_play(state)
    if state.game.spare_locations < 1:
        return stay(state, say("no_spare_location"))
    return ask(holding(state), agreement.AgreeToRedeal(state.game.dealer))


def propose_leaving(state: State, heard: Heard) -> Reply[agreement.AgreeToLeave | agreement.LeaverInRound]:
    leaver = heard.value
    if state.game.over:
        return stay(state, say("only_in_a_game"))
    if not isinstance(_unpaused(state), dealing.Show | dealing.Start | talk.Talk):
        return stay(state, say("resume_first" if isinstance(state.prompt, corrections.Paused) else "not_now"))
    if leaver in state.game.sitting_out:  # the round can go on without them
        return stay(
            comings_and_goings.unseated(state, leaver), say("goodbye", player=state.game.player(leaver))
        )
    if refusal := comings_and_goings.why_not_do_without(state, leaver):
        return stay(state, refusal)
    if state.game.spare_locations < 1:
        return stay(state, say("no_spare_location"))
    return ask(
        holding(state),
        agreement.AgreeToLeave(state.game.dealer, leaver) if leaver else agreement.LeaverInRound(),
    )


def join_later(state: State, heard: Heard) -> Stay:
    if not (state.current_round or state.game.over):
        return stay(state, say("resume_first" if isinstance(state.prompt, corrections.Paused) else "not_now"))
    if refusal := comings_and_goings.why_not_join(state, heard.value):
        return stay(state, refusal)
    newcomer = seats.known_as(state, heard.value) if heard.value else None
    state = state.noting(joining=tuple(dict.fromkeys((*state.notes.joining, newcomer))))
    return stay(state, say("joins_next", player=newcomer) if newcomer else say("someone_joins_next"))


def propose_end(state: State, _: Heard) -> Reply[agreement.AgreeToEnd]:
    proposing = any(isinstance(each, agreement.Agree | opening.Anew) for each in state.prompts)
    if not state.unfinished or proposing:
        return stay(state, say("not_now" if proposing else "no_game"))
    return ask(holding(state), agreement.AgreeToEnd(state.game.dealer))


def propose_new_game(state: State, _: Heard) -> Reply[opening.Anew]:
    if not isinstance(state.prompt, corrections.Paused) or state.game.over:
        return stay(state, say("end_first" if state.unfinished else "not_now"))
    return ask(holding(state), opening.Anew())


def _unpaused(state: State) -> Prompt:
    return state.held[-1] if isinstance(state.prompt, corrections.Paused) else state.prompt


def _only_in_play(state: State) -> Stay:
    return stay(
        state, say("resume_first" if isinstance(state.prompt, corrections.Paused) else "only_in_play")
    )
