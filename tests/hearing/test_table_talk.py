"""What speaks against an interrupt, and what only seems to."""

import pytest

from gamemaster.dialogue.listening import Expect, Listening
from gamemaster.game.seating import parse_players
from gamemaster.languages import load_language
from gamemaster.understanding.phrasebook import phrasebook
from gamemaster.understanding.sentence import parse
from gamemaster.understanding.table_talk import find_interrupt

IN_PLAY = phrasebook(Listening(Expect.TALK, parse_players("Maria,Peter,Lucy")), load_language("en"))


@pytest.mark.parametrize(
    "text",
    [
        "I'd like to reveal that I am the spy",
        "I would like to say I'm the spy",
        "I have to tell you that I'm the spy",
        "I'm telling you I'm the spy",
        "You should know I'm the spy",
        "Like it or not I'm the spy",
        "Let me just say I accuse Peter",
        "Put the cake down I accuse Peter",
        "That's why I accuse Peter",
        "I don't think so I accuse Peter",
        "Believe me I'm the spy",
        "I'll tell you what I'm the spy",
        "Time to guess I'm the spy",
        "After all that I'm the spy",
        "Before the bell goes I'm the spy",
        "You'll never believe this but I'm the spy",
        "After what Lucy said, I accuse Peter",
        "I may as well tell you I'm the spy",
        "I said I accuse Peter",
    ],
)
def test_any_words_may_lead_up_to_an_interrupt(text):
    assert find_interrupt(parse(text), IN_PLAY)


@pytest.mark.parametrize(
    "text",
    [
        "It sounds like I'm the spy",
        "Like I'm the spy",
        "You want to say I'm the spy",
        "What if I want to say I'm the spy",
        "Do I have to say I accuse Peter",
        "You think I'm saying I'm the spy",
        "Did I say I'm the spy",
        "There's no chance I'm the spy",
        "It's not that I'm the spy",
        "You keep claiming I'm the spy",
        "Every time I accuse Peter he wins",
        "Wait until I'm the spy",
        "Before I accuse Peter one more question",
        "But you think I'm the spy",
        "What if I said I'm the spy",
        "Lucy said, I accuse Peter",
    ],
)
def test_but_not_a_report_a_question_or_a_supposition(text):
    assert not find_interrupt(parse(text), IN_PLAY)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("I'm the spy, nobody move", True),
        ("I accuse Peter, before the time runs out", True),
        ("I accuse Peter before the time runs out", True),
        ("I accuse Peter before", False),
        ("I accuse Peter every time", False),
        ("I accuse, nobody", False),
        ("I'm the spy, just kidding", False),
    ],
)
def test_a_new_clause_may_follow_unless_it_takes_the_interrupt_back(text, counts):
    assert bool(find_interrupt(parse(text), IN_PLAY)) == counts


@pytest.mark.parametrize(
    ("text", "counts"),
    [("Should I accuse Peter", False), ("Who would I accuse", False), ("Yes I would I'm the spy", True)],
)
def test_a_helping_verb_makes_a_question_only_of_an_accusation(text, counts):
    assert bool(find_interrupt(parse(text), IN_PLAY)) == counts
