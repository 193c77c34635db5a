"""Whose voice an utterance was, where the dialogue shows it.

It never goes by the recognised voice alone: a wrong guess would then teach itself.
"""

from dataclasses import replace

from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.dialogue.listening import OVERHEARD, REQUESTS, Heard, Intent
from gamemaster.dialogue.moves import Reply
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import claims, dealing, seats, voting
from gamemaster.dialogue.state import State

_SPEAKER_TO_COME = (Intent.ACCUSE, Intent.SPY, Intent.MY_CARD, Intent.NAME)
_OWN_ANSWERS = (Intent.YES, Intent.NO, Intent.PLAYER, Intent.LOCATION)


def with_voices_known(before: State, heard: Heard, reply: Reply[Prompt]) -> Reply[Prompt]:
    state = reply.state
    if _answers_as_asked(before, heard) and heard.utterance is not None:
        return Reply(state, (*reply.cues, VoiceKnown(heard.utterance, heard.by)))
    if heard.intent in OVERHEARD or (state.prompt, state.current_round) == (
        before.prompt,
        before.current_round,
    ):
        return reply
    known = dict.fromkeys(before.learnt_speech) if heard.intent in (Intent.UNDO, Intent.CORRECTION) else {}
    claimed = _claimant_of_earlier_speech(before, heard)
    speaker = claimed or _speaker(before, heard)
    for utterance, player in ((before.unclaimed_speech, claimed), (heard.utterance, speaker)):
        if utterance is not None and player:
            known[utterance] = player
    if heard.intent in _SPEAKER_TO_COME:
        state = replace(state, unclaimed_speech=heard.utterance)
    if heard.intent not in REQUESTS or known:
        state = replace(state, learnt_speech=tuple(utterance for utterance in known if known[utterance]))
    return Reply(state, (*reply.cues, *(VoiceKnown(*each) for each in known.items())))


def _answers_as_asked(state: State, heard: Heard) -> bool:
    """The player who was asked is the next to speak, and it sounds like them."""
    awaited = state.running and not (state.wait.answered or state.wait.question_open)
    return awaited and heard.intent in OVERHEARD and heard.by == state.round.turn


def _claimant_of_earlier_speech(state: State, heard: Heard) -> str | None:
    """Who has just owned up to the interrupt or the name that led here."""
    prompt = state.prompt
    if isinstance(prompt, seats.NameCheck):
        return prompt.newcomer.name if heard.intent is Intent.YES else None
    asks_who = isinstance(prompt, voting.Accuser | claims.Claimant | dealing.Looker)
    return (
        heard.value
        if heard.intent is Intent.CORRECTION or (asks_who and heard.intent is Intent.PLAYER)
        else None
    )


def _speaker(state: State, heard: Heard) -> str | None:
    """The player who was asked, or who had the turn, unless it sounded like someone else."""
    if heard.intent in (Intent.SHOW, Intent.DONE):  # or a twin would never be learnt, and found to be one
        return state.prompt.addressee
    due = state.prompt.addressee if heard.intent in _OWN_ANSWERS else None
    if heard.intent is Intent.ASK and not state.wait.question_open:
        due = state.round.turn
    return due if heard.by in (None, due) else None
