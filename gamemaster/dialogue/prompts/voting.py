"""An accusation, and the yes-or-no vote on its suspect."""

from __future__ import annotations

from dataclasses import replace
from typing import Union

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Blank, Cue, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, ask, refuse, settled, undoable
from gamemaster.dialogue.prompt import FALSE_STOP, PlayerPrompt, Prompt, on
from gamemaster.dialogue.prompts import final_vote, talk
from gamemaster.dialogue.scene import View, Votes
from gamemaster.dialogue.state import State
from gamemaster.game.points import Ending
from gamemaster.game.votes import Vote

AfterVote = Union["Reveal", "talk.Talk", "final_vote.Nominate", "results.AfterRound"]


class Suspect(Prompt, key="suspect", expect=Expect.PLAYER):
    @on(Intent.PLAYER)
    def take_suspect(self, state: State, heard: Heard) -> Reply[Accuser]:
        return ask(undoable(state), Accuser(heard.named))

    @on(Intent.CANCEL, FALSE_STOP)
    def cancel(self, state: State, _: Heard) -> Reply[talk.Talk]:
        return talk.play_on(state)


class Accuser(Prompt, key="accuser", expect=Expect.PLAYER):
    suspect: str

    def blanks(self, state: State) -> dict[str, Blank]:
        return {"suspect": state.game.player(self.suspect)}

    @on(Intent.PLAYER)
    def take_accuser(self, state: State, heard: Heard) -> Reply[Voting | talk.Talk]:
        accuser = state.game.player(heard.named)
        if accuser.name == self.suspect:
            return refuse(state, say("not_yourself"))
        if accuser.name in state.round.spent:
            return ask(undoable(state), talk.Talk(), say("spent", player=accuser))
        accuses = say("accuses", player=accuser, **self.blanks(state))
        return open_vote(undoable(state), Vote(self.suspect, accuser.name), accuses)

    @on(Intent.CANCEL, FALSE_STOP)
    def cancel(self, state: State, _: Heard) -> Reply[talk.Talk]:
        return talk.play_on(state)


class Voting(PlayerPrompt, key="vote", expect=Expect.VOTE):
    vote: Vote

    def blanks(self, state: State) -> dict[str, Blank]:
        return super().blanks(state) | {"suspect": state.game.player(self.vote.suspect)}

    def view(self, state: State) -> View:
        return _tally_view(state, self.vote)

    @on(Intent.YES, Intent.NO)
    def take_vote(self, state: State, heard: Heard) -> Reply[Voting | AfterVote]:
        agrees = heard.intent is Intent.YES
        vote = replace(self.vote, cast={**self.vote.cast, self.player: agrees})
        repeated = say("echo_yes" if agrees else "echo_no")
        if waiting := [voter for voter in vote.voters(state.game.seats) if voter not in vote.cast]:
            return ask(undoable(state), Voting(waiting[0], vote), repeated)
        return _count(undoable(state), vote, repeated)

    @on(Intent.CANCEL)
    def withdraw(self, state: State, _: Heard) -> Reply[talk.Talk]:
        under_way = self.vote.cast or self.vote.nomination
        return refuse(state, say("too_late")) if under_way else talk.play_on(state)


class Reveal(Prompt, key="reveal", expect=Expect.VOTE):
    vote: Vote

    def view(self, state: State) -> View:
        return _tally_view(state, self.vote)

    @on(Intent.YES)
    def reveal(self, state: State, _: Heard) -> Reply[results.AfterRound]:
        vote = self.vote
        ending, accuser = (Ending.TIME, None) if vote.nomination else (Ending.ACCUSATION, vote.accuser)
        return results.end_round(state, state.deal.rule_on_conviction(ending, vote.suspect, accuser))

    @on(Intent.NO)
    def vote_again(self, state: State, _: Heard) -> Reply[Voting]:
        return open_vote(settled(state), replace(self.vote, cast={}), say("vote_again"))


def open_vote(state: State, vote: Vote, first: Cue) -> Reply[Voting]:
    return ask(state, Voting(vote.voters(state.game.seats)[0], vote), first)


def _count(state: State, vote: Vote, first: Cue) -> Reply[AfterVote]:
    suspect = state.game.player(vote.suspect)
    if not vote.nomination and vote.accuser not in state.round.spent:
        state = replace(state, current_round=replace(state.round, spent=(*state.round.spent, vote.accuser)))
    against = vote.against
    tally = say("tally", yes=1 + len(vote.cast) - against, no=against) if against else say("unanimous")
    if vote.convicts(state.game.spies):
        return ask(state, Reveal(vote), first, tally, say("convicted", player=suspect))
    cues = (first, tally, say("acquitted", player=suspect))
    if vote.nomination:
        return final_vote.next_nomination(state, vote.accuser, *cues)
    return ask(state, talk.Talk(), *cues)


def _tally_view(state: State, vote: Vote) -> Votes:
    cast = ((voter, vote.cast.get(voter)) for voter in vote.voters(state.game.seats))
    return Votes(vote.suspect, ((vote.accuser, True), *cast))
