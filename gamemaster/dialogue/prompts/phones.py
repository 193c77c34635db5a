"""What phones and the table's page can bring about: a seat taken, a card seen, a table set up."""

from __future__ import annotations

from dataclasses import replace

from gamemaster.dialogue.cues import say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Detour, Earlier, Reply, ask, go_back, holding, reopen, stay
from gamemaster.dialogue.prompt import PlayerPrompt, Prompt, Timeout, on
from gamemaster.dialogue.prompts import between_rounds, dealing
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Pairing, SetUp

# A card is open, or an answer is due that could be taken for this one.
_BUSY = (Expect.DONE, Expect.VOTE, Expect.PLAYER, Expect.LOCATION, Expect.WISH)


class Pair(PlayerPrompt, Detour, key="pair", expect=Expect.VOTE):
    """Only a spoken or typed yes will do: whoever has the address can tap."""

    phone: str

    def wording(self, state: State) -> str:
        return "pair_again" if self.player in state.phones else "pair"

    @on(Intent.YES)
    def confirm(self, state: State, _: Heard) -> Reply[Earlier]:
        others = {player: phone for player, phone in state.phones.items() if phone != self.phone}
        return go_back(
            replace(state, phones=others | {self.player: self.phone}), say("paired", **self.blanks(state))
        )

    @on(Timeout(30))
    def lapse(self, state: State, heard: Heard) -> Reply[Earlier]:
        return self.decline(state, heard)


def may_pair(state: State) -> bool:
    return state.prompt.expect not in _BUSY and not state.wait.attention and state.wait.presses <= 1


def ask_to_pair(state: State, pairing: Pairing) -> Reply[Pair]:
    if not may_pair(state) or pairing.player not in state.game.seats:
        return stay(state)
    return ask(holding(state), Pair(pairing.player, pairing.phone))


def note_look(state: State, player: str) -> Reply[Prompt]:
    """The deal skips them, unless the shared screen has their card at this moment."""
    if not state.current_round or player not in state.round.to_look or state.prompt == dealing.Hide(player):
        return stay(state)
    state = replace(state, current_round=state.round.seen_by(player))
    if state.prompts[0].addressee != player:
        return stay(state)
    if state.held:
        return stay(replace(state, held=(dealing.next_to_look(state), *state.held[1:])))
    return ask(state, dealing.next_to_look(state))


def move_cards(state: State) -> Reply[Prompt]:
    news = say("cards_moved")
    return reopen(state, state.prompt, news) if isinstance(state.prompt, dealing.Hide) else stay(state, news)


def may_set_up(state: State) -> bool:
    """Players in the settings are dealt to at once, so the first deal may change until someone looks."""
    if not state.unfinished:
        return True
    first_card = not state.game.played and state.round.to_look == state.game.playing
    return first_card and state.prompts == (dealing.Show(state.game.playing[0]),)


def set_up(state: State, wanted: SetUp) -> Reply[between_rounds.BeforeRound]:
    if not may_set_up(state):
        return stay(state)
    before = state
    if state.current_round:  # its cards have reached the phones, so it must not be dealt again
        game = replace(state.game, seed=f"{state.game.seed}/again")
        state = replace(state, game=game, current_round=None, current_deal=None)
    state = between_rounds.rematch(state).noting(joining=()) if state.game.over else state
    rules = replace(state.game.rules, rounds=wanted.rounds, minutes=wanted.minutes)
    game = replace(state.game, players=wanted.players, rules=rules, sitting_out=())
    game = state.household.with_locations(game, wanted.deck)
    if game.spare_locations < 0 or len(game.players) < rules.fewest_players:
        return stay(before, say("not_now"))
    return between_rounds.wait_for_ready(replace(state, game=game, held=(), chosen_deck=wanted.deck))
