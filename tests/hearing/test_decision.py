"""Which of two meanings stands, when the second follows hard on the first."""

import pytest

from gamemaster.dialogue.listening import Heard, Intent
from gamemaster.hearing.candidates import Candidate
from gamemaster.hearing.decision import outlasts


def meaning(intent):
    return Candidate(Heard(intent), (), whole=True)


@pytest.mark.parametrize(
    ("alone", "stands"), [(meaning(Intent.YES), True), (meaning(Intent.NO), False), (None, False)]
)
def test_a_yes_stands_if_the_doubtful_rest_only_says_it_again(alone, stands):
    assert outlasts(meaning(Intent.YES), meaning(Intent.UNCLEAR), alone) == stands
