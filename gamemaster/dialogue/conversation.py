"""Takes up a sentence: finds its move, says what was understood, and never leaves a call unanswered."""

from dataclasses import replace

from gamemaster.dialogue import requests
from gamemaster.dialogue.cues import Either, Meaning, Signal, Understood, say
from gamemaster.dialogue.listening import OVERHEARD, QUESTIONS, Expect, Heard, Intent
from gamemaster.dialogue.moves import Reply, Stay, question, refuse, stay
from gamemaster.dialogue.prompt import Prompt
from gamemaster.dialogue.prompts import between_rounds
from gamemaster.dialogue.requests import questions
from gamemaster.dialogue.state import Attention, State
from gamemaster.game.pieces import Named

ATTENTION_SECONDS = 10.0
MOST_APOLOGIES = 3
_NAMES_A_PLAYER_IN_THE_ROUND = (Intent.ASK, Intent.ACCUSE, Intent.PLAYER, Intent.ALL_PLAYER)


def take_up(state: State, heard: Heard) -> Reply[Prompt]:
    if state.current_round and heard.by not in state.game.playing:
        heard = replace(heard, by=None)
    if heard.intent in OVERHEARD:
        return requests.respond(state, heard) or stay(state)
    offer = state.wait.attention and state.wait.attention.offer
    state = state.waiting(attention=None, presses=0)
    if offer and heard.intent is Intent.NO:
        return stay(state, Understood(Intent.NO, by=heard.by), say("cancelled"))
    if offer and heard.intent is Intent.YES:
        heard = replace(offer, doubtful=False, called=True, by=heard.by)
    heard = state.prompt.resolve(state, heard)
    if heard.intent is Intent.UNCLEAR and not heard.called:
        return requests.respond(state, heard) or _misheard(state, heard)
    if not (reply := _respond(state, heard)):
        return _misheard(state, heard)
    return Reply(reply.state, (Understood(heard.intent, heard.value, heard.by), *reply.cues))


def meaning_of(heard: Heard | Understood) -> Meaning:
    return Meaning(heard.intent, Named(heard.value) if heard.value else None)


def _respond(state: State, heard: Heard) -> Reply[Prompt] | None:
    if heard.intent is Intent.CALL:
        return stay(_attending(state), Signal.CHIME, say("listening"))
    if heard.intent is Intent.UNCLEAR:
        return _ask_what_was_meant(state, heard)
    if heard.doubtful and isinstance(
        state.prompt, between_rounds.BeforeRound
    ):  # elsewhere the table must agree
        return _offer(state, heard)
    if (
        state.current_round
        and heard.intent in _NAMES_A_PLAYER_IN_THE_ROUND
        and heard.value in state.game.sitting_out
    ):
        absent = say("is_sitting_out", player=state.game.player(heard.named))
        return stay(state, absent) if state.running else refuse(state, absent)
    if reply := requests.respond(state, heard):
        return reply
    if not heard.called:
        return None
    return refuse(state, say("only_in_play" if heard.intent in (Intent.ACCUSE, Intent.SPY) else "not_now"))


def _ask_what_was_meant(state: State, heard: Heard) -> Stay:
    if heard.detail:
        return questions.answer_remark(state, heard.detail)
    nearest = [each for each in heard.nearest if requests.belongs_here(state, each.intent)]
    if nearest and heard.doubtful and state.prompt.expect is not Expect.VOTE:  # a yes would answer both
        return _offer(state, nearest[0])
    if nearest:
        return stay(state, say("can_do", things=Either(tuple(map(meaning_of, nearest)))))
    return stay(state, say("can_do_in_play" if state.current_round else "can_do_between_rounds"))


def _offer(state: State, request: Heard) -> Stay:
    return stay(_attending(state, request), say("offer", thing=meaning_of(request)))


def _attending(state: State, offer: Heard | None = None) -> State:
    return state.waiting(attention=Attention(state.wait.seconds + ATTENTION_SECONDS, offer), quiet=0.0)


def _misheard(state: State, heard: Heard) -> Stay:
    mishearings = state.wait.mishearings + 1
    if state.prompt.expect not in QUESTIONS or mishearings > MOST_APOLOGIES:  # the reminders will do
        return stay(state)
    state, player = state.waiting(mishearings=mishearings, quiet=0.0), state.prompt.addressee
    if mishearings == MOST_APOLOGIES:
        return stay(state, say("try_the_button"))
    if heard.overlapped and player:
        return stay(state, say("one_at_a_time"), say("just_you", player=state.game.player(player)))
    return stay(state, say("one_at_a_time" if heard.overlapped else "sorry"), question(state, in_full=True))
