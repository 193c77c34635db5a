"""Recordings as people have them, for `gamemaster hear`."""

import io
import os
from threading import Thread

import numpy as np
import pytest
import soundfile
import soxr

from gamemaster.hearing.audio_file import read_blocks
from tests.hearing.synthetic import spoken

TONE = np.sin(np.arange(8_000) / 5, dtype=np.float32) / 2


def wav(samples=TONE, rate=16_000, subtype="PCM_16", length=None):
    """`length` is written in the header in place of the true one."""
    file = io.BytesIO()
    soundfile.write(file, samples, rate, subtype, format="WAV")
    data = bytearray(file.getvalue())
    if length is not None:
        at = data.index(b"data") + 4
        data[at : at + 4] = length.to_bytes(4, "little")
        data[4:8] = min(length + 36, 2**32 - 1).to_bytes(4, "little")
    return bytes(data)


def as_file(path, data):
    path.write_bytes(data)


def as_pipe(path, data):
    os.mkfifo(path)
    Thread(target=path.write_bytes, args=[data], daemon=True).start()


@pytest.mark.parametrize("deliver", [as_file, as_pipe])
@pytest.mark.parametrize("length", [None, 0, 2**31 - 1, 2**32 - 1])
@pytest.mark.parametrize(("subtype", "channels"), [("PCM_16", 1), ("PCM_24", 2), ("FLOAT", 1)])
def test_a_wav_is_read_whole_whatever_its_name_and_header_say(tmp_path, deliver, length, subtype, channels):
    deliver(tmp_path / "a.raw", wav(np.column_stack([TONE] * channels), subtype=subtype, length=length))
    times, blocks = zip(*read_blocks(tmp_path / "a.raw"), strict=True)
    assert np.concatenate(blocks) == pytest.approx(TONE, abs=0.001)
    assert times[-1] == pytest.approx(0.5)


def test_samples_that_are_no_numbers_do_not_reach_the_listener(tmp_path):
    as_file(tmp_path / "a.wav", wav(np.array([np.nan, np.inf, -1e30, 0.5] * 100), subtype="FLOAT"))
    assert list(next(read_blocks(tmp_path / "a.wav"))[1][:4]) == [0, 1, -1, 0.5]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(bytes(range(1, 200)) * 50, "as a recording", id="no header"),
        pytest.param(b"", "as a recording", id="empty"),
        pytest.param(wav()[:30], "as a recording", id="half a header"),
        pytest.param(wav(TONE[:0]), "no sound", id="no samples"),
        pytest.param(wav(rate=1), "1 Hz", id="1 Hz"),
        pytest.param(wav(rate=10**9), "1000000000 Hz", id="1 GHz"),
    ],
)
def test_what_is_no_recording_is_refused_with_its_cause(gamemaster, tmp_path, data, cause):
    as_file(tmp_path / "a.raw", data)
    assert cause in gamemaster("hear", "--expect", "vote", tmp_path / "a.raw").refusal


@pytest.mark.parametrize(("name", "rate", "channels"), [("a.wav", 44_100, 2), ("a.flac", 22_050, 1)])
def test_hear_reads_any_rate_and_format(gamemaster, vosk_folder, tmp_path, name, rate, channels):
    speech = np.pad(spoken("I accuse Maria."), (16_000, 0))  # to its last sample
    soundfile.write(tmp_path / name, np.column_stack([soxr.resample(speech, 16_000, rate)] * channels), rate)
    heard = gamemaster(
        "hear", "--expect", "talk", "--players", "Maria,Peter,Zoë", "--model", vosk_folder, tmp_path / name
    )
    assert [(line["intent"], line["value"]) for line in heard.events] == [("accuse", "Maria")]
