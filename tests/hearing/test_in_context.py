"""What the open grammar's words around an interrupt make of it."""

import pytest

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.candidates import by_templates, pooled
from gamemaster.hearing.decision import choose
from gamemaster.hearing.in_context import in_context
from tests.hearing.test_candidates import IN_PLAY, wording


def decided(by_the_prompt, by_the_open_grammar):
    """Each is a list of rival guesses, which are equally likely."""
    heard = (by_templates(wording(text, 1 / len(by_the_prompt)), IN_PLAY) for text in by_the_prompt)
    guesses = [wording(text, 1 / len(by_the_open_grammar)) for text in by_the_open_grammar]
    chosen = choose(in_context(pooled(heard), guesses, IN_PLAY))
    return chosen and chosen.intent


@pytest.mark.parametrize(
    ("guess", "intent"),
    [
        ("lucy has a theory that i'm the spy", None),
        ("lucy has a theory that in the sky", None),
        ("lucy put that cake down i'm the spy", Intent.SPY),
        ("lucy put that cake down in the sky", Intent.SPY),
    ],
)
def test_a_report_rules_it_out_whatever_was_made_of_the_phrase_itself(guess, intent):
    assert decided(["lucy had to see it i'm the spy"], [guess]) is intent


TAGS = ("you lot", "my friends", "by the way", "to be honest", "for a change")


@pytest.mark.xfail(strict=True, reason="with no pause before it, a tag is read as a sign of a report")
@pytest.mark.parametrize("tag", TAGS)
def test_a_tag_does_not_lose_a_doubtful_claim(tag):
    claim = f"one moment i'm the spy {tag}"
    doubtful = [by_templates(wording(claim, 0.3), IN_PLAY)]
    assert choose(in_context(doubtful, [wording(claim)], IN_PLAY))


@pytest.mark.parametrize("tag", TAGS)
def test_a_report_with_a_tag_is_still_a_report(tag):
    report = f"lucy has a theory that i'm the spy {tag}"
    assert decided([f"lucy had to see it i'm the spy {tag}"], [report]) is None


def test_with_no_guess_it_stands():
    assert decided(["lucy had to see it i'm the spy"], []) is Intent.SPY


def test_a_call_is_always_meant():
    said = ["game master whenever i'm the spy"]
    assert decided(said, said) is Intent.SPY


@pytest.mark.parametrize(
    ("rival", "guess", "intent"),
    [
        ("big means i'm the spy", "big news i'm the spy", Intent.SPY),
        ("big means i'm the spy", "big news in the sky", None),
        ("big means i'm the spy", "that means i'm the spy", None),
        ("big news are you the spy", "big news i'm the spy", None),
    ],
)
def test_a_plain_hearing_outweighs_a_rival_report_but_not_a_rival_phrase(rival, guess, intent):
    assert decided(["big news i'm the spy", rival], [guess]) is intent


def test_nor_a_rival_in_which_the_next_words_make_it_talk():
    heard = ["i accuse you window", "i accuse you don't know"]
    assert decided(heard, ["i accuse you"]) is None


@pytest.mark.parametrize(("chance", "stops"), [(1.0, True), (0.25, False)])
def test_a_doubtful_context_rules_out_only_a_doubtful_hearing(chance, stops):
    heard = [by_templates(wording("i'm the spy", chance), IN_PLAY)]
    guesses = [wording("lucy has a theory that i'm the spy", 0.5), wording("right i'm the spy", 0.5)]
    assert choose(heard)
    assert bool(choose(in_context(heard, guesses, IN_PLAY))) is stops
