"""Before a game, between its rounds and after it."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue import results
from gamemaster.dialogue.cues import Count, Cue, Duration, Line, say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, ask, stay
from gamemaster.dialogue.prompt import Prompt, Reminders, on
from gamemaster.dialogue.prompts import comings_and_goings, dealing, seats
from gamemaster.dialogue.scene import Seats, Standings, View
from gamemaster.dialogue.state import Notes, State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.awards import awards
from gamemaster.game.pieces import Named


def wait_for_ready(state: State, *first: Cue) -> Reply[BeforeRound]:
    if state.begun:
        return ask(state, Next(), *first)
    rules = state.game.rules
    plan = say("plan", rounds=Count(rules.rounds, "round"), time=Duration(rules.seconds))
    return ask(
        state, Setup(), *first, say("playing", players=state.game.players), plan, *offer_to_teach(state)
    )


def offer_to_teach(state: State) -> list[Line]:
    return [] if state.game.number > 1 else [say("offer_to_teach")]


class BeforeRound(Prompt, expect=Expect.INTERVAL):
    reminders = Reminders(30, most=1)

    def choices(self, state: State) -> tuple[Named, ...]:
        return tuple(map(Named, state.household.decks))

    @on(Intent.READY, Button.PRESSED)
    def deal(self, state: State, _: Heard) -> Reply[dealing.Show]:
        return dealing.begin_round(state)

    @on(Intent.PRACTICE)
    def practise(self, state: State, _: Heard) -> Reply[dealing.Show]:
        if state.game.spare_locations < 1:
            return stay(state, say("no_spare_location"))
        return dealing.begin_round(state, practice=True)

    @on(Intent.JOIN)
    def join(self, state: State, heard: Heard) -> Reply[seats.Name | seats.NameCheck]:
        return comings_and_goings.join(state, heard.value)

    @on(Intent.LEAVE)
    def leave(self, state: State, heard: Heard) -> Reply[seats.Leaver | BeforeRound]:
        return comings_and_goings.leave(state, heard.value)

    @on(Intent.SIT_OUT)
    def sit_out(self, state: State, heard: Heard) -> Stay:
        return comings_and_goings.sit_out(state, heard.value or heard.by)


class Setup(BeforeRound, key="setup"):
    def view(self, state: State) -> View:
        return Seats(state.game.seats)


class Next(BeforeRound, key="next"):
    def view(self, state: State) -> View:
        return results.result_view(state.game)


class Again(Prompt, key="again", expect=Expect.AGAIN):
    reminders = Reminders(0, most=0)

    def view(self, state: State) -> View:
        game = state.game
        winners = game.winners if any(game.scores.values()) else ()
        return Standings(results.ranked(game), winners, tuple(awards(game).items()))

    def also(self, state: State) -> set[Intent]:
        return {Intent.ONE_MORE}

    @on(Intent.PLAY_AGAIN, Intent.NEW_GAME, Button.PRESSED)
    def play_again(self, state: State, _: Heard) -> Reply[BeforeRound | seats.Name]:
        return comings_and_goings.seat_joiners(rematch(state))

    @on(Intent.ONE_MORE)
    def one_more(self, state: State, _: Heard) -> Reply[BeforeRound | seats.Name]:
        game = state.game
        if not game.unplayed:
            return stay(state, say("no_spare_location"))
        game = replace(game, rules=replace(game.rules, rounds=game.rounds_played + 1), over=False)
        return comings_and_goings.seat_joiners(
            replace(state, game=game).noting(prolonged=True), say("one_more")
        )


def rematch(state: State) -> State:
    game = state.household.with_locations(state.game.rematch(), state.chosen_deck)
    # A game that was resumed from a save may have had a larger deck than today's.
    rules = replace(game.rules, rounds=min(game.rules.rounds, len(game.locations)))
    return replace(state, game=replace(game, rules=rules), notes=Notes(joining=state.notes.joining))
