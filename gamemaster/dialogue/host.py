"""The dialogue as a function: `step` takes a state and what happened, and gives a state and cues."""

from dataclasses import replace
from math import ceil

from gamemaster.dialogue import requests, timeouts
from gamemaster.dialogue.cues import ClockChanged, Line, PromptOpened, say
from gamemaster.dialogue.listening import Heard, Listening
from gamemaster.dialogue.moves import Reply, stay
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import corrections, opening, seats
from gamemaster.dialogue.results import result_view
from gamemaster.dialogue.scene import LocationList, Scene, View
from gamemaster.dialogue.state import Facts, Household, State
from gamemaster.dialogue.stimuli import Button, Device, Elapsed, Found, Lost, Roster, Stimulus
from gamemaster.game.pieces import Card

PAGE_SECONDS = 4


def start(household: Household, saved: Facts | None) -> Reply[Prompt]:
    return _with_events(None, opening.open_game(household, saved))


def listening(state: State) -> Listening:
    return Listening(state.prompt.expect, state.game.players, state.prompt.choices(state))


def scene(state: State, *, winner_named: bool = True) -> Scene:
    game, wait = state.game, state.wait
    return Scene(
        _view(state, winner_named),
        clock=max(0, ceil(state.round.remaining)) if state.current_round else None,
        running=state.running,
        round=game.rounds_played + bool(state.current_round),
        rounds=game.rules.rounds,
        locations=tuple(location.name for location in game.locations),
        played=game.played,
        page=int((wait.seconds if wait.listing is None else wait.listing) / PAGE_SECONDS),
    )


def _view(state: State, winner_named: bool) -> View:
    view, game = state.prompt.view(state), state.game
    if state.wait.listing is not None and not isinstance(view, Card | LocationList):
        return LocationList()
    last_result_is_being_read = not winner_named and game.rounds_played == game.rules.rounds
    return result_view(game) if last_result_is_being_read else view


def step(state: State, stimulus: Stimulus) -> Reply[Prompt]:
    if isinstance(stimulus, Elapsed):
        return _elapse(state, stimulus)
    return _with_events(state, _react(state, stimulus))


def _react(state: State, stimulus: Heard | Roster | Button | Lost | Found) -> Reply[Prompt]:
    match stimulus:
        case Heard():
            state = timeouts.after_speech(state)
            return requests.respond(state, stimulus) or timeouts.misheard(state)
        case Button():
            return timeouts.trigger(state, stimulus)
        case Roster(players):
            return seats.take_roster(state, players)
        case Lost(Device.WAY_TO_ANSWER):
            return stay(replace(state, unanswerable=True), say("lost_way_to_answer"))
        case Found(Device.WAY_TO_ANSWER):
            return stay(replace(state, unanswerable=False), say("found_way_to_answer"))
        case Lost(device):
            harmless = device is Device.SIGNAL and not state.running  # it may be a very quiet room
            return (stay if harmless else corrections.pause)(state, say(f"lost_{device}"))
        case Found(device):
            paused = isinstance(state.prompt, corrections.Paused)
            return (corrections.pause if paused else stay)(state, say(f"found_{device}"))


def _elapse(state: State, elapsed: Elapsed) -> Reply[Prompt]:
    """Stop at each thing that falls due, so that one long wait does what many short ones would."""
    reply: Reply[Prompt] = Reply(state)
    left = elapsed.seconds
    while True:
        seconds = left if elapsed.talking else min(left, timeouts.until_due(reply.state))
        state, cues = _with_events(reply.state, timeouts.elapse(reply.state, seconds, elapsed.talking))
        reply, left = Reply(state, reply.cues + cues), left - seconds
        if left <= 0:
            return reply


def _with_events(before: State | None, reply: Reply[Prompt]) -> Reply[Prompt]:
    """Add the events that follow from a change of prompt, whichever move made it."""
    state, cues = reply
    if before and before.running and not state.running:
        stopped = state.round.stopped(0.0)
        state = replace(state, current_round=stopped)
        cues = (ClockChanged(False, stopped.remaining), *cues)
    elif before and state.running and not before.running:
        cues = (*cues, ClockChanged(True, state.round.remaining))
    if not before or _opened(before.prompt) != _opened(state.prompt):
        cues = (*cues, _opened(state.prompt))
    if said := tuple(cue for cue in cues if isinstance(cue, Line)):
        state = replace(state, wait=replace(state.wait, said=said))
    return Reply(state, cues)


def _opened(prompt: Prompt) -> PromptOpened:
    return PromptOpened(prompt.name, prompt.addressee)
