"""Following whose turn it is, by the names in questions and by the voices that ask and answer."""

from dataclasses import replace

from gamemaster.dialogue.cues import TurnPassed
from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.dialogue.moves import Stay, stay
from gamemaster.dialogue.state import State
from gamemaster.game.round import Round


def follow(state: State, heard: Heard) -> Stay:
    """Take in a question or other talk."""
    after = _after(state, heard)
    passed = TurnPassed(after.round.turn, after.round.barred)
    return stay(after) if after.round == state.round else stay(after, passed)


def _after(state: State, heard: Heard) -> State:
    speaker, asks = heard.by, heard.intent is not Intent.CHATTER
    if speaker == state.round.turn:
        asks = asks or _is_due_to_ask(state, heard)
    elif speaker and _shows_a_missed_turn(state, heard):
        state = _with_turn(state, replace(state.round, turn=speaker, barred=None))
    elif speaker and state.wait.question_open:
        state = _with_turn(state, state.round.asked(speaker))
    if heard.intent is Intent.ASK:
        return _with_turn(state, state.round.asked(heard.named)).waiting(last_speaker=None)
    if speaker:
        answered = state.wait.answered or speaker == state.round.turn
        state = state.waiting(last_speaker=speaker, answered=answered)
    return state.waiting(question_open=True) if asks and speaker in (None, state.round.turn) else state


def _is_due_to_ask(state: State, heard: Heard) -> bool:
    """A spoken question is often heard as chatter. It is what comes after their answer, if they owed one."""
    spoken = heard.utterance is not None
    return spoken and (state.wait.answered or not state.round.barred)


def _shows_a_missed_turn(state: State, heard: Heard) -> bool:
    """Somebody else asks a player by name, or was the last to speak and now asks a question."""
    if heard.intent is Intent.ASK:
        return heard.by != heard.value
    return heard.intent is Intent.QUESTION and heard.by == state.wait.last_speaker


def _with_turn(state: State, after: Round) -> State:
    if after == state.round:
        return state
    return replace(state, current_round=after).waiting(question_open=False, answered=False)
