"""Following the lag between the loudspeaker and its echo."""

import numpy as np
import pytest

from gamemaster.hearing.echo import EchoFilter
from gamemaster.hearing.lag import Aligner
from gamemaster.hearing.speex import Canceller
from scripts.hearing_benchmark.corpus import read_audio
from scripts.hearing_benchmark.rooms import seat
from scripts.hearing_benchmark.takes import ticks
from scripts.hearing_benchmark.voices import Voice
from tests.hearing.synthetic import spoken

LINE = "The clock is running again, with two minutes and thirty seconds to go."


def announcements(lags):
    """For each lag, the ticks of the microphone and the loudspeaker during one line."""
    chance = np.random.default_rng(0)
    room, played = seat(0.3, 3, chance), np.pad(read_audio(Voice("espeak", "en").say(LINE)), (0, 16_000))
    echo = np.convolve(played, room / np.linalg.norm(room) / 2)
    for lag in lags:
        heard = np.pad(echo, (lag, 0))[: len(played)] + 0.001 * chance.standard_normal(len(played))
        yield [(a, b) for (_, a), (_, b) in zip(ticks(heard.astype(np.float32)), ticks(played), strict=True)]


def test_the_lag_is_found_to_the_sample_after_each_jump():
    aligner, lags = Aligner(), [2400, 3901, 1100]
    for lag, line in zip(lags, announcements(lags), strict=True):
        for microphone, played in line:
            aligner.delayed(microphone, played)
        assert aligner.lag == lag


def test_with_no_echo_there_is_no_lag():
    aligner, (line,) = Aligner(), announcements([0])
    player = spoken("I like it best early in the morning, before the crowds.")
    for (_, microphone), (_, played) in zip(ticks(player), line, strict=False):
        aligner.delayed(microphone, played)
    assert aligner.lag == 0


@pytest.mark.parametrize("lag", [3900, 1100])
def test_after_a_jump_less_than_half_as_much_echo_is_left_as_by_speex_alone(lag):
    def left(cancel):
        lines = announcements([2400, 2400, 2400, lag])
        return [sum(np.sum(cancel(*tick) ** 2) for tick in line) for line in lines][-1]

    echo, speex = EchoFilter(), Canceller()
    assert left(lambda *tick: echo.cancel(*tick, "", 0)) < left(lambda *tick: speex.cancel(*tick)[1]) / 2
