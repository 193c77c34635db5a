"""When a live listener does without a second decoding."""

from gamemaster.hearing.pace import Pace


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def after_slow_decodings(behind):
    clock = Clock()
    pace = Pace(clock)
    for _ in range(20):
        with pace.decoding(2):
            clock.now += 1
    pace.set_behind(behind)
    return pace


def test_a_recording_waits_for_every_decoding():
    assert after_slow_decodings(behind=None).allows(60)


def test_a_microphone_waits_only_for_what_its_backlog_can_take():
    assert after_slow_decodings(behind=0).allows(2)
    assert not after_slow_decodings(behind=0).allows(4)
    assert not after_slow_decodings(behind=1).allows(2)


def test_time_is_spare_only_while_the_reply_would_still_be_prompt():
    assert after_slow_decodings(behind=0).allows(1, spare=True)
    assert not after_slow_decodings(behind=0).allows(2, spare=True)
    assert after_slow_decodings(behind=None).allows(60, spare=True)


def test_a_slow_spell_is_forgotten():
    pace = after_slow_decodings(behind=0)
    assert any(pace.allows(4) for _ in range(10))
