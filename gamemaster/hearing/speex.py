"""SpeexDSP's echo canceller, and its filter for the echo that is left.

That filter lowers only the frequencies in which echo is expected. A canceller made for calls, such as
WebRTC's, mutes whoever talks over it.
"""

import ctypes
import weakref
from ctypes.util import find_library

import numpy as np

from gamemaster.errors import UserError
from gamemaster.hearing.gate import TICK_SAMPLES
from gamemaster.sound import FULL_SCALE, HEARING_RATE, Samples, as_integers

_FRAME = TICK_SAMPLES // 2  # the filter delays the sound by one
_LONGEST_ECHO = round(0.56 * HEARING_RATE)  # the sound card's buffers, then the room's ringing

# From speex_echo.h and speex_preprocess.h
_SET_SAMPLING_RATE = 24
_SET_NOISE_SUPPRESS = 18
_SET_ECHO_STATE = 24


class Canceller:
    def __init__(self) -> None:
        if (library := find_library("speexdsp")) is None:
            raise UserError("the echo canceller is missing: sudo apt install libspeexdsp1")
        self._speex = speex = ctypes.CDLL(library)
        speex.speex_echo_state_init.restype = speex.speex_preprocess_state_init.restype = ctypes.c_void_p
        self._state = ctypes.c_void_p(speex.speex_echo_state_init(_FRAME, _LONGEST_ECHO))
        speex.speex_echo_ctl(self._state, _SET_SAMPLING_RATE, ctypes.byref(ctypes.c_int(HEARING_RATE)))
        self._filter = ctypes.c_void_p(speex.speex_preprocess_state_init(_FRAME, HEARING_RATE))
        speex.speex_preprocess_ctl(self._filter, _SET_ECHO_STATE, self._state)
        # The room's noise is left alone, since the later stages judge a voice against it.
        speex.speex_preprocess_ctl(self._filter, _SET_NOISE_SUPPRESS, ctypes.byref(ctypes.c_int(0)))
        self._silent_for = 0  # samples since the loudspeaker sounded
        # Not at exit, when the listening thread may still be at work.
        weakref.finalize(self, speex.speex_echo_state_destroy, self._state).atexit = False
        weakref.finalize(self, speex.speex_preprocess_state_destroy, self._filter).atexit = False

    def cancel(self, microphone: Samples, played: Samples) -> tuple[Samples, Samples]:
        """From one tick of each, what is left when the echo is subtracted, and when it is filtered too."""
        left, filtered = np.empty((2, TICK_SAMPLES), np.int16)
        buffers = (as_integers(microphone), as_integers(played), left, filtered)
        for heard, reference, frame, copy in zip(
            *(each.reshape(-1, _FRAME) for each in buffers), strict=True
        ):
            self._silent_for = 0 if reference.any() else self._silent_for + _FRAME
            if self._silent_for < 2 * _LONGEST_ECHO:
                self._speex.speex_echo_cancellation(self._state, heard.ctypes, reference.ctypes, frame.ctypes)
            else:  # for most of a round there is no echo, so its CPU is saved
                frame[:] = heard
            copy[:] = frame
            self._speex.speex_preprocess_run(self._filter, copy.ctypes)
        return np.array(left / FULL_SCALE, np.float32), np.array(filtered / FULL_SCALE, np.float32)
