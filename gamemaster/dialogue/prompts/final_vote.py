"""When time is up: a ballot, or nominations in turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Count, Cue, Line, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, ask, refuse, settled, undoable
from gamemaster.dialogue.prompt import PlayerPrompt, Prompt, on
from gamemaster.dialogue.prompts import voting
from gamemaster.dialogue.scene import Ballots, View
from gamemaster.dialogue.state import State
from gamemaster.game.game import Game
from gamemaster.game.points import Ending
from gamemaster.game.seating import clockwise
from gamemaster.game.votes import Vote, convicted_by


class Ballot(PlayerPrompt, key="ballot", expect=Expect.PLAYER):
    ballots: Mapping[str, str]

    def wording(self, state: State) -> str:
        return "ballot_next" if self.ballots else "ballot"

    def also(self, state: State) -> set[Intent]:
        return {Intent.ALL_PLAYER, Intent.SAME}

    def resolve(self, state: State, heard: Heard) -> Heard:
        copied = self.ballots.get(heard.value or next(reversed(list(self.ballots)), ""))
        return (
            replace(heard, intent=Intent.PLAYER, value=copied)
            if heard.intent is Intent.SAME and copied
            else heard
        )

    def view(self, state: State) -> View:
        return _ballots_view(state.game, self.ballots)

    @on(Intent.PLAYER)
    def take_ballot(self, state: State, heard: Heard) -> Reply[Ballot | RevealBallot]:
        game, voter = state.game, heard.by or self.player
        if voter in (heard.named, *self.ballots) and state.wait.wrong_voices >= voting.MOST_REFUSALS:
            voter = self.player
        if heard.named == voter or self.ballots.get(voter) == heard.named:
            reason = say("not_yourself" if heard.named == voter else "has_voted", player=game.player(voter))
            return refuse(state.waiting(wrong_voices=state.wait.wrong_voices + 1), reason)
        ballots, suspect = {**self.ballots, voter: heard.named}, game.player(heard.named)
        echo = say("echo_name", player=suspect)
        if voter != self.player:
            echo = say("says_name", player=game.player(voter), suspect=suspect)
        if waiting := [seat for seat in clockwise(game.playing, game.dealer) if seat not in ballots]:
            return ask(undoable(state), Ballot(waiting[0], ballots), echo)
        return ask(undoable(state), RevealBallot(ballots), echo, *_tally(game, ballots))

    @on(Intent.ALL_PLAYER)
    def take_all(self, state: State, heard: Heard) -> Reply[RevealBallot]:
        others = {seat: heard.named for seat in state.game.playing if seat != heard.named}
        if any(self.ballots.get(seat, heard.named) != heard.named for seat in others):
            return refuse(state, say("not_all_agree"))
        ballots = {**self.ballots, **others}
        return ask(undoable(state), RevealBallot(ballots), *_tally(state.game, ballots))

    @on(Intent.SAME)
    def nothing_to_copy(self, state: State, _: Heard) -> Stay:
        return refuse(state, say("nothing_to_copy"))


class RevealBallot(Prompt, key="reveal_ballot", name="reveal", expect=Expect.VOTE):
    ballots: Mapping[str, str]

    def wording(self, state: State) -> str:
        return self.name

    def view(self, state: State) -> View:
        return _ballots_view(state.game, self.ballots)

    @on(Intent.YES)
    def reveal(self, state: State, _: Heard) -> Reply[results.AfterRound]:
        if convicted := _convicted(state.game, self.ballots):
            return results.end_round(state, state.deal.rule_on_conviction(Ending.TIME, convicted))
        return results.end_round(state, state.deal.rule_on_escape())

    @on(Intent.NO)
    def vote_again(self, state: State, _: Heard) -> Reply[Ballot]:
        return ask(settled(state), Ballot(state.game.dealer, {}), say("vote_again"))


class Nominate(PlayerPrompt, key="nominate", expect=Expect.PLAYER):
    def also(self, state: State) -> set[Intent]:
        return {Intent.SAME}  # so that "same as Mum" does not pass for her name

    @on(Intent.PLAYER)
    def take_nomination(self, state: State, heard: Heard) -> Reply[voting.Voting]:
        if heard.named == self.player:
            return refuse(state, say("not_yourself"))
        repeated = say("echo_name", player=state.game.player(heard.named))
        return voting.open_vote(undoable(state), Vote(heard.named, self.player, nomination=True), repeated)


def next_nomination(state: State, after: str, *first: Cue) -> Reply[Nominate | results.AfterRound]:
    following = clockwise(state.game.playing, after)[1]
    if following == state.game.dealer:
        return results.end_round(state, state.deal.rule_on_escape(), *first)
    return ask(state, Nominate(following), *first)


def _convicted(game: Game, ballots: Mapping[str, str]) -> str | None:
    return convicted_by(ballots, len(game.playing), game.spies)


def _tally(game: Game, ballots: Mapping[str, str]) -> list[Line]:
    """Only the leaders: each ballot has been read back, and the screen has them all."""
    counts = Counter(ballots.values())
    most = max(counts.values())
    leaders = tuple(game.player(name) for name, count in counts.items() if count == most)
    convicted = _convicted(game, ballots)
    verdict = say("convicted", player=game.player(convicted)) if convicted else say("nobody_convicted")
    key = "ballots_for" if len(leaders) == 1 else "ballots_for_each"
    return [say(key, players=leaders, votes=Count(most, "vote")), verdict]


def _ballots_view(game: Game, ballots: Mapping[str, str]) -> Ballots:
    return Ballots(tuple((voter, ballots.get(voter)) for voter in clockwise(game.playing, game.dealer)))
