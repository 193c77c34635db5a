"""Requests that only ask for something to be said or shown."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Duration, Line, say
from gamemaster.dialogue.listening import QUESTIONS, Expect, Heard
from gamemaster.dialogue.moves import Stay, question, stay
from gamemaster.dialogue.state import State
from gamemaster.game.rules import FinalVote

IDEAS = 40  # the variants of `idea` in each language
_IDEAS_APART = 17  # where the next game starts among them
_EXPLANATION = ("explain_cards", "explain_questions", "explain_accusing", "explain_spy", "explain_requests")
_DIFFER_WITH_TWO_SPIES = ("goal", "spy", "voting", "guessing", "points", "time_out", "time_out_nominate")


def tell_time(state: State, _: Heard) -> Stay:
    if not state.current_round:
        return stay(state, say("no_round"), say("minutes_set", time=Duration(state.game.rules.seconds)))
    if state.round.remaining <= 0:
        return stay(state, say("time_up"))
    return stay(state, say("time_left", time=Duration(state.round.remaining)))


def tell_turn(state: State, _: Heard | None = None) -> Stay:
    if state.prompt.addressee:  # to look at a card, or to vote
        return stay(state, question(state, in_full=True))
    if not state.current_round:
        return stay(state, say("no_round"))
    game, barred = state.game, state.round.barred
    limit = [say("barred", player=game.player(barred))] if barred else []
    return stay(state, say("turn", player=game.player(state.round.turn)), *limit)


def tell_score(state: State, _: Heard) -> Stay:
    return stay(state, *results.scores(state.game))


def tell_round(state: State, _: Heard) -> Stay:
    game = state.game
    if game.over or (state.current_round and state.round.practice):
        return stay(state, say("game_over" if game.over else "practice"))
    key = "round_is_on" if state.current_round else "round_is_next"
    return stay(state, say(key, number=game.rounds_played + 1, rounds=game.rules.rounds))


def repeat(state: State, _: Heard) -> Stay:
    said = [replace(line, in_full=True) for line in state.wait.said]
    if said and (state.running or question(state) in said):
        return stay(state, *said)
    return stay(state, *said, question(state, in_full=True))


def explain(state: State, _: Heard) -> Stay:
    """The whole game where there is time for it; in the middle of something, just what to say."""
    whole = state.prompt.expect not in (Expect.DONE, *QUESTIONS) or not state.begun
    keys = list(_EXPLANATION if whole else _EXPLANATION[-1:])
    if whole and state.game.spies == 2:
        keys[:3] = ["explain_cards_two", "explain_questions", "explain_accusing_two"]
    if state.prompt.expect is Expect.INTERVAL:
        keys.append("explain_changes")
    return stay(state, *map(say, keys), question(state, in_full=True))


def explain_rule(state: State, heard: Heard) -> Stay:
    topic, rules = heard.named, state.game.rules
    if topic == "time_out" and rules.final_vote is FinalVote.NOMINATE:
        topic = "time_out_nominate"
    if topic == "roles" and not rules.roles:
        topic = "roles_off"
    two = state.game.spies == 2 and topic in _DIFFER_WITH_TWO_SPIES
    return stay(state, say(f"rule_{topic}_two" if two else f"rule_{topic}"))


def give_idea(state: State, _: Heard) -> Stay:
    given = state.notes.ideas
    if given >= IDEAS:
        return stay(state, say("no_more_ideas"))
    idea = Line("idea", {}, variant=((state.game.number - 1) * _IDEAS_APART + given) % IDEAS)
    return stay(state.noting(ideas=given + 1), idea)


def list_locations(state: State, _: Heard) -> Stay:
    if state.prompt.expect is Expect.DONE:  # the card has the screen
        return stay(state, say("not_now"))
    return stay(state.waiting(listing=0.0), say("listing"))


def answer_remark(state: State, kind: str) -> Stay:
    ruling = state.game.last_ruling
    if kind == "secret" and ruling and not state.current_round:  # it is a secret no more
        return stay(state, *results.revealed(state.game, ruling))
    return stay(state, say(f"remark_{kind}"))
