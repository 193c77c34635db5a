"""SpeexDSP's echo canceller.

It only subtracts the echo. A canceller made for calls, such as WebRTC's, also mutes whoever talks over it.
"""

import ctypes
import weakref
from ctypes.util import find_library

import numpy as np

from gamemaster.errors import UserError
from gamemaster.hearing.gate import TICK_SAMPLES
from gamemaster.sound import FULL_SCALE, HEARING_RATE, Samples, as_integers

_LONGEST_ECHO = round(0.56 * HEARING_RATE)  # the sound card's buffers, then the room's ringing

_SET_SAMPLING_RATE = 24  # from speex_echo.h


class Canceller:
    def __init__(self) -> None:
        if (library := find_library("speexdsp")) is None:
            raise UserError("the echo canceller is missing: sudo apt install libspeexdsp1")
        self._speex = speex = ctypes.CDLL(library)
        speex.speex_echo_state_init.restype = ctypes.c_void_p
        self._state = ctypes.c_void_p(speex.speex_echo_state_init(TICK_SAMPLES, _LONGEST_ECHO))
        speex.speex_echo_ctl(self._state, _SET_SAMPLING_RATE, ctypes.byref(ctypes.c_int(HEARING_RATE)))
        # Not at exit, when the listening thread may still be at work.
        weakref.finalize(self, speex.speex_echo_state_destroy, self._state).atexit = False

    def cancel(self, microphone: Samples, played: Samples) -> Samples:
        """One tick of each."""
        left = np.empty(TICK_SAMPLES, np.int16)
        buffers = (as_integers(microphone), as_integers(played), left)
        self._speex.speex_echo_cancellation(self._state, *(buffer.ctypes for buffer in buffers))
        return np.array(left / FULL_SCALE, np.float32)
