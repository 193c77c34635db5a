"""A player says they are the spy. The deal is not looked at until they confirm it."""

from __future__ import annotations

from collections.abc import Mapping

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Blank, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, ask, settled, undoable
from gamemaster.dialogue.prompt import FALSE_STOP, PlayerPrompt, Prompt, Reminders, on
from gamemaster.dialogue.prompts import talk
from gamemaster.dialogue.scene import LocationList, View
from gamemaster.dialogue.state import State
from gamemaster.game.pieces import Named
from gamemaster.game.points import Ending


class Claimant(Prompt, key="claimant", expect=Expect.PLAYER):
    @on(Intent.PLAYER)
    def take_claimant(self, state: State, heard: Heard) -> Reply[Claim]:
        return ask(undoable(state), Claim(heard.named))

    @on(Intent.CANCEL, FALSE_STOP)
    def cancel(self, state: State, _: Heard) -> Reply[talk.Talk]:
        return talk.play_on(state)


class Claim(PlayerPrompt, key="claim", expect=Expect.VOTE):
    @on(Intent.YES)
    def confirm(self, state: State, _: Heard) -> Reply[Guess | results.AfterRound]:
        if not state.deal.guessers(self.player):
            return results.end_round(state, state.deal.rule_on_conviction(Ending.FALSE_CLAIM, self.player))
        return ask(settled(state), Guess(self.player, {}), say("unmasked", **self.blanks(state)))

    @on(Intent.NO, Intent.CANCEL, FALSE_STOP)
    def cancel(self, state: State, _: Heard) -> Reply[talk.Talk]:
        return talk.play_on(state)


class Guess(PlayerPrompt, key="guess", expect=Expect.LOCATION):
    reminders = Reminders(30, most=4)
    guesses: Mapping[str, str]  # the other spy's, if they have guessed

    def choices(self, state: State) -> tuple[Named, ...]:
        return state.game.locations

    def view(self, state: State) -> View:
        return LocationList()

    @on(Intent.LOCATION)
    def take_guess(self, state: State, heard: Heard) -> Reply[Final]:
        return ask(undoable(state), Final(self.player, self.guesses, heard.named))


class Final(PlayerPrompt, key="final", expect=Expect.VOTE):
    guesses: Mapping[str, str]
    location: str

    def blanks(self, state: State) -> dict[str, Blank]:
        return {"location": state.game.location(self.location)}

    @on(Intent.YES)
    def confirm(self, state: State, _: Heard) -> Reply[Guess | results.AfterRound]:
        guesses = {**self.guesses, self.player: self.location}
        if waiting := [spy for spy in state.deal.guessers(self.player) if spy not in guesses]:
            other = state.game.player(waiting[0])
            return ask(settled(state), Guess(other.name, guesses), say("other_spy", player=other))
        return results.end_round(state, state.deal.rule_on_guesses(guesses))

    @on(Intent.NO)
    def guess_again(self, state: State, _: Heard) -> Reply[Guess]:
        return ask(settled(state), Guess(self.player, self.guesses))
