"""The dialogue as a function: `step` takes a state and what happened, and gives a state and cues."""

from dataclasses import replace
from math import ceil

from gamemaster.dialogue import timeouts, viewers
from gamemaster.dialogue.conversation import take_up
from gamemaster.dialogue.cues import ClockChanged, Line, PromptOpened, Understood, say
from gamemaster.dialogue.listening import Heard, Intent, Listening
from gamemaster.dialogue.moves import Reply, stay
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import corrections, opening, phones, seats
from gamemaster.dialogue.results import result_view
from gamemaster.dialogue.scene import LocationList, Scene, View
from gamemaster.dialogue.speakers import with_voices_known
from gamemaster.dialogue.state import Facts, Household, State
from gamemaster.dialogue.stimuli import (
    Button,
    CardsMoved,
    Device,
    Elapsed,
    Found,
    Happening,
    Looked,
    Lost,
    Pairing,
    Roster,
    SetUp,
    Stimulus,
)
from gamemaster.game.pieces import Card

PAGE_SECONDS = 4


def start(household: Household, saved: Facts | None) -> Reply[Prompt]:
    return _with_events(None, opening.open_game(household, saved))


def listening(state: State) -> Listening:
    prompt, attention = state.prompt, state.wait.attention
    offered = bool(attention and attention.offer)
    also = prompt.also(state) | ({Intent.YES, Intent.NO} if offered else set())
    also |= {Intent.CORRECTION} if state.wait.assumed else set()
    called = bool(attention) and not offered
    players, choices = state.game.players, prompt.choices(state)
    return Listening(prompt.expect, players, choices, frozenset(also), called, prompt.voted_on)


def scene(state: State, *, winner_named: bool = True) -> Scene:
    game, wait = state.game, state.wait
    return Scene(
        _view(state, winner_named),
        clock=max(0, ceil(state.round.remaining)) if state.current_round else None,
        running=state.running,
        round=game.rounds_played + bool(state.current_round),
        rounds=game.rules.rounds,
        practice=bool(state.current_round and state.round.practice),
        locations=tuple(location.name for location in game.locations),
        pictures={location.name: location.picture for location in game.locations if location.picture},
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


def _react(state: State, happening: Happening) -> Reply[Prompt]:
    match happening:
        case Heard():
            if happening.tapped and not viewers.may_tap(state, happening):
                return stay(state)
            return with_voices_known(state, happening, take_up(timeouts.after_speech(state), happening))
        case Button():
            return timeouts.trigger(state, happening)
        case Roster(players):
            state, cues = seats.take_roster(state, players)
            return Reply(state, (Understood(Intent.NAME), *cues))
        case SetUp():
            return phones.set_up(state, happening)
        case Pairing():
            return phones.ask_to_pair(state, happening)
        case Looked(player):
            return phones.note_look(state, player)
        case CardsMoved():
            return phones.move_cards(state)
        case _:
            return _report_device(state, happening)


def _report_device(state: State, change: Lost | Found) -> Reply[Prompt]:
    match change:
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
        causes = 1 if cues and isinstance(cues[0], Understood) else 0
        cues = (*cues[:causes], ClockChanged(False, stopped.remaining), *cues[causes:])
    elif before and state.running and not before.running:
        cues = (*cues, ClockChanged(True, state.round.remaining))
    if not before or _opened(before.prompt) != _opened(state.prompt):
        cues = (*cues, _opened(state.prompt))
    if said := tuple(cue for cue in cues if isinstance(cue, Line) and cue.key != "listening"):
        state = state.waiting(said=said)  # for "repeat", which may come after a bare call
    return Reply(state, cues)


def _opened(prompt: Prompt) -> PromptOpened:
    return PromptOpened(prompt.name, prompt.addressee)
