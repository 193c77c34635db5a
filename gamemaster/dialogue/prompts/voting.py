"""An accusation, and the yes-or-no vote on its suspect."""

from __future__ import annotations

from dataclasses import replace
from typing import Union

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Blank, Cue, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, answered_for, ask, opened, refuse, settled, undoable
from gamemaster.dialogue.prompt import FALSE_STOP, PlayerPrompt, Prompt, on
from gamemaster.dialogue.prompts import final_vote, talk
from gamemaster.dialogue.scene import View, Votes
from gamemaster.dialogue.state import State
from gamemaster.game.points import Ending
from gamemaster.game.votes import Vote

AfterVote = Union["Reveal", "talk.Talk", "final_vote.Nominate", "results.AfterRound"]
Charged = Union["Accuser", "Voting", "talk.Talk"]

MOST_REFUSALS = 2  # of a vote that seems to come from the wrong player: the voice can be mistaken


class Suspect(Prompt, key="suspect", expect=Expect.PLAYER):
    accuser: str | None = None  # if their voice or their words have told

    @on(Intent.PLAYER)
    def take_suspect(self, state: State, heard: Heard) -> Reply[Charged]:
        return self.charge(state, heard)

    def charge(self, state: State, heard: Heard, *first: Cue) -> Reply[Charged]:
        """A voice that would lose its owner the accusation may be mistaken, so then it asks."""
        asking, certain = Accuser(heard.named), heard.tapped or heard.detail
        if self.accuser and (certain or self.accuser not in (heard.named, *state.round.spent)):
            return answered_for(state, asking, self.accuser, *first)
        return ask(undoable(state), asking, *first)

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
    allows_talk = True  # the suspect may answer the charge
    vote: Vote

    @property
    def voted_on(self) -> str:
        return self.vote.suspect

    def wording(self, state: State) -> str:
        if self.decided(state):
            return "vote_decided"
        return "vote_next" if self.vote.cast else "vote"

    def blanks(self, state: State) -> dict[str, Blank]:
        return super().blanks(state) | {"suspect": state.game.player(self.vote.suspect)}

    def also(self, state: State) -> set[Intent]:
        return {Intent.ALL_YES, *([Intent.READY] if self.decided(state) else [])}

    def resolve(self, state: State, heard: Heard) -> Heard:
        return (
            replace(heard, intent=Intent.READY)
            if heard.intent is Intent.RESUME and self.decided(state)
            else heard
        )

    def view(self, state: State) -> View:
        return _tally_view(state, self.vote)

    def decided(self, state: State) -> bool:
        return not self.vote.convicts(state.game.spies)

    def waiting(self, state: State) -> list[str]:
        return [voter for voter in self.vote.voters(state.game.playing) if voter not in self.vote.cast]

    @on(Intent.YES, Intent.NO)
    def take_vote(self, state: State, heard: Heard) -> Reply[Voting | AfterVote]:
        voter, agrees = heard.by or self.player, heard.intent is Intent.YES
        if voter in (self.vote.suspect, self.vote.accuser) or self.vote.cast.get(voter) == agrees:
            if state.wait.wrong_voices < MOST_REFUSALS:
                reason = "suspect_has_no_vote" if voter == self.vote.suspect else "has_voted"
                state = state.waiting(wrong_voices=state.wait.wrong_voices + 1)
                return refuse(state, say(reason, player=state.game.player(voter)))
            voter = self.player
        in_turn = voter == self.player and heard.by in (None, voter)
        echo = say(
            f"echo_{heard.intent}" if in_turn else f"says_{heard.intent}", player=state.game.player(voter)
        )
        counted = replace(self, vote=replace(self.vote, cast={**self.vote.cast, voter: agrees}))
        return counted.go_on(undoable(state), echo, was_decided=self.decided(state))

    def go_on(self, state: State, echo: Cue, *, was_decided: bool) -> Reply[Voting | AfterVote]:
        freed = [say("acquitted", player=state.game.player(self.vote.suspect))]
        news = freed if self.decided(state) and not was_decided else []
        if not (waiting := self.waiting(state)):
            return _count(state, self.vote, echo, *news)
        following = Voting(waiting[0], self.vote)
        if was_decided and self.decided(state):  # nobody else is asked aloud
            return Reply(opened(state, following), (echo,))
        return ask(state, following, echo, *news)

    @on(Intent.ALL_YES)
    def take_all(self, state: State, _: Heard) -> Reply[AfterVote]:
        if self.vote.against:
            return refuse(state, say("not_all_agree"))
        return _count(
            undoable(state),
            replace(self.vote, cast=dict.fromkeys(self.vote.voters(state.game.playing), True)),
        )

    @on(Intent.READY)
    def close(self, state: State, _: Heard) -> Reply[AfterVote]:
        return _count(state, self.vote) if self.decided(state) else refuse(state, say("too_late"))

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
    return ask(state, Voting(vote.voters(state.game.playing)[0], vote), first)


def _count(state: State, vote: Vote, *first: Cue) -> Reply[AfterVote]:
    if not vote.nomination and vote.accuser not in state.round.spent:
        state = replace(state, current_round=replace(state.round, spent=(*state.round.spent, vote.accuser)))
    if vote.convicts(state.game.spies):
        tally = [say("tally", yes=1 + len(vote.cast) - vote.against, no=vote.against)] if vote.against else []
        verdict = say("convicted", player=state.game.player(vote.suspect))
        return ask(state, Reveal(vote), *first, *tally, verdict)
    if vote.nomination:
        return final_vote.next_nomination(state, vote.accuser, *first)
    return ask(state, talk.Talk(), *first)


def _tally_view(state: State, vote: Vote) -> Votes:
    cast = ((voter, vote.cast.get(voter)) for voter in vote.voters(state.game.playing))
    return Votes(vote.suspect, ((vote.accuser, True), *cast))
