import numpy as np
import pytest

from gamemaster.hearing.levels import advice
from tests.hearing.synthetic import spoken


@pytest.mark.parametrize(
    ("gain", "hiss", "expected"),
    [(0.5, 0.001, None), (8, 0.001, "clipping"), (0.01, 0.0001, "too quiet"), (0.1, 0.03, "too far")],
)
def test_advice_on_a_voice(gain, hiss, expected):
    speech = np.pad(spoken("I accuse Maria."), 32_000)
    heard = (gain * speech + hiss * np.random.default_rng(0).standard_normal(len(speech))).clip(-1, 1)
    given = advice([heard])
    assert (given and given.partition(":")[0]) == expected
