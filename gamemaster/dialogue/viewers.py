"""What each viewer may see and do. A card leaves the dialogue for one seat's phone only through here."""

from dataclasses import dataclass, replace

from gamemaster.dialogue import button
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.prompts import claims, corrections, final_vote, phones, talk, voting
from gamemaster.dialogue.scene import Cover, Scene
from gamemaster.dialogue.state import State
from gamemaster.dialogue.stimuli import Button
from gamemaster.game.pieces import Card, Named

_GOING_ON = (Intent.READY, Intent.ONE_MORE, Intent.PLAY_AGAIN, Intent.RESUME)


@dataclass(frozen=True)
class Action:
    """Something to tap, and the values to choose from if it takes one."""

    intent: Intent
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class SeatView:
    card: Card | None
    to_look: bool  # the deal is waiting for this player, now or later
    actions: tuple[Action, ...]  # the same for the spy as for anyone else


@dataclass(frozen=True)
class SetupView:
    players: tuple[Named, ...]
    decks: tuple[str, ...]
    deck: str | None  # None for the one that the options give
    rounds: int
    minutes: float


def public(scene: Scene) -> Scene:
    return replace(scene, view=Cover(scene.view.player)) if isinstance(scene.view, Card) else scene


def seat_view(state: State, player: str) -> SeatView:
    actions = tuple(_actions(state, player))
    if not (state.current_deal and player in state.deal.seats):
        return SeatView(None, False, actions)
    return SeatView(state.deal.card_for(player), player in state.round.to_look, actions)


def table_answers(state: State) -> list[Heard]:
    """What the button would step through. Anyone can tap, so a seat is not given this way."""
    prompt = state.prompt
    if Button.PRESSED in prompt.moves or prompt.expect is Expect.NAME or isinstance(prompt, phones.Pair):
        return []
    if _vote_is_decided(state):
        return [Heard(Intent.READY)]
    own_name = Heard(Intent.PLAYER, prompt.addressee)
    return [answer for answer in button.answers(state) if answer != own_name]


def table_actions(state: State) -> tuple[Action, ...]:
    answers = table_answers(state)
    return tuple(
        Action(intent, tuple(each.value for each in answers if each.intent is intent and each.value))
        for intent in dict.fromkeys(each.intent for each in answers)
    )


def may_tap(state: State, tap: Heard) -> bool:
    allowed = (action for action in _actions(state, tap.by or "") if action.intent is tap.intent)
    return any(tap.value in (action.values or (None,)) for action in allowed)


def setup_view(state: State) -> SetupView | None:
    """None while a game is under way."""
    if not phones.may_set_up(state):
        return None
    players, rules = state.game.players or state.household.last_players, state.game.rules
    return SetupView(players, tuple(state.household.decks), state.chosen_deck, rules.rounds, rules.minutes)


def pending_phone(state: State) -> str | None:
    return next((prompt.phone for prompt in state.prompts if isinstance(prompt, phones.Pair)), None)


def _vote_is_decided(state: State) -> bool:
    """Under "Ben goes free", nobody could tell what a Yes button meant."""
    return isinstance(state.prompt, voting.Voting) and state.prompt.decided(state)


def _actions(state: State, player: str) -> list[Action]:
    prompt, game = state.prompt, state.game
    if player not in (game.playing if state.current_round else game.seats) or isinstance(prompt, phones.Pair):
        return []
    others = tuple(seat for seat in game.playing if seat != player)
    yes_or_no = [Action(Intent.YES), Action(Intent.NO)]
    match prompt:
        case talk.Talk():
            return [
                *([] if player in state.round.spent else [Action(Intent.ACCUSE, others)]),
                Action(Intent.SPY),
            ]
        case voting.Voting() if _vote_is_decided(state):
            return [Action(Intent.READY)]
        case voting.Voting():
            withdraws = player == prompt.vote.accuser and not (prompt.vote.cast or prompt.vote.nomination)
            return yes_or_no if player in prompt.waiting(state) else [Action(Intent.CANCEL)] * withdraws
        case final_vote.Ballot():
            return [] if player in prompt.ballots else [Action(Intent.PLAYER, others)]
        case corrections.Wish():  # whoever pressed the button is about to speak
            return []
        case _ if prompt.addressee not in (None, player):
            return []
        case final_vote.Nominate():
            return [Action(Intent.PLAYER, others)]
        case claims.Guess():
            return [Action(Intent.LOCATION, tuple(location.name for location in game.locations))]
        case _:
            go_on = [Action(intent) for intent in _GOING_ON if intent in prompt.moves]
            return yes_or_no if prompt.expect is Expect.VOTE else go_on
