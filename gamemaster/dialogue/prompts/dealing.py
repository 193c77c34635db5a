"""Cards, one at a time."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue.cues import CardShown, Cue, Duration, Hush, TurnPassed, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import (
    Detour,
    Earlier,
    Reply,
    ask,
    go_back,
    opened,
    refuse,
    settled,
    stay,
    undoable,
)
from gamemaster.dialogue.prompt import PlayerPrompt, Prompt, Reminders, Timeout, on
from gamemaster.dialogue.prompts import talk
from gamemaster.dialogue.scene import Cover, View
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.round import Round

READING_SECONDS = 5.0  # from a card's appearing to the next name, so that the spy is not the quick one
SHORTEST_HUSH = 1.0  # so that a bouncing button cannot show the next card to the same player


def begin_round(state: State, *first: Cue, practice: bool = False) -> Reply[Show]:
    game, number = state.game, state.game.rounds_played + 1
    fresh = Round.fresh(game.rules.seconds, game.dealer, game.playing)
    state = replace(
        state, current_round=fresh.for_practice() if practice else fresh, current_deal=game.deal()
    )
    heading = say("last_round") if 1 < number == game.rules.rounds else say("round", number=number)
    applies = {
        "two_spies": game.spies == 2,
        "cards_on_phones": state.household.has_phones and state.phones.keys() & game.playing,
    }
    advice = (say(key) for key, true in applies.items() if true)
    return ask(state, Show(game.playing[0]), *first, say("practice") if practice else heading, *advice)


def next_to_look(state: State) -> Show | Start:
    return Show(state.round.to_look[0]) if state.round.to_look else Start()


class Show(PlayerPrompt, key="show", expect=Expect.SHOW):
    reminders = Reminders(20, most=4)
    needs_screen = True
    seen: bool = False  # their card has hidden by itself

    def wording(self, state: State) -> str:
        return "show_again" if self.seen else "second_look" if state.held else "show"

    def also(self, state: State) -> set[Intent]:
        return {Intent.DONE} if self.seen else {Intent.SKIP}

    def view(self, state: State) -> View:
        return Cover(self.player)

    @on(Intent.SHOW, Button.PRESSED)
    def show_card(self, state: State, heard: Heard) -> Reply[Hide]:
        if heard.by not in (None, self.player) and not state.wait.wrong_voices:  # once: it can be mistaken
            return stay(state.waiting(wrong_voices=1), say("not_your_card", **self.blanks(state)))
        card = CardShown(state.deal.card_for(self.player))
        reply = [say("ask_hide")] if heard.called else []  # a call is never met with silence
        return Reply(opened(settled(state), Hide(self.player)), (card, *reply))

    @on(Intent.DONE)
    def move_on(self, state: State, _: Heard) -> Reply[Show | Start | Earlier]:
        return _after_look(state, self.player) if self.seen else stay(state)

    @on(Intent.SKIP)
    def skip(self, state: State, heard: Heard) -> Reply[Show | Start]:
        player = heard.detail or self.player
        if not (later := _looking_last(state, player)):
            return refuse(state, say("nobody_to_skip"))
        return ask(later, next_to_look(later), say("looks_last", player=state.game.player(player)))

    @on(Intent.MY_CARD)
    def wait_for_turn(self, state: State, _: Heard) -> Reply[Show]:
        return refuse(state, say("look_after_deal"))  # it may not be this player who asks


class Hide(PlayerPrompt, key="hide", expect=Expect.DONE):
    reminders = Reminders(0, most=0)
    needs_screen = True

    def view(self, state: State) -> View:
        return state.deal.card_for(self.player)

    def reopened(self) -> Prompt:
        return Show(self.player)  # a card appears only straight after "show me"

    @on(Intent.DONE, *Button)
    def hide_card(self, state: State, _: Heard) -> Reply[Show | Start | Earlier]:
        return _after_look(state, self.player, Hush(max(SHORTEST_HUSH, READING_SECONDS - state.wait.seconds)))

    @on(Intent.SKIP)
    def skip_another(self, state: State, heard: Heard) -> Reply[Hide]:
        player = heard.detail or self.player
        if player == self.player or not (later := _looking_last(state, player)):
            return stay(state, say("not_now"))
        return stay(later, say("looks_last", player=state.game.player(player)))

    @on(Timeout(15))
    def hide_unasked(self, state: State, _: Heard) -> Reply[Show]:
        """A slow reader still has the screen, and their next "show me" must not open a neighbour's card."""
        return ask(state, Show(self.player, seen=True), Hush(SHORTEST_HUSH))


class Start(Prompt, key="start", expect=Expect.READY):
    reminders = Reminders(30, most=1)

    @on(Intent.READY, Button.PRESSED)
    def start_clock(self, state: State, _: Heard) -> Reply[talk.Talk]:
        first = say("first_question", player=state.game.player(state.round.turn))
        cues = (
            say("length", time=Duration(state.round.remaining)),
            TurnPassed(state.round.turn, None),
            first,
        )
        return Reply(opened(state, talk.Talk()), cues)


class Looker(Detour, key="looker", expect=Expect.PLAYER):
    @on(Intent.PLAYER)
    def look_again(self, state: State, heard: Heard) -> Reply[Show]:
        return ask(undoable(state), Show(heard.named), say("looking", player=state.game.player(heard.named)))


def _looking_last(state: State, player: str) -> State | None:
    """None if they have looked already, or nobody else is left to."""
    others = state.round.seen_by(player).to_look
    if state.held or not others or player not in state.round.to_look:
        return None
    return replace(state, current_round=replace(state.round, to_look=(*others, player)))


def _after_look(state: State, player: str, *first: Cue) -> Reply[Show | Start | Earlier]:
    if state.held:  # it was a second look
        return go_back(state, *first)
    state = replace(state, current_round=state.round.seen_by(player))
    return ask(state, next_to_look(state), *first)
