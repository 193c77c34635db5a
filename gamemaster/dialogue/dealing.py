"""Cards, one at a time."""

from dataclasses import replace

from gamemaster.dialogue.cues import CardShown, Cue, Duration, Hush, TurnPassed, say
from gamemaster.dialogue.listening import Heard
from gamemaster.dialogue.prompts import Reply, ask, go_back, settled, undoable
from gamemaster.dialogue.state import Ask, Case, State
from gamemaster.game.round import Round

CARD_SECONDS = 15.0
READING_SECONDS = 5.0  # from a card's appearing to the next name, so that the spy is not the quick one
SHORTEST_HUSH = 1.0  # so that a bouncing button cannot show the next card to the same player


def begin_round(state: State, *first: Cue) -> Reply:
    game = state.game
    state = replace(
        state,
        current_round=Round.fresh(game.rules.seconds, game.dealer),
        current_deal=game.deal(),
        case=Case(),
    )
    number = game.rounds_played + 1
    heading = say("last_round") if 1 < number == game.rules.rounds else say("round", number=number)
    advice = () if game.played else (say("how_to_look"),)
    spies = (say("two_spies"),) if game.spies == 2 else ()
    return ask(state, Ask.SHOW, *first, heading, *spies, *advice, player=game.seats[0])


def show_card(state: State, _: Heard) -> Reply:
    return ask(
        settled(state), Ask.HIDE, CardShown(state.deal.card_for(state.addressee)), player=state.addressee
    )


def hide_card(state: State, _: Heard | None = None) -> Reply:
    hush = Hush(max(SHORTEST_HUSH, READING_SECONDS - state.wait.seconds))
    if state.held:  # it was a second look
        return go_back(state, hush)
    seats = state.game.seats
    waiting = seats[seats.index(state.addressee) + 1 :]
    if waiting:
        return ask(state, Ask.SHOW, hush, player=waiting[0])
    return ask(state, Ask.START, hush, say("all_dealt"))


def second_look(state: State, heard: Heard) -> Reply:
    assert heard.value
    return ask(
        undoable(state), Ask.SHOW, say("looking", player=state.game.player(heard.value)), player=heard.value
    )


def start_clock(state: State, _: Heard) -> Reply:
    length = say("length", time=Duration(state.round.remaining))
    return ask(state, Ask.TALK, length, TurnPassed(state.round.turn, None))
