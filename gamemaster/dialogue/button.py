"""The button at a question: each press names the next answer, and the one that is left standing is taken."""

from math import inf

from gamemaster.dialogue.conversation import meaning_of, take_up
from gamemaster.dialogue.cues import say
from gamemaster.dialogue.listening import Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, question, stay
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import phones, seats
from gamemaster.dialogue.state import State

STANDING_SECONDS = 3.0


def answers(state: State) -> list[Heard]:
    """All that the open question can be answered with, where that is a short list."""
    prompt, game = state.prompt, state.game
    values = {
        Intent.PLAYER: game.playing if state.current_round else game.seats,
        Intent.LOCATION: [location.name for location in game.locations]
        if prompt.expect is Expect.LOCATION
        else [],
        Intent.NAME: [colour.name for colour in state.household.colours if not seats.is_taken(state, colour)],
    }
    plain = [Intent.READY] if Intent.READY in prompt.also(state) else []
    plain += [Intent.YES, Intent.NO] if prompt.expect is Expect.VOTE else [Intent.EVERYONE, Intent.CANCEL]
    named = [Heard(intent, value) for intent in values for value in values[intent] if intent in prompt.moves]
    return [*named, *(Heard(intent) for intent in plain if intent in prompt.moves)]


def press(state: State) -> Reply[Prompt]:
    """The first press only explains, so that a knock on the table casts no vote."""
    options = [] if isinstance(state.prompt, phones.Pair) else answers(state)
    presses = state.wait.presses % (len(options) + 1) + 1
    state = state.waiting(presses=presses, seconds=0.0, quiet=0.0, attention=None)
    if presses == 1:
        return stay(state, question(state, in_full=True), *([say("how_to_press")] if options else []))
    return stay(state, say("pressed", thing=meaning_of(options[presses - 2])))


def until_taken(state: State) -> float:
    return STANDING_SECONDS - state.wait.seconds if state.wait.presses > 1 else inf


def take_standing_answer(state: State) -> Reply[Prompt]:
    return take_up(state, answers(state)[state.wait.presses - 2])
