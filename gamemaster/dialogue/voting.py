"""Accusations, nominations and the ballot at time-out."""

from collections import Counter
from dataclasses import replace

from gamemaster.dialogue.cues import Count, Cue, Line, say
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.prompts import Reply, ask, echo, play_on, refuse, settled, undoable, with_case
from gamemaster.dialogue.results import end_round
from gamemaster.dialogue.state import Ask, Case, State
from gamemaster.game.points import Ending
from gamemaster.game.rules import FinalVote
from gamemaster.game.seating import clockwise
from gamemaster.game.votes import Vote, convicted_by


def take_suspect(state: State, heard: Heard) -> Reply:
    return ask(with_case(undoable(state), Case(suspect=heard.value)), Ask.ACCUSER)


def take_accuser(state: State, heard: Heard) -> Reply:
    accuser, suspect = heard.value, state.case.suspect
    assert accuser
    assert suspect
    if accuser == suspect:
        return refuse(state, say("not_yourself"))
    if accuser in state.round.spent:
        return play_on(undoable(state), say("spent", player=state.game.player(accuser)))
    accuses = say("accuses", player=state.game.player(accuser), suspect=state.game.player(suspect))
    return _open_vote(undoable(state), Vote(suspect, accuser), accuses)


def take_vote(state: State, heard: Heard) -> Reply:
    agrees = heard.intent is Intent.YES
    vote = replace(state.vote, cast=(*state.vote.cast, agrees))
    state = with_case(undoable(state), Case(vote=vote))
    repeated = say("echo_yes" if agrees else "echo_no")
    waiting = vote.voters(state.game.seats)[len(vote.cast) :]
    if waiting:
        return ask(state, Ask.VOTE, repeated, player=waiting[0])
    return _count_vote(state, repeated)


def withdraw(state: State, _: Heard) -> Reply:
    if state.vote.cast or state.vote.nomination:
        return refuse(state, say("too_late"))
    return play_on(settled(state), say("cancelled"))


def begin_final_vote(state: State, _: Heard) -> Reply:
    kind = Ask.NOMINATE if state.game.rules.final_vote is FinalVote.NOMINATE else Ask.BALLOT
    return ask(with_case(state, Case()), kind, player=state.game.dealer)


def take_nomination(state: State, heard: Heard) -> Reply:
    assert heard.value
    if heard.value == state.addressee:
        return refuse(state, say("not_yourself"))
    vote = Vote(heard.value, state.addressee, nomination=True)
    return _open_vote(undoable(state), vote, echo(state, heard.value))


def take_ballot(state: State, heard: Heard) -> Reply:
    assert heard.value
    if heard.value == state.addressee:
        return refuse(state, say("not_yourself"))
    ballots = (*state.case.ballots, heard.value)
    state = with_case(undoable(state), Case(ballots=ballots))
    if voter := _next_from_dealer(state, state.addressee):
        return ask(state, Ask.BALLOT, echo(state, heard.value), player=voter)
    return ask(state, Ask.REVEAL, echo(state, heard.value), *_ballot_tally(state))


def reveal(state: State, _: Heard) -> Reply:
    if vote := state.case.vote:
        if vote.nomination:
            return end_round(state, state.deal.rule_on_conviction(Ending.TIME, vote.suspect))
        return end_round(state, state.deal.rule_on_conviction(Ending.ACCUSATION, vote.suspect, vote.accuser))
    if convicted := convicted_by(state.case.ballots, state.game.spies):
        return end_round(state, state.deal.rule_on_conviction(Ending.TIME, convicted))
    return end_round(state, state.deal.rule_on_escape())


def vote_again(state: State, _: Heard) -> Reply:
    if state.case.vote:
        return _open_vote(settled(state), replace(state.vote, cast=()), say("vote_again"))
    return ask(with_case(settled(state), Case()), Ask.BALLOT, say("vote_again"), player=state.game.dealer)


def _open_vote(state: State, vote: Vote, first: Cue) -> Reply:
    return ask(with_case(state, Case(vote=vote)), Ask.VOTE, first, player=vote.voters(state.game.seats)[0])


def _count_vote(state: State, first: Cue) -> Reply:
    vote, suspect = state.vote, state.game.player(state.vote.suspect)
    if not vote.nomination and vote.accuser not in state.round.spent:
        state = replace(state, current_round=replace(state.round, spent=(*state.round.spent, vote.accuser)))
    against = vote.cast.count(False)
    tally = say("tally", yes=1 + vote.cast.count(True), no=against) if against else say("unanimous")
    if vote.convicts(state.game.spies):
        return ask(state, Ask.REVEAL, first, tally, say("convicted", player=suspect))
    cues = (first, tally, say("acquitted", player=suspect))
    if not vote.nomination:
        return play_on(state, *cues)
    if nominator := _next_from_dealer(state, vote.accuser):
        return ask(with_case(state, Case()), Ask.NOMINATE, *cues, player=nominator)
    return end_round(state, state.deal.rule_on_escape(), *cues)


def _next_from_dealer(state: State, player: str) -> str | None:
    following = clockwise(state.game.seats, player)[1]
    return None if following == state.game.dealer else following


def _ballot_tally(state: State) -> list[Line]:
    game = state.game
    lines = [
        say("ballots_for", player=game.player(name), votes=Count(count, "vote"))
        for name, count in Counter(state.case.ballots).most_common()
    ]
    convicted = convicted_by(state.case.ballots, game.spies)
    return [*lines, say("convicted", player=game.player(convicted)) if convicted else say("nobody_convicted")]
