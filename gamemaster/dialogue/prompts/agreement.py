"""Proposals that change a round for everyone, and so take a yes from the dealer and from the next seat."""

from __future__ import annotations

from dataclasses import replace
from typing import Never

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Blank, Duration, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Detour, Earlier, Reply, ask, go_back, settled
from gamemaster.dialogue.prompt import PlayerPrompt, on
from gamemaster.dialogue.prompts import between_rounds, talk
from gamemaster.dialogue.state import State
from gamemaster.game.seating import clockwise


class Agree(PlayerPrompt, Detour, expect=Expect.VOTE):
    def second(self, state: State) -> Reply[Never] | None:
        if self.player != state.game.dealer:
            return None
        second = replace(self, player=clockwise(state.game.playing, self.player)[1])
        return Reply(*ask(state, second, say("echo_yes")))


class AgreeToRedeal(Agree, key="agree_deal_again", name="agree"):
    @on(Intent.YES)
    def agree(self, state: State, _: Heard) -> Reply[results.AfterRound]:
        return self.second(state) or results.end_round(state, state.deal.rule_on_redeal())


class AgreeToEnd(Agree, key="agree_end_game", name="agree"):
    @on(Intent.YES)
    def agree(self, state: State, _: Heard) -> Reply[between_rounds.Again]:
        return self.second(state) or results.end_game(state)


class AgreeToMoreTime(Agree, key="agree_more_time", name="agree"):
    seconds: float

    def blanks(self, state: State) -> dict[str, Blank]:
        return super().blanks(state) | {"time": Duration(self.seconds)}

    @on(Intent.YES)
    def agree(self, state: State, _: Heard) -> Reply[Earlier]:
        longer = replace(settled(state), current_round=state.round.extended(self.seconds))
        return self.second(state) or go_back(longer, say("time_left", time=Duration(longer.round.remaining)))


class AgreeToVote(Agree, key="agree_vote_now", name="agree"):
    @on(Intent.YES)
    def agree(self, state: State, _: Heard) -> Reply[talk.Discuss]:
        over = replace(settled(state), held=(), current_round=state.round.cut_short())
        return self.second(state) or ask(over, talk.Discuss(), say("no_more_questions"))


class AgreeToLeave(Agree, key="agree_leave", name="agree"):
    leaver: str

    def blanks(self, state: State) -> dict[str, Blank]:
        return super().blanks(state) | {"leaver": state.game.player(self.leaver)}

    @on(Intent.YES)
    def agree(self, state: State, _: Heard) -> Reply[results.AfterRound]:
        return self.second(state) or results.end_round(state, state.deal.rule_on_redeal(), leaver=self.leaver)


class LeaverInRound(Detour, key="leaver_in_round", name="leaver", expect=Expect.PLAYER):
    def wording(self, state: State) -> str:
        return self.name

    @on(Intent.PLAYER)
    def take_leaver(self, state: State, heard: Heard) -> Reply[AgreeToLeave]:
        return ask(state, AgreeToLeave(state.game.dealer, heard.named))
