"""Before a game, between its rounds and after it: going on, and changing the rules."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Count, Cue, Duration, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, ask, stay
from gamemaster.dialogue.prompt import Prompt, Reminders, on
from gamemaster.dialogue.prompts import dealing, seats
from gamemaster.dialogue.scene import Seats, Standings, View
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.pieces import Named
from gamemaster.game.rules import LONGEST_MINUTES, Rules


def wait_for_ready(state: State, *first: Cue) -> Reply[BeforeRound]:
    if state.begun:
        return ask(state, Next(), *first)
    rules = state.game.rules
    plan = say("plan", rounds=Count(rules.rounds, "round"), time=Duration(rules.seconds))
    return ask(state, Setup(), *first, say("playing", players=state.game.players), plan)


class BeforeRound(Prompt, expect=Expect.INTERVAL):
    reminders = Reminders(30, most=1)

    def choices(self, state: State) -> tuple[Named, ...]:
        return tuple(map(Named, state.household.decks))

    @on(Intent.READY, Button.PRESSED)
    def deal(self, state: State, _: Heard) -> Reply[dealing.Show]:
        return dealing.begin_round(state)

    @on(Intent.JOIN)
    def join(self, state: State, _: Heard) -> Reply[seats.Name]:
        return seats.join(state)

    @on(Intent.LEAVE)
    def leave(self, state: State, heard: Heard) -> Reply[seats.Leaver | BeforeRound]:
        return seats.leave(state, heard.value)

    @on(Intent.ROUNDS)
    def set_rounds(self, state: State, heard: Heard) -> Stay:
        game, rounds = state.game, int(heard.named)
        fewest, most = game.rounds_played + 1, game.rounds_played + len(game.unplayed)
        if not fewest <= rounds <= most:
            return stay(state, say("rounds_between", fewest=fewest, most=most))
        state = _under(state, replace(game.rules, rounds=rounds))
        return stay(state, say("rounds_set", rounds=Count(rounds, "round")))

    @on(Intent.MINUTES)
    def set_minutes(self, state: State, heard: Heard) -> Stay:
        rules = replace(state.game.rules, minutes=int(heard.named))
        if not 1 <= rules.minutes <= LONGEST_MINUTES:
            return stay(state, say("not_that_long"))
        return stay(_under(state, rules), say("minutes_set", time=Duration(rules.seconds)))

    @on(Intent.ROLES_ON, Intent.ROLES_OFF)
    def set_roles(self, state: State, heard: Heard) -> Stay:
        rules = replace(state.game.rules, roles=heard.intent is Intent.ROLES_ON)
        return stay(_under(state, rules), say("roles_on" if rules.roles else "roles_off"))

    @on(Intent.DECK)
    def set_deck(self, state: State, heard: Heard) -> Stay:
        if not heard.value:
            return stay(state, say("decks", decks=self.choices(state)))
        deck, game = Named(heard.value), state.household.with_locations(state.game, heard.value)
        if game.spare_locations < 0:
            return stay(state, say("deck_too_small", deck=deck))
        return stay(replace(state, game=game, chosen_deck=deck.name), say("deck_set", deck=deck))


class Setup(BeforeRound, key="setup"):
    def view(self, state: State) -> View:
        return Seats(state.game.seats)


class Next(BeforeRound, key="next"):
    def view(self, state: State) -> View:
        return results.result_view(state.game)


class Again(Prompt, key="again", expect=Expect.AGAIN):
    reminders = Reminders(0, most=0)

    def view(self, state: State) -> View:
        return Standings(results.ranked(state.game), state.game.winners)

    @on(Intent.PLAY_AGAIN, Intent.NEW_GAME, Button.PRESSED)
    def play_again(self, state: State, _: Heard) -> Reply[BeforeRound]:
        game = state.household.with_locations(state.game.rematch(), state.chosen_deck)
        # A game that was resumed from a save may have had a larger deck than today's.
        rules = replace(game.rules, rounds=min(game.rules.rounds, len(game.locations)))
        return wait_for_ready(replace(state, game=replace(game, rules=rules)))


def _under(state: State, rules: Rules) -> State:
    return replace(state, game=replace(state.game, rules=rules))
