"""When time is up: a ballot, or nominations in turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Count, Cue, Line, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, ask, refuse, settled, undoable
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

    def view(self, state: State) -> View:
        return _ballots_view(state.game, self.ballots)

    @on(Intent.PLAYER)
    def take_ballot(self, state: State, heard: Heard) -> Reply[Ballot | RevealBallot]:
        if heard.named == self.player:
            return refuse(state, say("not_yourself"))
        game, ballots = state.game, {**self.ballots, self.player: heard.named}
        repeated = say("echo_name", player=game.player(heard.named))
        if waiting := [voter for voter in clockwise(game.seats, game.dealer) if voter not in ballots]:
            return ask(undoable(state), Ballot(waiting[0], ballots), repeated)
        return ask(undoable(state), RevealBallot(ballots), repeated, *_tally(game, ballots))


class RevealBallot(Prompt, key="reveal_ballot", name="reveal", expect=Expect.VOTE):
    ballots: Mapping[str, str]

    def wording(self, state: State) -> str:
        return self.name

    def view(self, state: State) -> View:
        return _ballots_view(state.game, self.ballots)

    @on(Intent.YES)
    def reveal(self, state: State, _: Heard) -> Reply[results.AfterRound]:
        if convicted := convicted_by(self.ballots, state.game.spies):
            return results.end_round(state, state.deal.rule_on_conviction(Ending.TIME, convicted))
        return results.end_round(state, state.deal.rule_on_escape())

    @on(Intent.NO)
    def vote_again(self, state: State, _: Heard) -> Reply[Ballot]:
        return ask(settled(state), Ballot(state.game.dealer, {}), say("vote_again"))


class Nominate(PlayerPrompt, key="nominate", expect=Expect.PLAYER):
    @on(Intent.PLAYER)
    def take_nomination(self, state: State, heard: Heard) -> Reply[voting.Voting]:
        if heard.named == self.player:
            return refuse(state, say("not_yourself"))
        repeated = say("echo_name", player=state.game.player(heard.named))
        return voting.open_vote(undoable(state), Vote(heard.named, self.player, nomination=True), repeated)


def next_nomination(state: State, after: str, *first: Cue) -> Reply[Nominate | results.AfterRound]:
    following = clockwise(state.game.seats, after)[1]
    if following == state.game.dealer:
        return results.end_round(state, state.deal.rule_on_escape(), *first)
    return ask(state, Nominate(following), *first)


def _tally(game: Game, ballots: Mapping[str, str]) -> list[Line]:
    lines = [
        say("ballots_for", player=game.player(name), votes=Count(count, "vote"))
        for name, count in Counter(ballots.values()).most_common()
    ]
    convicted = convicted_by(ballots, game.spies)
    return [*lines, say("convicted", player=game.player(convicted)) if convicted else say("nobody_convicted")]


def _ballots_view(game: Game, ballots: Mapping[str, str]) -> Ballots:
    return Ballots(tuple((voter, ballots.get(voter)) for voter in clockwise(game.seats, game.dealer)))
