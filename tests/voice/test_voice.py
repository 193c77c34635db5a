"""The real engines, in their worker process."""

import errno
import signal
import threading
from contextlib import closing
from dataclasses import replace
from math import inf

import numpy as np
import pytest

from gamemaster.app.simulated_room import Tape
from gamemaster.app.voices import open_engine, open_speaker
from gamemaster.dialogue.state import Manner
from gamemaster.languages import load_language
from gamemaster.sound import Sound
from gamemaster.voice.engine import Engine
from gamemaster.voice.render_cache import RenderCache
from gamemaster.voice.speaker import VoiceSpeaker
from tests.app.virtual_room import wait_for
from tests.simulation import Simulation

LINE = "Isaac, is Maria the spy?"
BEEP = Sound(np.ones(100, np.float32), 16_000)


@pytest.fixture
def engine():
    with closing(open_engine("espeak", load_language("en"))) as engine:
        yield engine


def test_no_line_comes_out_empty_or_cut(engine):
    lengths = [engine.render(LINE, 165).seconds for _ in range(30)]
    assert 1 < min(lengths) <= max(lengths) < 1.1 * min(lengths)


def test_each_line_has_its_own_pace_and_needs_no_second_try(engine):
    worker = engine.worker
    slow, fast = zip(
        *([engine.render(LINE, pace).seconds for pace in (110, 220)] for _ in range(50)), strict=True
    )
    assert min(slow) > 1.5 * max(fast)
    assert engine.worker is worker


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL], ids=["hangs", "dies"])
def test_a_line_is_tried_again_on_a_new_worker(engine, fault):
    engine.worker.send_signal(fault)
    assert engine.render(LINE, 165).seconds > 1


def test_a_line_ahead_has_no_time_limit_until_another_is_waiting(engine):
    engine.render(LINE, 165)
    engine.limits, worker = replace(engine.limits, attempts=1, spare_seconds=0), engine.worker
    worker.send_signal(signal.SIGSTOP)
    waiting = iter([False] * 30)  # asked for longer than the line takes to say
    assert engine.render("A", 165, lambda: next(waiting, True), urgent=False) is None
    assert list(waiting) == []
    assert engine.worker is not worker


def test_a_name_is_not_read_as_markup(engine):
    plain = engine.render("Pass to break time 9 s", 165).seconds
    assert engine.render('Pass to <break time="9s"/>', 165).seconds < plain + 2
    assert engine.render("[[Maria]]", 165).seconds == pytest.approx(engine.render("Maria", 165).seconds, 0.1)


class LabelledTape(Tape):
    label = ""

    def play(self, sound, label):
        super().play(sound, label)
        self.label = label


def rendered(speaker):
    return wait_for(lambda: speaker.advance() or speaker.remaining != inf)


def heard_on(tape, simulation, speaker):
    """Let the game master finish. Gives each line that reached the loudspeaker, with its length."""
    lines = {}
    while not simulation.table.idle:
        assert rendered(speaker)
        lines[tape.label] = tape.remaining
        tape.cut()
        simulation.table.elapse(simulation.table.hush)
    return lines


def test_a_mandarin_game_is_spoken():
    tape = LabelledTape()
    with open_speaker("espeak", load_language("zh"), lambda: tape) as speaker:
        simulation = Simulation("小明,妈妈,Anne", speaker=speaker, language="zh", rounds=1)
        simulation.say(*["给我看", "好了"] * 3, "准备好了", "我指认妈妈", "小明", "同意", "是")
        spoken = heard_on(tape, simulation, speaker)
    assert simulation.last("game_end")
    assert not speaker.mute
    assert len(spoken) > 20
    # A voice that does not know the characters says "Chinese letter" for each, and takes far longer.
    assert 0.1 < sum(spoken.values()) / sum(map(len, spoken)) < 0.4


def test_a_voice_that_renders_nothing_has_its_lines_shown():
    tape = LabelledTape()
    with closing(RenderCache(Engine("piper", "no such weights"))) as cache:
        speaker = VoiceSpeaker(cache, 165, lambda: tape)
        simulation = Simulation("Anne,Juan,Maria", speaker=speaker, rounds=1)
        heard_on(tape, simulation, speaker)
    assert simulation.prompt == "show Anne"
    assert simulation.scenes[-1].unspoken
    assert simulation.scenes[-1].caption.endswith("Say show me, then done.")


@pytest.mark.parametrize("failing", ["Anne, take the screen", "I've lost"], ids=["wanted now", "ahead"])
def test_an_exception_in_the_voice_thread_escapes_and_does_not_hang_the_game(engine, monkeypatch, failing):
    escaped, tape = [], LabelledTape()
    monkeypatch.setattr(threading, "excepthook", lambda failure: escaped.append(failure.exc_type))
    monkeypatch.setattr(engine, "render", lambda line, *_, **__: 1 / 0 if failing in line else BEEP)
    with closing(RenderCache(engine)) as cache:
        speaker = VoiceSpeaker(cache, 165, lambda: tape)
        simulation = Simulation("Anne,Juan,Maria", speaker=speaker, rounds=1)
        assert wait_for(lambda: escaped) == [ZeroDivisionError]
        simulation.say("show me", "done")
        heard_on(tape, simulation, speaker)
    assert simulation.prompt == "show Juan"


def test_the_voice_comes_back_after_a_worker_could_not_be_started(engine, monkeypatch):
    def no_memory(*_, **__):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    with monkeypatch.context() as patch:
        patch.setattr("subprocess.Popen", no_memory)
        engine.worker.kill()
        assert engine.render(LINE, 165) is None
    assert engine.render(LINE, 165).seconds > 1


def test_asking_how_much_remains_starts_nothing(engine):
    tape = Tape()
    with closing(RenderCache(engine)) as cache:
        speaker = VoiceSpeaker(cache, 165, lambda: tape)
        speaker.adopt(Manner(), [])
        speaker.prepare(LINE)
        speaker.start(LINE)
        cache.request("A later line.").result()
        assert (speaker.remaining, tape.remaining) == (inf, 0)
        speaker.advance()
        assert speaker.remaining == tape.remaining > 1


def test_louder_and_slower():
    tape = Tape()

    def spoken(manner):
        speaker.adopt(manner, [])
        speaker.prepare(LINE)
        speaker.start(LINE)
        assert rendered(speaker)
        return tape.remaining, max(abs(tape.take()).max() for _ in range(25))

    with open_speaker("espeak", load_language("en"), lambda: tape) as speaker:
        (length, peak), (longer, higher) = spoken(Manner()), spoken(Manner(volume=1, pace=-1))
    assert longer > 1.05 * length
    assert higher > 1.2 * peak
