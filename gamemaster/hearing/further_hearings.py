"""Hears a sentence again: by the open grammar, which has other leanings, and then at other speeds."""

from collections.abc import Sequence

from gamemaster.dialogue.listening import REQUESTS, Expect, Intent
from gamemaster.hearing import thresholds
from gamemaster.hearing.call_wording import call_before_a_request
from gamemaster.hearing.candidates import Candidate, first_interrupt, lead_of, pooled
from gamemaster.hearing.opinions import Opinions
from gamemaster.hearing.prompts import Prompt
from gamemaster.hearing.sentence_so_far import SentenceSoFar
from gamemaster.hearing.utterance import Span
from gamemaster.hearing.wordings import Wording
from gamemaster.understanding.table_talk import INTERRUPTS

_OTHER_SPEEDS = (0.93, 1.07)  # as if from a larger and a smaller speaker


class FurtherHearings:
    """`latest` is the utterance as heard so far, and `held` a meaning that waits for more to be said."""

    def __init__(
        self,
        opinions: Opinions,
        prompt: Prompt,
        latest: Wording,
        earlier: SentenceSoFar | None,
        held: Candidate | None,
    ) -> None:
        self._opinions, self._prompt, self._text, self._held = opinions, prompt, latest.text, held
        self._utterance, self._book = opinions.utterance, prompt.book
        self._in_play = prompt.book.listening.expect is Expect.TALK
        self._meant = [
            each
            for each in opinions.likeliest
            if each.chance >= thresholds.WORTH_CHECKING and each.intent is not Intent.CHATTER
        ]
        self._stop = first_interrupt(self._meant)
        so_far = [*self._meant, held] if held and earlier else self._meant
        self._called = self._book.is_called or any(each.heard.called for each in so_far)
        self._before = earlier.said if earlier else []  # words that the span leaves out
        last_word = self._before[0].text[-1:] if self._before else ()
        self._has_keyword = any(self._book.cues("keyword").within(last_word + latest.text))
        self.span = opinions.span
        said = latest.after(self._before[0]) if self._before else latest
        self._find_the_start(earlier)
        self._leave_out_talk_before_a_call(said)

    def hear(self, can_open: bool) -> None:
        """Add them to the opinions. `can_open` says that the open grammar may be used."""
        opinions = self._opinions
        if _is_settled(opinions.likeliest, self._in_play):
            return
        own_words = can_open and ((self._called and not self._stop) or self._is_unread())
        if can_open and (self._stop or own_words or self._is_hinted()) and opinions.has_time_for(self.span):
            decoder, alone = self._prompt.open_decoder.result(), not self._utterance.background
            found = opinions.by_meaning(opinions.decode(decoder, self.span, alone=alone), self._before)
            opinions.add(found, thresholds.OWN_WORDS if own_words else 1)
            if own_words and self._called and _is_surely_understood(pooled(found)):
                return
        self._hear_at_other_speeds(own_words)

    def _find_the_start(self, earlier: SentenceSoFar | None) -> None:
        awaited = self._held and self._held.is_open_call and not self._utterance.busy
        same_voice = earlier and (awaited or earlier.last.background <= self._utterance.background)
        if earlier and same_voice and self._is_cut_in_two():
            self.span, self._before = Span(earlier.since, self.span.end), []
            self._opinions.pause = earlier.last.end
            if self._in_play and not self._stop:
                self._opinions.discount(thresholds.HALF_A_SENTENCE)
        elif self._called and not same_voice:
            self._before = []  # a neighbour's words would be taken for the request
        if self._stop and not self._called:
            self.span = self.span.since(self._stop.span.start - thresholds.BEFORE_AN_INTERRUPT)
        self.span = self.span.since(self._opinions.now - thresholds.LONGEST_SENTENCE)

    def _leave_out_talk_before_a_call(self, said: Wording) -> None:
        call = call_before_a_request(said, self._book)
        if call and (start := said.words[call.start].start) > self.span.start:
            self.span, self._before = self.span.since(start - thresholds.BEFORE_A_CALL), []

    def _is_cut_in_two(self) -> bool:
        if any(self._text == call.words for call in self._book.cues("call").all):  # it may end a request
            return True
        return bool(self._before and (self._stop or self._called or self._has_keyword or self._held))

    def _is_unread(self) -> bool:
        """A player has said a sentence where an answer is due, and no template fits it.

        One word is too little for the classifier, which takes a lone "right" for a yes.
        """
        due, meant = not self._in_play or self._book.listening.also, self._meant
        read = meant and _is_an_answer(meant[0])
        is_sentence = self._utterance.player and len(self._text) > 1
        ends_an_answer = self._held and not self._in_play  # "no ... leave it"
        return bool(due and (is_sentence or ends_an_answer) and not read)

    def _is_hinted(self) -> bool:
        if not self._in_play:
            return bool(self._held)
        hint = self._has_keyword or any(self._book.cues("interrupt_word").within(self._text))
        return hint and (not self._utterance.background or self.span.start < self._opinions.span.start)

    def _hear_at_other_speeds(self, own_words: bool) -> None:
        opinions, utterance = self._opinions, self._utterance
        sure = thresholds.SURE_OVER_OTHERS if utterance.busy else thresholds.SURE
        for speed in _OTHER_SPEEDS:
            best = _in_doubt(opinions.likeliest, thresholds.SURE_OF_OWN_WORDS if own_words else sure)
            if not (best and opinions.has_time_for(self.span, spare=True)):
                break
            if own_words or (best.intent in INTERRUPTS and not self._stop):
                decoder, read = self._prompt.open_decoder.result(), opinions.by_meaning
            else:
                decoder, read = self._prompt.decoder, opinions.by_templates
            alone = not utterance.background and (utterance.busy or speed < 1)
            opinions.add(read(opinions.decode(decoder, self.span, speed, alone=alone), self._before))


def _is_settled(likeliest: Sequence[Candidate], in_play: bool) -> bool:
    """A request from end to end, or an answer that is ruled out.

    An interrupt always gets a second opinion, even if ruled out: "the telly" can come out as "telling".
    """
    if lead_of(likeliest) < thresholds.SETTLED:
        return False
    best = likeliest[0]
    return (best.intent is Intent.CHATTER and not in_play) or (best.whole and best.intent in REQUESTS)


def _is_an_answer(best: Candidate) -> bool:
    """A name among stray words may be none, however surely it was heard: "hurry up, Ben"."""
    among_strays = best.intent is Intent.PLAYER and not best.whole
    return best.intent is not Intent.UNCLEAR and best.chance > thresholds.WHOLE and not among_strays


def _is_surely_understood(likeliest: Sequence[Candidate]) -> bool:
    return lead_of(likeliest) >= thresholds.SURE_OF_OWN_WORDS and likeliest[0].intent is not Intent.UNCLEAR


def _in_doubt(likeliest: Sequence[Candidate], sure: float) -> Candidate | None:
    meanings = (c for c in likeliest if c.intent is not Intent.CHATTER)
    best = next((c for c in meanings if c.intent is not Intent.UNCLEAR or c.heard.called), None)
    if not best or lead_of(likeliest) >= sure:
        return None
    least = thresholds.WORTH_CHECKING_A_TURN if best.intent is Intent.ASK else thresholds.WORTH_CHECKING
    return best if best.chance > least else None
