"""A rival guess that is a template from end to end counts for more than the recogniser gives it."""

import pytest

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.candidates import by_templates, chance_of, pooled
from gamemaster.hearing.decision import choose
from gamemaster.hearing.priors import with_priors
from tests.hearing.test_candidates import ASKED_WHO, IN_PLAY, wording


def weighed(book, guesses):
    found = (by_templates(wording(text, chance), book) for text, chance in guesses.items())
    return pooled(with_priors([each for each in found if each], book.listening.expect))


@pytest.mark.parametrize(
    ("book", "guesses", "meaning"),
    [
        (IN_PLAY, {"game master i'll": 0.9, "game master help": 0.1}, (Intent.HELP, None)),
        (ASKED_WHO, {"maria see": 0.55, "lucy": 0.45}, (Intent.PLAYER, "Lucy")),
        (ASKED_WHO, {"i vote result": 0.95, "i vote for lucy": 0.05}, (Intent.PLAYER, "Lucy")),
        (ASKED_WHO, {"it isn't lucy": 0.5, "it is lucy": 0.5}, (Intent.UNCLEAR, None)),
    ],
)
def test_a_whole_sentence_wins_over_scraps_but_not_over_its_denial(book, guesses, meaning):
    chosen = choose(weighed(book, guesses))
    assert (chosen.intent, chosen.value) == meaning


@pytest.mark.parametrize(("book", "phrase"), [(IN_PLAY, "game master pause"), (ASKED_WHO, "lucy")])
def test_talk_is_no_likelier_to_be_taken_for_a_call_or_a_bare_name(book, phrase):
    assert chance_of(weighed(book, {"the plates are hot": 0.95, phrase: 0.05})) == pytest.approx(0.05)
