"""How much a recogniser's wording counts for."""

import pytest

from gamemaster.dialogue.listening import Expect, Intent, Listening
from gamemaster.game.pieces import Named
from gamemaster.game.seating import parse_players
from gamemaster.hearing.candidates import by_meaning, by_templates, pooled
from gamemaster.hearing.decision import choose
from gamemaster.hearing.recogniser import Word
from gamemaster.hearing.wordings import Wording
from gamemaster.languages import load_language
from gamemaster.understanding.phrasebook import phrasebook

IN_PLAY = phrasebook(Listening(Expect.TALK, parse_players("Maria,Peter,Lucy")), load_language("en"))
ASKED_WHO = phrasebook(Listening(Expect.PLAYER, IN_PLAY.listening.players), IN_PLAY.language)


def wording(text, chance=1.0, start=0):
    return Wording(tuple(Word(word, at, at + 1) for at, word in enumerate(text.split(), start)), chance)


@pytest.mark.parametrize(
    ("text", "intent", "chance"),
    [
        ("i accuse", Intent.ACCUSE, 1),
        ("this i accuse peter window", Intent.ACCUSE, 1),
        ("i accuse window", Intent.ACCUSE, 0.5),
        ("this i accuse window", Intent.ACCUSE, 0.25),
        ("maria i accuse you window", Intent.ACCUSE, 1),
        ("i accuse you window maria", Intent.ACCUSE, 0.5),
        ("i accuse you of spying", Intent.ACCUSE, 1),
        ("am the spy", Intent.SPY, 0.5),
        ("just a second am the spy this time", Intent.SPY, 0.25),
        ("i'm the spy window", Intent.SPY, 1),
        ("i'm the spy one", Intent.SPY, 0.5),
        ("i accuse peter one hundred percent", Intent.ACCUSE, 1),
        ("game master pause", Intent.PAUSE, 1),
        ("maria what is that smell", Intent.ASK, 1),
        ("maria that smell in the morning", Intent.ASK, 0.5),
        ("lovely story maria what do you wear", Intent.ASK, 0.5),
        ("over to the chef maria can we sit down", Intent.ASK, 0.5),
        ("i'm the spot", Intent.SPY, 0.5),
        ("name faster pause", Intent.PAUSE, 0.5),
        ("master pause", Intent.PAUSE, 0.5),
        ("a spy would never have known game master pause", Intent.PAUSE, 1),
    ],
)
def test_each_sign_of_a_mishearing_halves_the_chance(text, intent, chance):
    candidate = by_templates(wording(text), IN_PLAY)
    assert (candidate.intent, candidate.chance) == (intent, chance)


@pytest.mark.parametrize(
    ("rival", "stops"),
    [
        ("but are you the spy", False),
        ("him not the spy", False),
        ("it is the spy", False),
        ("in the sky", True),
    ],
)
def test_a_rival_guess_that_makes_somebody_else_the_spy_counts_against_a_claim(rival, stops):
    wordings = [wording("i'm the spy", 0.4), wording(rival, 0.4)]
    candidates = pooled(filter(None, (by_templates(each, IN_PLAY) for each in wordings)))
    assert bool(choose(candidates)) == stops


@pytest.mark.parametrize(
    ("rival", "stops"),
    [("i wouldn't accuse maria", False), ("i might accuse maria", False), ("i use maria", True)],
)
def test_a_rival_guess_that_holds_an_accusation_back_counts_against_it(rival, stops):
    wordings = [wording("i accuse maria", 0.2), wording(rival, 0.6)]
    candidates = pooled(filter(None, (by_templates(each, IN_PLAY) for each in wordings)))
    assert bool(choose(candidates)) == stops


@pytest.mark.parametrize(
    "text",
    [
        "maria said the same thing before",
        "we came with maria on the first day",
        "i saw maria when she came in",
        "i asked maria what you wear",
    ],
)
def test_a_name_with_no_pause_after_it_passes_no_turn_in_a_statement(text):
    assert by_templates(wording(text), IN_PLAY) is None


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("spy i", None),
        ("the spy i", None),
        ("my guess the spy let's", None),
        ("they to let's vote", None),
        ("i reveal myself as the spy", Intent.SPY),
    ],
)
def test_an_interrupt_in_other_words_has_to_be_a_finished_sentence(text, intent):
    candidate = by_meaning(wording(text), IN_PLAY, None)
    assert (candidate and candidate.intent) == intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("maria can you pass the salt", Intent.CHATTER),
        ("oh maria where is my cup", Intent.CHATTER),
        ("maria she was blushing all evening", Intent.PLAYER),
    ],
)
def test_a_name_that_a_question_is_put_to_is_no_answer(text, intent):
    assert by_meaning(wording(text), ASKED_WHO, None).intent is intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("hold on a sec game master my phone is ringing", Intent.PAUSE),
        ("hold on game master who is winning", Intent.SCORE),
    ],
)
def test_a_request_may_come_before_the_call_and_its_reason_after(text, intent):
    assert by_meaning(wording(text), IN_PLAY, None).intent is intent


@pytest.mark.parametrize(
    ("text", "suspect"),
    [
        ("i accuse you window maria", None),
        ("i accuse you of spying maria", "Maria"),
        ("maria i accuse you window", "Maria"),
    ],
)
def test_a_name_after_stray_words_is_no_suspect(text, suspect):
    assert by_templates(wording(text), IN_PLAY).value == suspect


def test_a_call_that_seems_to_begin_with_a_name_is_still_a_call():
    assert by_meaning(wording("maria who is winning game master"), ASKED_WHO, None).heard.called


@pytest.mark.parametrize(
    ("rival", "intent"),
    [("not maria", Intent.UNCLEAR), ("it can't be maria", Intent.UNCLEAR), ("maria lucy", Intent.PLAYER)],
)
def test_a_name_that_was_likelier_denied_than_not_is_asked_for_again(rival, intent):
    wordings = [wording("maria", 0.4), wording(rival, 0.5)]
    assert choose(pooled(by_templates(each, ASKED_WHO) for each in wordings)).intent is intent


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("isn't the zoo", "Zoo"),
        ("couldn't be a zoo", "Zoo"),
        ("wasn't it the zoo", "Zoo"),
        ("it isn't the zoo", None),
        ("not the zoo", None),
        ("isn't", None),
    ],
)
def test_a_denial_with_no_subject_is_a_guess_that_was_put_as_a_question(text, value):
    guessing = phrasebook(Listening(Expect.LOCATION, (), (Named("Zoo"), Named("Farm"))), IN_PLAY.language)
    for found in (by_templates(wording(text), guessing), by_meaning(wording(text), guessing, None)):
        assert (found and found.value) == value


@pytest.mark.parametrize(
    ("before", "after", "intent"),
    [
        ("i accuse you don't know me", "", Intent.CHATTER),
        ("well i accuse you could say that", "", Intent.CHATTER),
        ("i accuse you", "don't deny it", Intent.ACCUSE),
        ("i accuse", "you are lying", Intent.ACCUSE),
        ("maria i accuse you don't deny it", "", Intent.ACCUSE),
    ],
)
def test_a_you_with_a_verb_of_its_own_is_not_the_one_accused(before, after, intent):
    later = (Word(word, at, at + 1) for at, word in enumerate(after.split(), start=20))
    assert by_templates(Wording((*wording(before).words, *later)), IN_PLAY).intent is intent
