"""Keeps what the loudspeaker played in step with its echo, when the sound card's lag jumps.

A canceller would take seconds to learn the room again. Only the lag has changed, so that is taken out first.
"""

import numpy as np

from gamemaster.sound import HEARING_RATE, Samples

LONGEST_LAG = round(0.5 * HEARING_RATE)

_WINDOW = round(0.24 * HEARING_RATE)  # of the microphone: a jump shows once it fills most of this
_SIZE = 12_000  # for the transforms: the lag and the window, made up to a size that is quick
# Two sharp edges would match each other better than any echo.
_HEARD_TAPER = np.hanning(_WINDOW).astype(np.float32)
_PLAYED_TAPER = np.insert(_HEARD_TAPER, _WINDOW // 2, np.ones(LONGEST_LAG))
_HEAD_START = round(0.02 * HEARING_RATE)  # the loudest path from the loudspeaker may not be the first
_TURNS = 2j * np.pi * np.arange(5000 * _SIZE // HEARING_RATE) / _SIZE  # each frequency's, in one sample
_LEARNING_RATE = 0.02
_NO_ROOM = 0.02  # a faint echo by one straight path, until more is known
_AUDIBLE = 0.001
_ENOUGH_SOUND = 0.5  # of what was lately played: a mere scrap of a line matches anything
_CLEAR = 8.0  # standard deviations of a peak, for it to be an echo
_BETTER = 2.0  # times the match at the present lag, or two reflections would take turns


class Aligner:
    def __init__(self) -> None:
        self.lag = 0  # samples
        self._room = np.full(len(_TURNS), _NO_ROOM, complex)  # the phases of its echo, without the lag
        self._heard = np.zeros(_WINDOW, np.float32)
        self._played = np.zeros(LONGEST_LAG + _WINDOW, np.float32)

    def delayed(self, microphone: Samples, played: Samples) -> Samples:
        """What was played, held back until just before its echo."""
        self._heard = np.concatenate([self._heard[len(microphone) :], microphone])
        self._played = np.concatenate([self._played[len(played) :], played])
        if np.mean(np.abs(self._played) > _AUDIBLE) > _ENOUGH_SOUND:
            self._follow()
        end = len(self._played) - max(0, self.lag - _HEAD_START)
        return self._played[end - len(played) : end]

    def _follow(self) -> None:
        """Match by phase alone, which gives a sharp peak, and against the whole shape of the room's echo."""
        played, heard = self._played * _PLAYED_TAPER, self._heard * _HEARD_TAPER
        cross = (np.fft.rfft(played, _SIZE) * np.fft.rfft(heard, _SIZE).conj())[: len(_TURNS)]
        phases = cross / (np.abs(cross) + 1e-9)
        matches = np.fft.irfft(phases * self._room.conj(), _SIZE)[LONGEST_LAG::-1]
        best = int(matches.argmax())
        if matches[best] > _CLEAR * np.sqrt(np.mean(matches**2)):
            if matches[best] > _BETTER * matches[self.lag]:
                self.lag = best
            self._room += _LEARNING_RATE * (phases * np.exp(_TURNS * (LONGEST_LAG - self.lag)) - self._room)
        else:  # in case the shape was learnt wrongly, or the loudspeaker has been moved
            self._room += _LEARNING_RATE * (_NO_ROOM - self._room)
