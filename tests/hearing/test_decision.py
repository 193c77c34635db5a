"""Which meaning is acted on, and which of two stands when the second follows hard on the first."""

import pytest

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.hearing.candidates import Candidate
from gamemaster.hearing.decision import choose, outlasts, was_only_talk


def meaning(intent):
    return Candidate(Heard(intent), (), whole=True)


@pytest.mark.parametrize(
    ("alone", "stands"), [(meaning(Intent.YES), True), (meaning(Intent.NO), False), (None, False)]
)
def test_a_yes_stands_if_the_doubtful_rest_only_says_it_again(alone, stands):
    assert outlasts(meaning(Intent.YES), meaning(Intent.UNCLEAR), alone) == stands


@pytest.mark.parametrize(("intent", "stands"), [(Intent.TIME, True), (Intent.UNCLEAR, False)])
def test_more_of_a_call_replaces_it_only_while_it_makes_no_sense(intent, stands):
    held, later = (Candidate(Heard(each, called=True), ()) for each in (intent, Intent.UNCLEAR))
    assert outlasts(held, later, None) == stands


@pytest.mark.parametrize(
    ("chance", "later", "dropped"),
    [
        (0.2, [], True),
        (0.9, [], False),
        (0.9, [Heard(Intent.CHATTER, "Ben")], True),  # "Ben, ... can you pass the bread?"
        (0.9, [Heard(Intent.CHATTER)], False),  # "Ben, ... he's the spy"
    ],
)
def test_a_name_before_more_words_is_talk_if_it_was_doubtful_or_addressed(chance, later, dropped):
    name = Candidate(Heard(Intent.PLAYER, "Ben"), (), chance)
    assert was_only_talk(name, [Candidate(each, ()) for each in later]) == dropped


@pytest.mark.parametrize(("suspect", "stops"), [("Maria", True), (None, False)])
def test_a_faint_accusation_counts_only_with_a_players_name(suspect, stops):
    assert bool(choose([Candidate(Heard(Intent.ACCUSE, suspect), (), chance=0.15)])) == stops


@pytest.mark.parametrize(("chance", "intent"), [(0.12, Intent.UNCLEAR), (0.4, Intent.PLAYER)])
def test_a_name_that_was_far_likelier_unclear_is_asked_for_again(chance, intent):
    unclear = Candidate(Heard(Intent.UNCLEAR), (), chance=1 - chance)
    assert choose([unclear, Candidate(Heard(Intent.PLAYER, "Ben"), (), chance=chance)]).intent is intent


@pytest.mark.parametrize(("talk", "taken"), [(0.1, True), (0.4, False)])
def test_an_answer_is_not_taken_beside_a_plain_hearing_in_which_it_is_only_talk(talk, taken):
    answer = Candidate(Heard(Intent.YES), (), chance=0.5, whole=True)
    assert choose([answer, Candidate(Heard(Intent.CHATTER), (), chance=talk)]) == (answer if taken else None)


def test_a_name_is_not_taken_though_the_denial_that_outweighs_it_is_faint_too():
    denial = Candidate(Heard(Intent.UNCLEAR), (), chance=0.18, denied=True)
    assert choose([denial, Candidate(Heard(Intent.PLAYER, "Ben"), (), chance=0.12)]).intent is Intent.UNCLEAR


@pytest.mark.parametrize(
    ("intent", "whole", "offered"),
    [(Intent.END_GAME, False, True), (Intent.END_GAME, True, False), (Intent.TIME, False, False)],
)
def test_a_doubtful_call_in_own_words_is_only_offered_if_it_would_change_the_game(intent, whole, offered):
    request = Heard(intent, called=True)
    unclear = Candidate(Heard(Intent.UNCLEAR, called=True), (), chance=0.6)
    offer = Heard(Intent.UNCLEAR, called=True, doubtful=True, nearest=(request,))
    assert choose([unclear, Candidate(request, (), 0.3, whole)]).heard == (offer if offered else request)


def test_an_answer_is_never_among_the_things_that_the_game_master_says_it_can_do():
    ready, time = (Candidate(Heard(each, called=True), (), 0.4) for each in (Intent.READY, Intent.TIME))
    assert choose([ready, time]).heard == Heard(Intent.UNCLEAR, called=True, nearest=(time.heard,))
