"""Cuts the room's sound into utterances: at its pauses, and where a player stops while others talk on."""

from collections import deque
from itertools import islice
from math import inf

import numpy as np

from gamemaster.hearing.foreground import HINDSIGHT, Foreground
from gamemaster.hearing.gate import TICK, TICK_SAMPLES, Gate
from gamemaster.hearing.utterance import Span, Utterance
from gamemaster.sound import Samples

# In ticks
_LEAD_IN = 12  # the gate opens late, and a recogniser likes to hear the room first
_PAUSE = 5  # a decoder would wait four times as long
_PAUSE_IN_TALK = 6  # the same, for a player among others
_SYLLABLE = 4
_LONG, _DIP = 150, 2  # in a long utterance, any dip is a place to cut
_LONGEST = 300
_TRAILING_OFF = 14  # at a quiet table, less sound than this beside the player's is their own softer words
_LATELY, _BUSY = 125, 25  # so much of that time in the background's talk makes a busy table

# Chances that a player is speaking
_UNLIKELY = 0.25
_LIKELY = 0.35
_CLEAR = 0.6  # on average over a span, for it to be more than the neighbour's louder moment
_OF_THE_PEAK = 0.55  # beside a clear voice, less than this share of its chance is somebody else

# Chances that there is a neighbour. Without one, a voice that rises and falls is one speaker's
_NEIGHBOUR_BEGINS = 0.9  # one voice over loud dishes is often given more than a half
_NEIGHBOUR_ENDS = 0.4

_FAINT = 6.0  # decibels above the room's noise, which a swell of far babble seldom reaches
_DISTINCT = 17.0  # and at which the noise hides little of a word


class Segmenter:
    def __init__(self) -> None:
        self.now = 0.0  # seconds of audio
        self.length = 0  # of the open utterance, in ticks
        self._gate, self._foreground = Gate(), Foreground()
        self._tape: deque[Samples] = deque(maxlen=_LONGEST + _LEAD_IN)
        self._chances = np.zeros(_LONGEST + _LEAD_IN, np.float32)  # that a player was speaking, for each tick
        self._sounding = np.zeros(_LONGEST + _LEAD_IN, bool)
        self._quiet = 0  # ticks since speech last ended
        self._level = -inf
        self._opened = 0.0
        self._has_neighbour = False

    def add(self, tick: Samples) -> Samples | None:
        """Give the samples that the open utterance has gained, or None between utterances."""
        self._follow(tick)
        self._quiet += 1
        if not self.length and not (self._gate.opens or self._stands_out):
            return None
        fresh = 1
        if not self.length:
            fresh, self._opened = min(self._quiet, _LEAD_IN), self.now
        self.length += fresh
        self._level = max(self._level, self._gate.level)
        if self._gate.stays_open:
            self._quiet = 0
        return self._last(fresh)

    @property
    def ended(self) -> bool:
        if self.length >= _LONGEST or (self.length >= _LONG and self._quiet >= _DIP):
            return True
        player = self._player()
        since = self.length - player.stop if player else None
        if self._quiet >= _PAUSE:
            return since is None or since >= _PAUSE - 1
        if since is None or not self._has_neighbour:
            return False
        return since >= (_PAUSE_IN_TALK if self._is_busy else _TRAILING_OFF)

    def may_go_on(self, overlapped: bool) -> bool:
        """True if the last speaker may have begun again. Among other talk, mere sound is no sign of that."""
        if overlapped:
            return self._is_clear(self._player()) or bool(self._chances[-1] > _CLEAR)
        return bool(self.length or self._gate.stirring or self._chances[-1] > _CLEAR)

    def began_speaking_by(self, moment: float) -> bool:
        """True if a player who had begun by then is still speaking."""
        is_players = not self._has_neighbour or self._is_clear(self._player())
        return bool(self.length) and self._opened <= moment and is_players

    def cut(self) -> Utterance:
        start, ticks, sounding = self.now - self.length * TICK, self._player(), self._sounding[-self.length :]
        player, overlapped, busy, under_way = None, False, self._is_busy, self._opened
        if ticks:
            player = Span(start + ticks.start * TICK, start + ticks.stop * TICK)
            beside = int(sounding.sum() - sounding[ticks].sum())
            overlapped = self._has_neighbour and (busy or beside >= _TRAILING_OFF)
            if overlapped:
                self._quiet = self.length - ticks.stop
                under_way = max(under_way, player.start + _SYLLABLE * TICK)
        end, amid_talk = self.now - self._quiet * TICK, busy and not self._is_clear(ticks)
        if player:
            end = max(end, player.end)  # the gate is deaf to the "s" of "yes"
        rise = self._level - self._gate.noise
        faint, distinct = not self._has_neighbour and rise < _FAINT, rise > _DISTINCT
        utterance = Utterance(
            start, under_way, end, self._level, player, amid_talk, overlapped, busy, faint, distinct
        )
        self.length, self._level = 0, -inf
        return utterance.alone() if (player or busy) and not self._has_neighbour else utterance

    def forget(self) -> None:
        """Drop the open utterance, and begin the next no earlier than now."""
        self.length, self._quiet, self._level = 0, 0, -inf

    def between(self, start: float, end: float = inf) -> Samples:
        """As much of that time as is still kept, and has been."""
        samples = self._last(max(1, round((self.now - start) / TICK)))
        return samples[: len(samples) - round(max(0, self.now - end) / TICK) * TICK_SAMPLES]

    def _follow(self, tick: Samples) -> None:
        self.now += TICK
        self._tape.append(tick)
        self._gate.follow(tick)
        for history in (self._chances, self._sounding):
            history[:-1] = history[1:]
        self._chances[-HINDSIGHT:] = self._foreground.follow(tick)
        self._sounding[-1] = self._gate.stays_open
        enough = _NEIGHBOUR_ENDS if self._has_neighbour else _NEIGHBOUR_BEGINS
        self._has_neighbour = self._foreground.neighbour > enough
        if not self._has_neighbour:  # the network is not trained on the gaps between turns
            near_sound = np.convolve(self._sounding[-2 * HINDSIGHT :], np.ones(2 * _SYLLABLE + 1), "same") > 0
            self._chances[-HINDSIGHT:] *= near_sound[-HINDSIGHT:]

    @property
    def _is_busy(self) -> bool:
        return bool(np.sum((self._sounding & (self._chances < _UNLIKELY))[-_LATELY:]) >= _BUSY)

    @property
    def _stands_out(self) -> bool:
        return bool(self._chances[-_SYLLABLE:].min() > _LIKELY)

    def _player(self) -> range:
        """The run of ticks in the open utterance that is likeliest to be a player's. It can be empty."""
        chances = self._chances[len(self._chances) - self.length :]
        totals = np.cumsum([0, *(chances - max(_LIKELY, _OF_THE_PEAK * chances.max(initial=0)))])
        stop = int(np.argmax(totals - np.minimum.accumulate(totals)))
        ticks = range(int(totals[: stop + 1].argmin()), stop)
        return ticks if len(ticks) >= _SYLLABLE else range(0)

    def _is_clear(self, ticks: range) -> bool:
        return bool(ticks and self._chances[-self.length :][ticks].mean() >= _CLEAR)

    def _last(self, ticks: int) -> Samples:
        return np.concatenate(list(islice(reversed(self._tape), ticks))[::-1])
