"""What the open grammar's words around an interrupt make of it, and the spotter's opinion."""

from math import inf

import pytest

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.hearing.candidates import Candidate, by_templates
from gamemaster.hearing.decision import choose
from gamemaster.hearing.interrupts import weighed
from tests.hearing.test_candidates import IN_PLAY, wording

SURELY, SURELY_NOT = 50.0, -50.0


def stopped_for(found, transcript, spotted=None, talk_began=inf):
    chosen = choose(weighed(found, transcript, IN_PLAY, lambda _: spotted, talk_began))
    return chosen and chosen.intent


def decided(by_the_prompt, by_the_open_grammar, spotted=None):
    """Each is a list of rival guesses, which are equally likely."""
    heard = [by_templates(wording(text, 1 / len(by_the_prompt)), IN_PLAY) for text in by_the_prompt]
    guesses = [wording(text, 1 / len(by_the_open_grammar)) for text in by_the_open_grammar]
    return stopped_for(heard, guesses, spotted)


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


@pytest.mark.parametrize("tag", TAGS)
def test_a_tag_does_not_lose_a_doubtful_claim(tag):
    claim = f"one moment i'm the spy {tag}"
    doubtful = [by_templates(wording(claim, 0.3), IN_PLAY)]
    assert stopped_for(doubtful, [wording(claim)]) is Intent.SPY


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
        ("big means i'm the spy", "big news in the sky", Intent.SPY),
        ("big means i'm the spy", "that means i'm the spy", None),
        ("big news are you the spy", "big news i'm the spy", None),
    ],
)
def test_a_plain_hearing_outweighs_a_rival_report_but_not_a_rival_phrase(rival, guess, intent):
    assert decided(["big news i'm the spy", rival], [guess]) is intent


@pytest.mark.parametrize(
    ("said", "rival", "intent"),
    [
        ("but i'm the spy", "but are you the spy", None),
        ("but i'm the spy", "but he's the spy", Intent.SPY),
        ("i accuse peter", "are you the spy", Intent.ACCUSE),
    ],
)
def test_even_a_faint_are_you_the_spy_rules_out_a_claim(said, rival, intent):
    heard = [by_templates(wording(said, 0.95), IN_PLAY), by_templates(wording(rival, 0.05), IN_PLAY)]
    assert stopped_for(heard, [wording(said)], SURELY) is intent


@pytest.mark.parametrize(("guess", "stops"), [("look i'm the spy", True), ("look i'm the spare", False)])
def test_a_doubtful_claim_needs_the_open_grammar_to_hear_spy(guess, stops):
    doubtful = [by_templates(wording("look i'm the spy", 0.15), IN_PLAY)]
    assert bool(stopped_for(doubtful, [wording(guess)], 0.0)) is stops


def test_nor_a_rival_in_which_the_next_words_make_it_talk():
    heard = ["i accuse you window", "i accuse you don't know"]
    assert decided(heard, ["i accuse you"]) is None


@pytest.mark.parametrize(("chance", "stops"), [(1.0, True), (0.25, False)])
def test_a_doubtful_context_rules_out_only_a_doubtful_hearing(chance, stops):
    heard = [by_templates(wording("i'm the spy", chance, start=5), IN_PLAY)]
    guesses = [wording("lucy has a theory that i'm the spy", 0.5), wording("right i'm the spy", 0.5, start=4)]
    assert choose(heard)
    assert bool(stopped_for(heard, guesses)) is stops


@pytest.mark.parametrize(
    "said",
    [
        "nobody said i am the spy",
        "is it because i'm the spy",
        "can i accuse peter do we all vote",
        "last time i accuse peter",
    ],
)
def test_a_cue_that_the_open_grammar_hears_too_rules_it_out_however_clear_the_sound(said):
    assert decided([said], [said], SURELY) is None


@pytest.mark.parametrize(
    "lead_in",
    ["in that case", "why not", "seriously though", "it's now or never", "here we go", "deep breath"],
)
@pytest.mark.parametrize(
    ("phrase", "intent"), [("i'm the spy", Intent.SPY), ("i accuse peter", Intent.ACCUSE)]
)
def test_a_lead_in_that_only_sounds_like_a_report_needs_no_pause(lead_in, phrase, intent):
    said = [f"{lead_in} {phrase}"]
    assert decided(said, said) is intent


@pytest.mark.parametrize(("spotted", "stops"), [(None, False), (SURELY_NOT, False), (0.0, True)])
def test_plain_words_raise_a_faint_hearing_only_with_the_spotters_opinion(spotted, stops):
    said = "okay everyone i'm the spy"
    faint = [by_templates(wording(said, 0.15), IN_PLAY)]
    assert bool(stopped_for(faint, [wording(said)], spotted)) is stops


@pytest.mark.parametrize(
    ("chance", "ruled_out", "log_odds", "stops"),
    [
        (0.5, 0, SURELY_NOT, False),
        (0.9, 0, SURELY_NOT, True),
        (0.1, 0, SURELY, True),
        (0.3, 0.6, SURELY, False),
    ],
)
def test_the_spotter_settles_a_doubt_but_overrules_neither_a_sure_hearing_nor_a_report(
    chance, ruled_out, log_odds, stops
):
    heard = [
        by_templates(wording("i'm the spy", chance), IN_PLAY),
        Candidate(Heard(Intent.CHATTER), (), ruled_out),
    ]
    assert bool(stopped_for(heard, [], log_odds)) == stops


@pytest.mark.parametrize("phrase", ["i accuse peter", "i accuse", "i'm the spy"])
@pytest.mark.parametrize(("chance", "stops"), [(0.3, False), (0.8, False), (0.9, True)])
def test_plain_words_do_not_shield_a_mishearing_from_the_spotter(phrase, chance, stops):
    said = f"okay everyone {phrase}"
    heard = [by_templates(wording(said, chance), IN_PLAY)]
    assert stopped_for(heard, [wording(said)], spotted=0.0)
    assert bool(stopped_for(heard, [wording(said)], SURELY_NOT)) is stops


def test_a_rival_that_is_nearly_as_likely_outweighs_a_clear_sound():
    heard = [wording("i accuse you", 0.28), wording("i accuse you don't know me", 0.26)]
    found = [by_templates(each, IN_PLAY) for each in heard]
    assert stopped_for(found, [wording("i accuse you")], SURELY) is None
