"""Cards, one at a time."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue.cues import CardShown, Cue, Duration, Hush, TurnPassed, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Detour, Earlier, Reply, ask, go_back, opened, settled, undoable
from gamemaster.dialogue.prompt import PlayerPrompt, Prompt, Reminders, Timeout, on
from gamemaster.dialogue.prompts import talk
from gamemaster.dialogue.scene import Cover, View
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.round import Round

READING_SECONDS = 5.0  # from a card's appearing to the next name, so that the spy is not the quick one
SHORTEST_HUSH = 1.0  # so that a bouncing button cannot show the next card to the same player


def begin_round(state: State, *first: Cue) -> Reply[Show]:
    game = state.game
    fresh = Round.fresh(game.rules.seconds, game.dealer)
    state = replace(state, current_round=fresh, current_deal=game.deal())
    number = game.rounds_played + 1
    heading = say("last_round") if 1 < number == game.rules.rounds else say("round", number=number)
    advice = () if game.played else (say("how_to_look"),)
    spies = (say("two_spies"),) if game.spies == 2 else ()
    return ask(state, Show(game.seats[0]), *first, heading, *spies, *advice)


class Show(PlayerPrompt, key="show", expect=Expect.SHOW):
    reminders = Reminders(20, most=4)
    needs_screen = True

    def wording(self, state: State) -> str:
        in_full = state.wait.reminders or state.held or self.player == state.game.seats[0]
        return "show_first" if in_full else "show"

    def view(self, state: State) -> View:
        return Cover(self.player)

    @on(Intent.SHOW, Button.PRESSED)
    def show_card(self, state: State, _: Heard) -> Reply[Hide]:
        card = CardShown(state.deal.card_for(self.player))
        return Reply(opened(settled(state), Hide(self.player)), (card,))


class Hide(PlayerPrompt, key="hide", expect=Expect.DONE):
    reminders = Reminders(0, most=0)
    needs_screen = True

    def view(self, state: State) -> View:
        return state.deal.card_for(self.player)

    def reopened(self) -> Prompt:
        return Show(self.player)  # a card appears only straight after "show me"

    @on(Intent.DONE, *Button, Timeout(15))
    def hide_card(self, state: State, _: Heard) -> Reply[Show | Start | Earlier]:
        hush = Hush(max(SHORTEST_HUSH, READING_SECONDS - state.wait.seconds))
        if state.held:  # it was a second look
            return go_back(state, hush)
        seats = state.game.seats
        waiting = seats[seats.index(self.player) + 1 :]
        return ask(state, Show(waiting[0]), hush) if waiting else ask(state, Start(), hush, say("all_dealt"))


class Start(Prompt, key="start", expect=Expect.READY):
    reminders = Reminders(30, most=1)

    @on(Intent.READY, Button.PRESSED)
    def start_clock(self, state: State, _: Heard) -> Reply[talk.Talk]:
        length = say("length", time=Duration(state.round.remaining))
        return ask(state, talk.Talk(), length, TurnPassed(state.round.turn, None))


class Looker(Detour, key="looker", expect=Expect.PLAYER):
    @on(Intent.PLAYER)
    def look_again(self, state: State, heard: Heard) -> Reply[Show]:
        return ask(undoable(state), Show(heard.named), say("looking", player=state.game.player(heard.named)))
