"""Following the speech at one prompt, from stretch to stretch, until something in it can be acted on."""

from gamemaster.dialogue.listening import Expect, Intent
from gamemaster.hearing.beliefs import Belief, Wording, beliefs, context, pooled, wordings
from gamemaster.hearing.echo import OwnVoice
from gamemaster.hearing.gate import Gate
from gamemaster.hearing.phrasebook import Phrasebook
from gamemaster.hearing.recogniser import Decoder
from gamemaster.hearing.sentence import parse
from gamemaster.hearing.stretches import Stretch, Stretches
from gamemaster.hearing.table_talk import find_interrupt
from gamemaster.hearing.verdict import needs_checking, verdict
from gamemaster.sound import Samples

# In seconds
_SAME_SENTENCE = 0.6  # the longest pause within one
_SECOND_THOUGHTS = 0.44  # an answer waits for "... no, wait", and a bare "I accuse" for its name
_LONGEST_WAIT = 2.0  # for more speech to end, when a verdict is due

_SAME_SPEAKER = 8.0  # decibels between two stretches of one sentence, at most
_OTHER_SPEEDS = (0.9, 1.1)  # as if from a larger and a smaller speaker
_WORDS_TO_SETTLE = 2  # after an interrupt, in talk that does not pause
_CLEAR = 0.0


class Attention:
    def __init__(self, book: Phrasebook, decoder: Decoder, gate: Gate, own_voice: OwnVoice) -> None:
        self._book = book
        self._gate = gate
        self._own_voice = own_voice
        self._stretches = Stretches(decoder, gate)
        self._in_play = book.listening.expect is Expect.TALK
        self._glanced = ""
        self._previous: Stretch | None = None
        self._before: list[Wording] = []
        self._held: Belief | None = None
        self._due = 0.0

    @property
    def talking(self) -> bool:
        """A long sound with no words in it is a tap or a fan."""
        stretches = self._stretches
        return self._held is not None or 0 < stretches.under_way < 1.6 or bool(stretches.so_far)

    def hear(self, tick: Samples, now: float) -> Belief | None:
        if self._stretches.hear(tick) or self._interrupted():
            self._judge(self._stretches.cut(now))
        more_is_coming = self._stretches.under_way or self._gate.stirring
        if self._held is None or now < self._due + (_LONGEST_WAIT if more_is_coming and self._waits else 0):
            return None
        held, self._held, self._before = self._held, None, []
        return held

    def leave(self) -> None:
        """Empty the decoder, which another prompt of this kind will use."""
        if self._stretches.under_way:
            self._stretches.cut(0.0)

    @property
    def _waits(self) -> bool:
        held = self._held
        return not self._in_play or (held is not None and (held.intent, held.value) == (Intent.ACCUSE, None))

    def _interrupted(self) -> bool:
        """At a lively table, no pause may follow "I accuse"."""
        if not self._in_play or self._glanced == self._stretches.so_far:
            return False
        self._glanced = self._stretches.so_far
        sentence = parse(self._glanced)
        found = find_interrupt(sentence, self._book)
        return found is not None and len(sentence.words) - found.end >= _WORDS_TO_SETTLE

    def _judge(self, stretch: Stretch) -> None:
        if previous := self._previous:
            apart = stretch.start - previous.end > _SAME_SENTENCE
            if not apart and stretch.level < previous.level - _SAME_SPEAKER and self._held:
                return
            if apart or previous.level < stretch.level - _SAME_SPEAKER:
                self._before = []
        latest = wordings(stretch.guesses)
        found = verdict(self._beliefs(stretch, latest))
        if found and stretch.clearance >= _CLEAR:
            self._held = found
            self._due = stretch.end + (_SECOND_THOUGHTS if self._waits else 0)
        if latest and latest[0].words:
            self._previous, self._before = stretch, context(self._before, latest, self._book)
            words = tuple(word.text for word in self._before[0].words)
            if not (self._in_play or self._held or self._book.answer_parts.ending(words, len(words))):
                self._before = []

    def _beliefs(self, stretch: Stretch, latest: list[Wording]) -> list[Belief]:
        """Where one hearing leaves doubt, the stretch is heard twice more and the three are pooled."""
        first = self._of_players(latest)
        if not needs_checking(pooled(first)):
            return pooled(first)
        others = [self._of_players(wordings(self._stretches.again(stretch, s))) for s in _OTHER_SPEEDS]
        return pooled((belief for opinion in (first, *others) for belief in opinion), 1 + len(others))

    def _of_players(self, latest: list[Wording]) -> list[Belief]:
        found = beliefs(self._before, latest, self._book)
        return [belief for belief in found if not self._own_voice.said(belief.words)]
