"""Following the speech at one prompt, from stretch to stretch, until something in it can be acted on."""

from dataclasses import dataclass, replace

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.beliefs import Belief, Wording, beliefs, context, pooled, wordings
from gamemaster.hearing.echo import OwnVoice
from gamemaster.hearing.gate import Gate
from gamemaster.hearing.recogniser import Decoder
from gamemaster.hearing.stretches import Stretch, Stretches
from gamemaster.hearing.verdict import needs_checking, verdict
from gamemaster.sound import Samples
from gamemaster.understanding.phrasebook import Phrasebook
from gamemaster.understanding.sentence import parse
from gamemaster.understanding.table_talk import find_interrupt

# In seconds
_SAME_SENTENCE = 0.6  # the longest pause within one
_SECOND_THOUGHTS = 0.44  # an answer waits for "... no, wait"
_TIME_TO_NAME = 0.56  # a bare "I accuse" waits for its suspect
_LONGEST_WAIT = 2.0  # for more speech to end, when a verdict is due
_LONGEST_JOINED = 3.5
_LONGEST_WORDLESS = 1.6  # a longer sound with no words in it is a tap or a fan

_SAME_SPEAKER = 8.0  # decibels between two stretches of one sentence, at most
_OTHER_SPEEDS = (0.93, 1.07)  # as if from a larger and a smaller speaker
_WHOLE = 0.5  # a phrase this likely has lost nothing to a pause
_WORDS_TO_SETTLE = 2  # after an interrupt, in talk that does not pause


@dataclass(frozen=True)
class _Earlier:
    """The last stretch of a sentence that may go on, with what had been said before it and by its end."""

    before: list[Wording]
    stretch: Stretch
    after: list[Wording]


class Attention:
    def __init__(self, book: Phrasebook, decoder: Decoder, gate: Gate, own_voice: OwnVoice) -> None:
        self._book = book
        self._gate = gate
        self._trust = decoder.trust
        self._own_voice = own_voice
        self._stretches = Stretches(decoder, gate)
        self._in_play = book.listening.expect is Expect.TALK
        self._glanced = ""
        self._earlier: _Earlier | None = None
        self._held: Belief | None = None
        self._due = 0.0

    @property
    def talking(self) -> bool:
        stretches = self._stretches
        return self._held is not None or 0 < stretches.under_way < _LONGEST_WORDLESS or bool(stretches.so_far)

    def hear(self, tick: Samples, now: float) -> Belief | None:
        if self._stretches.hear(tick) or self._interrupted():
            self._judge(self._stretches.cut(now), now)
        more_is_coming = self._stretches.under_way or self._gate.stirring
        if self._held is None or now < self._due + (_LONGEST_WAIT if more_is_coming and self._wait else 0):
            return None
        held, self._held, self._earlier = self._held, None, None
        return held

    def leave(self) -> None:
        """Empty the decoder, which another prompt of this kind will use."""
        if self._stretches.under_way:
            self._stretches.cut(0.0)

    @property
    def _wait(self) -> float:
        """How long the held verdict leaves for more to be said."""
        if not self._in_play:
            return _SECOND_THOUGHTS
        held = self._held
        return _TIME_TO_NAME if held and (held.intent, held.value) == (Intent.ACCUSE, None) else 0.0

    def _interrupted(self) -> bool:
        """At a lively table, no pause may follow "I accuse"."""
        if not self._in_play or self._glanced == self._stretches.so_far:
            return False
        self._glanced = self._stretches.so_far
        sentence = parse(self._glanced)
        found = find_interrupt(sentence, self._book)
        return found is not None and len(sentence.words) - found.end >= _WORDS_TO_SETTLE

    def _judge(self, stretch: Stretch, now: float) -> None:
        if earlier := self._earlier:
            apart = stretch.start - earlier.stretch.end > _SAME_SENTENCE
            if not apart and stretch.level < earlier.stretch.level - _SAME_SPEAKER and self._held:
                return  # someone further off cannot take an answer back
            if apart or earlier.stretch.level < stretch.level - _SAME_SPEAKER:
                self._earlier = None
        latest = wordings(stretch.guesses)
        found = verdict(self._beliefs(stretch, latest, now))
        if found and self._own_voice.echoes_in(found):
            return
        if found:
            self._held = found
            self._due = stretch.end + self._wait
        if latest and latest[0].words:
            self._remember(stretch, latest)

    def _remember(self, stretch: Stretch, latest: list[Wording]) -> None:
        after = context(self._before, latest, stretch.end, self._book)
        words = after[0].text
        # Talk before an answer is no part of it.
        carries_on = self._in_play or self._held or self._book.answer_parts.ending(words, len(words))
        self._earlier = _Earlier(self._before, stretch, after if carries_on else [])

    @property
    def _before(self) -> list[Wording]:
        return self._earlier.after if self._earlier else []

    def _beliefs(self, stretch: Stretch, latest: list[Wording], now: float) -> list[Belief]:
        """Where one hearing leaves doubt, the speech is heard twice more and the three are pooled."""
        first = self._of_players(self._before, latest)
        likeliest = pooled(first)
        split = self._split_phrase(likeliest, latest, now)
        if not split and not needs_checking(likeliest):
            return likeliest
        start, before = (split.stretch.start, split.before) if split else (stretch.start, self._before)
        others = [
            self._of_players(before, wordings(self._stretches.again(now - start, now, stretch.level, speed)))
            for speed in _OTHER_SPEEDS
        ]
        return pooled((belief for opinion in (first, *others) for belief in opinion), 1 + len(others))

    def _split_phrase(self, likeliest: list[Belief], latest: list[Wording], now: float) -> _Earlier | None:
        """The first half of a phrase that a pause may have cut in two, even in the "sp" of "spy"."""
        earlier = self._earlier
        if not (earlier and earlier.after) or now - earlier.stretch.start > _LONGEST_JOINED:
            return None
        if likeliest and likeliest[0].chance > _WHOLE:
            return None
        around_pause = earlier.after[0].text[-1:] + (latest[0].text[:2] if latest else ())
        return earlier if any(self._book.cues("keyword").within(around_pause)) else None

    def _of_players(self, before: list[Wording], latest: list[Wording]) -> list[Belief]:
        found = beliefs(before, latest, self._book)
        return [
            replace(belief, chance=belief.chance * self._trust)
            for belief in found
            if not self._own_voice.said(belief, self._book)
        ]
