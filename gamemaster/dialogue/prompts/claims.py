"""A player says they are the spy. The deal is not looked at until they confirm it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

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

NO_GUESS = ""  # from a spy who gives up


class Claimant(Prompt, key="claimant", expect=Expect.PLAYER):
    guess: str | None = None  # if it came in the same breath

    @on(Intent.PLAYER)
    def take_claimant(self, state: State, heard: Heard) -> Reply[Claim]:
        return ask(undoable(state), Claim(heard.named, self.guess))

    @on(Intent.CANCEL, FALSE_STOP)
    def cancel(self, state: State, _: Heard) -> Reply[talk.Talk]:
        return talk.play_on(state)


class Claim(PlayerPrompt, key="claim", expect=Expect.VOTE):
    guess: str | None = None

    @on(Intent.YES)
    def confirm(self, state: State, _: Heard) -> Reply[Guess | Final | results.AfterRound]:
        if not state.deal.guessers(self.player):
            return results.end_round(state, state.deal.rule_on_conviction(Ending.FALSE_CLAIM, self.player))
        following = Final(self.player, {}, self.guess) if self.guess else Guess(self.player, {})
        return ask(settled(state), following, say("unmasked"))

    @on(Intent.NO, Intent.CANCEL, FALSE_STOP)
    def cancel(self, state: State, _: Heard) -> Reply[talk.Talk]:
        return talk.play_on(state)


class Guess(PlayerPrompt, key="guess", expect=Expect.LOCATION):
    reminders = Reminders(30, most=4)
    guesses: Mapping[str, str]  # the other spy's, if they have guessed

    def choices(self, state: State) -> tuple[Named, ...]:
        return state.game.locations

    def also(self, state: State) -> set[Intent]:
        return {Intent.GIVE_UP}

    def view(self, state: State) -> View:
        return LocationList()

    @on(Intent.LOCATION, Intent.GIVE_UP)
    def take_guess(self, state: State, heard: Heard) -> Reply[Final]:
        return ask(undoable(state), Final(self.player, self.guesses, heard.value or NO_GUESS))


class Final(PlayerPrompt, key="final", expect=Expect.VOTE):
    guesses: Mapping[str, str]
    location: str

    def wording(self, state: State) -> str:
        return "give_up" if self.location == NO_GUESS else "final"

    def choices(self, state: State) -> tuple[Named, ...]:
        return state.game.locations

    def also(self, state: State) -> set[Intent]:
        return {Intent.LOCATION}

    def blanks(self, state: State) -> dict[str, Blank]:
        return {"location": state.game.location(self.location)}

    @on(Intent.YES)
    def confirm(self, state: State, _: Heard) -> Reply[Guess | results.AfterRound]:
        guesses = {**self.guesses, self.player: self.location}
        if waiting := [spy for spy in state.deal.guessers(self.player) if spy not in guesses]:
            other = state.game.player(waiting[0])
            return ask(settled(state), Guess(other.name, guesses), say("other_spy", player=other))
        gave_up = set(guesses.values()) == {NO_GUESS}
        return results.end_round(state, state.deal.rule_on_guesses(guesses), gave_up=gave_up)

    @on(Intent.LOCATION)
    def change_guess(self, state: State, heard: Heard) -> Reply[Final]:
        return ask(state, replace(self, location=heard.named))

    @on(Intent.NO)
    def guess_again(self, state: State, _: Heard) -> Reply[Guess]:
        return ask(settled(state), Guess(self.player, self.guesses))
