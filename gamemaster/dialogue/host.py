"""Every transition of the dialogue, in one place."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from gamemaster.dialogue import (
    claims,
    dealing,
    interval,
    mending,
    opening,
    requests,
    seats,
    talk,
    voting,
    waiting,
)
from gamemaster.dialogue.cues import ClockChanged, Line, PromptOpened, Signal, say
from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.dialogue.prompts import Reply, ask, go_back, holding, stay
from gamemaster.dialogue.state import Ask, Household, State
from gamemaster.dialogue.stimuli import Button, Device, Elapsed, Found, Lost, Roster, Stimulus
from gamemaster.game.pieces import Named

Answers = Mapping[Intent, Callable[[State, Heard], Reply]]

_REQUESTS: Answers = {
    Intent.TIME: requests.tell_time,
    Intent.TURN: requests.tell_turn,
    Intent.SCORE: requests.tell_score,
    Intent.REPEAT: requests.repeat,
    Intent.HELP: requests.explain,
    Intent.LOCATIONS: requests.list_locations,
    Intent.PAUSE: mending.pause,
    Intent.RESUME: lambda state, _: stay(state, say("not_paused")),
    Intent.UNDO: mending.undo,
    Intent.MY_CARD: mending.look_again,
    Intent.DEAL_AGAIN: mending.propose_redeal,
    Intent.END_GAME: mending.propose_end,
    Intent.NEW_GAME: opening.propose_new_game,
    **dict.fromkeys((Intent.LOUDER, Intent.QUIETER, Intent.SLOWER, Intent.FASTER), requests.change_manner),
}

_BUTTON_MEANS = {
    Expect.SHOW: Intent.SHOW,
    Expect.DONE: Intent.DONE,
    Expect.READY: Intent.READY,
    Expect.INTERVAL: Intent.READY,
    Expect.PAUSED: Intent.RESUME,
    Expect.WISH: Intent.CANCEL,
    Expect.AGAIN: Intent.PLAY_AGAIN,
}


def _prompts(home: Household) -> dict[Ask, tuple[Expect, Answers]]:
    """For each prompt, the kind of answer that it listens for and what each answer does."""
    yes, no, player, cancel, ready = Intent.YES, Intent.NO, Intent.PLAYER, Intent.CANCEL, Intent.READY
    between_rounds: Answers = {
        ready: lambda state, _: dealing.begin_round(state),
        Intent.JOIN: seats.join,
        Intent.LEAVE: seats.leave,
        Intent.ROUNDS: interval.set_rounds,
        Intent.MINUTES: interval.set_minutes,
        Intent.ROLES_ON: interval.set_roles,
        Intent.ROLES_OFF: interval.set_roles,
        Intent.DECK: lambda state, heard: interval.set_deck(state, heard, home),
    }
    naming: Answers = {
        Intent.NAME: lambda state, heard: seats.take_name(state, heard, home),
        Intent.EVERYONE: seats.everyone,
        Intent.UNDO: seats.unseat_last,
        cancel: seats.everyone,
    }
    again: Answers = dict.fromkeys(
        (Intent.PLAY_AGAIN, Intent.NEW_GAME), lambda state, _: interval.play_again(state, home)
    )
    interrupts: Answers = {Intent.ACCUSE: talk.accuse, Intent.SPY: talk.declare}
    declining: Answers = {no: mending.never_mind, cancel: mending.never_mind}
    return {
        Ask.SHOW: (Expect.SHOW, {Intent.SHOW: dealing.show_card}),
        Ask.HIDE: (Expect.DONE, {Intent.DONE: dealing.hide_card}),
        Ask.START: (Expect.READY, {ready: dealing.start_clock}),
        Ask.TALK: (Expect.TALK, {**interrupts, Intent.ASK: talk.pass_turn}),
        Ask.SUSPECT: (Expect.PLAYER, {player: voting.take_suspect, cancel: talk.cancel}),
        Ask.ACCUSER: (Expect.PLAYER, {player: voting.take_accuser, cancel: talk.cancel}),
        Ask.VOTE: (Expect.VOTE, {yes: voting.take_vote, no: voting.take_vote, cancel: voting.withdraw}),
        Ask.REVEAL: (Expect.VOTE, {yes: voting.reveal, no: voting.vote_again}),
        Ask.CLAIMANT: (Expect.PLAYER, {player: claims.take_claimant, cancel: talk.cancel}),
        Ask.CLAIM: (Expect.VOTE, {yes: claims.confirm_claim, no: talk.cancel, cancel: talk.cancel}),
        Ask.GUESS: (Expect.LOCATION, {Intent.LOCATION: claims.take_guess}),
        Ask.FINAL: (Expect.VOTE, {yes: claims.confirm_guess, no: claims.guess_again}),
        Ask.DISCUSS: (Expect.READY, {ready: voting.begin_final_vote}),
        Ask.BALLOT: (Expect.PLAYER, {player: voting.take_ballot}),
        Ask.NOMINATE: (Expect.PLAYER, {player: voting.take_nomination}),
        Ask.PAUSED: (Expect.PAUSED, {Intent.RESUME: mending.resume}),
        Ask.AGREE: (Expect.VOTE, {yes: mending.agree, **declining}),
        Ask.LOOKER: (Expect.PLAYER, {player: dealing.second_look, cancel: mending.never_mind}),
        Ask.WISH: (
            Expect.WISH,
            {**dict.fromkeys((*interrupts, *_REQUESTS), _grant_wish(interrupts)), **declining},
        ),
        Ask.ANEW: (Expect.VOTE, {yes: lambda state, _: opening.start_anew(state, home), **declining}),
        Ask.NEXT: (Expect.INTERVAL, between_rounds),
        Ask.SETUP: (Expect.INTERVAL, between_rounds),
        Ask.SAME: (
            Expect.VOTE,
            {yes: lambda state, _: seats.same_players(state, home), no: seats.other_players},
        ),
        Ask.NAME: (Expect.NAME, {**naming, Intent.UNCLEAR: seats.wrong_name}),
        Ask.COLOUR: (Expect.NAME, naming),
        Ask.NAME_CHECK: (Expect.VOTE, {yes: seats.confirm_name, no: seats.wrong_name}),
        Ask.NEIGHBOUR: (Expect.PLAYER, {player: seats.take_neighbour, cancel: interval.back_to_interval}),
        Ask.LEAVER: (Expect.PLAYER, {player: seats.leave, cancel: interval.back_to_interval}),
        Ask.AGAIN: (Expect.AGAIN, again),
    }


def _grant_wish(interrupts: Answers) -> Callable[[State, Heard], Reply]:
    """After the button, a wish is taken as if it had been heard in play."""
    answers: Answers = {**interrupts, **_REQUESTS, Intent.RESUME: lambda state, _: stay(state)}

    def grant(state: State, heard: Heard) -> Reply:
        in_play = go_back(state)
        state, cues = answers[heard.intent](in_play.state, replace(heard, ago=0.0))
        return Reply(state, (*cues, say("resuming")) if state.running else cues)

    return grant


class Host:
    """The dialogue as a function: `step` takes a state and what happened, and gives a state and cues."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._prompts = _prompts(household)

    def open(self, saved: State | None) -> Reply:
        return _announced(None, opening.open_evening(self._household, saved))

    def listening(self, state: State) -> Listening:
        expect, _ = self._prompts[state.prompt.ask]
        choices: tuple[Named, ...] = ()
        if expect is Expect.LOCATION:
            choices = state.game.locations
        elif expect is Expect.INTERVAL:
            choices = tuple(map(Named, self._household.decks))
        elif expect is Expect.NAME:
            choices = seats.names_to_hear(state, self._household)
        return Listening(expect, state.game.players, choices)

    def step(self, state: State, stimulus: Stimulus) -> Reply:
        if isinstance(stimulus, Elapsed):
            return _elapse(state, stimulus)
        return _announced(state, self._react(state, stimulus))

    def _react(self, state: State, stimulus: Heard | Roster | Button | Lost | Found) -> Reply:
        match stimulus:
            case Heard():
                return self._answer(waiting.stirred(state), stimulus)
            case Button():
                return self._press(state, stimulus)
            case Roster(players):
                return (
                    seats.take_roster(state, players)
                    if state.prompt.ask in (Ask.NAME, Ask.COLOUR)
                    else stay(state)
                )
            case Lost(device):
                harmless = device is Device.SIGNAL and not state.running  # it may be a very quiet room
                return (stay if harmless else mending.paused)(state, say(f"lost_{device}"))
            case Found(device):
                return (mending.paused if state.prompt.ask is Ask.PAUSED else stay)(
                    state, say(f"found_{device}")
                )

    def _answer(self, state: State, heard: Heard) -> Reply:
        expect, answers = self._prompts[state.prompt.ask]
        if answer := answers.get(heard.intent) or _REQUESTS.get(heard.intent):
            return answer(state, heard)
        questioning = expect in (Expect.VOTE, Expect.PLAYER, Expect.LOCATION, Expect.NAME, Expect.WISH)
        return waiting.misheard(state) if questioning else stay(state)

    def _press(self, state: State, button: Button) -> Reply:
        expect, _ = self._prompts[state.prompt.ask]
        if button is Button.RELEASED and expect is not Expect.DONE:
            return stay(state)
        if state.running:
            return ask(holding(state), Ask.WISH, Signal.CHIME)
        return self._answer(state, Heard(_BUTTON_MEANS[expect])) if expect in _BUTTON_MEANS else stay(state)


def _elapse(state: State, elapsed: Elapsed) -> Reply:
    """Stop at each thing that falls due, so that one long wait does what many short ones would."""
    reply, left = Reply(state), elapsed.seconds
    while True:
        due = waiting.until_due(reply.state)
        seconds = left if elapsed.talking else min(left, due)
        state, cues = _announced(reply.state, waiting.elapse(reply.state, seconds, elapsed.talking))
        reply, left = Reply(state, reply.cues + cues), left - seconds
        if left <= 0:
            return reply


def _announced(before: State | None, reply: Reply) -> Reply:
    """Add the events that follow from the change of prompt, whichever transition made it."""
    state, cues = reply
    if before and before.running and not state.running:
        stopped = state.round.stopped(0.0)
        state = replace(state, current_round=stopped)
        cues = (ClockChanged(False, stopped.remaining), *cues)
    elif before and state.running and not before.running:
        cues = (*cues, ClockChanged(True, state.round.remaining))
    if not before or before.prompt != state.prompt:
        cues = (*cues, PromptOpened(state.prompt.ask, state.prompt.player))
    if said := tuple(cue for cue in cues if isinstance(cue, Line)):
        state = replace(state, wait=replace(state.wait, said=said))
    return Reply(state, cues)
