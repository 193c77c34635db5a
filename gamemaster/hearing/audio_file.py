"""Reads a recording, from a file or a pipe, in blocks at the listener's rate."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from gamemaster.errors import UserError
from gamemaster.hearing.gate import TICK
from gamemaster.sound import HEARING_RATE, Samples

RATES = range(4_000, 768_001)

_SAMPLE_BYTES = {"PCM_U8": 1, "PCM_16": 2, "PCM_24": 3, "PCM_32": 4, "FLOAT": 4, "DOUBLE": 8}


def read_blocks(path: Path) -> Iterator[tuple[float, Samples]]:
    """Give each block, after the count of seconds that have been read with it."""
    # By its descriptor, so that the content tells the format and a name such as a.raw does not.
    with _reading(path), path.open("rb") as file, soundfile.SoundFile(os.dup(file.fileno())) as audio:
        rate, at = audio.samplerate, 0.0
        if rate not in RATES:
            raise UserError(f"{path} is marked as {rate} Hz: the rate has to be {RATES[0]} to {RATES[-1]} Hz")
        resampler = soxr.ResampleStream(rate, HEARING_RATE, 1)
        for frames in _frames(audio, file, round(TICK * rate)):
            at += len(frames) / rate
            yield at, resampler.resample_chunk(np.nan_to_num(frames).clip(-1, 1).mean(axis=1))
        if not at:
            raise UserError(f"there is no sound in {path}")
        yield at, resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def _frames(audio: soundfile.SoundFile, file: io.BufferedReader, count: int) -> Iterator[Samples]:
    while len(frames := audio.read(count, "float32", always_2d=True)):
        yield frames
    if audio.frames or audio.subtype not in _SAMPLE_BYTES:
        return
    # A recorder that was stopped short leaves a length of zero in the header, and its samples after it.
    layout = {"samplerate": audio.samplerate, "channels": audio.channels, "subtype": audio.subtype}
    while data := file.read(count * audio.channels * _SAMPLE_BYTES[audio.subtype]):
        yield soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True, format="RAW", **layout)[0]


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    except soundfile.LibsndfileError as error:
        raise UserError(f"cannot read {path} as a recording: {error.error_string}") from error
