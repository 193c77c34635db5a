"""Talking about a player puts no question to them."""

import pytest

from gamemaster.dialogue.listening import Expect, Intent
from tests.hearing.synthetic import at, in_room, spoken

AS_A_QUESTION = pytest.mark.xfail(strict=True, reason="the word after the name is heard as a question's")
MISHEARD_IN = {
    "Peter is lying.": (),
    "Maria is the spy.": ("awb",),
    "Peter can't be the spy.": ("slt", "awb"),
    "Maria hasn't been asked yet.": ("awb",),
    "Peter was a bit vague.": ("slt",),
}


@pytest.mark.parametrize(
    ("remark", "voice"),
    [
        pytest.param(remark, voice, marks=[AS_A_QUESTION] if voice in misheard else [])
        for remark, misheard in MISHEARD_IN.items()
        for voice in ("rms", "slt", "awb")
    ],
)
def test_a_remark_does_not_pass_the_turn(listener, remark, voice):
    listener.listen_for(at(Expect.TALK))
    heard = listener.feed(in_room("kitchen", spoken(remark, voice)))
    assert Intent.ASK not in [each.intent for each in heard]
