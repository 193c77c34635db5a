"""Several hearings of one utterance, and what they add up to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf

import soxr

from gamemaster.dialogue.listening import Intent
from gamemaster.hearing.candidates import Candidate, by_meaning, by_templates, pooled
from gamemaster.hearing.echo import EchoFilter
from gamemaster.hearing.isolation import isolated
from gamemaster.hearing.pace import Pace
from gamemaster.hearing.priors import with_priors
from gamemaster.hearing.prompts import Prompt
from gamemaster.hearing.recogniser import Decoder
from gamemaster.hearing.segmenter import Segmenter
from gamemaster.hearing.utterance import Span, Utterance
from gamemaster.hearing.wordings import Wording, wordings
from gamemaster.sound import HEARING_RATE, Samples

_AROUND = 0.12  # seconds that a decoder is given on each side of a player's words
_EDGE = 0.04  # and those in which a word is still the player's
_SYLLABLE = 0.1
_SAMPLE_OF_THE_ROOM = 0.4  # seconds before a span, from which isolation learns what to take out
_RUNS_ON = 0.5  # the chance that such a word is not the player's
_USUAL_LEVEL = -20.0  # decibels
_WORTH_UNDERSTANDING = 0.01  # the chance of a wording, since meaning is slower to read than templates


class Opinions:
    def __init__(
        self, utterance: Utterance, prompt: Prompt, segmenter: Segmenter, echo: EchoFilter, pace: Pace
    ) -> None:
        self._prompt, self._segmenter, self._echo, self._pace = prompt, segmenter, echo, pace
        self.utterance, self.now = utterance, segmenter.now
        self.span = Span(utterance.start, segmenter.now)  # of the player's words, with the room around them
        if utterance.overlapped and utterance.player:
            self.span = utterance.player.widened(_AROUND)
        self.pause = -inf  # when the speech before it ended, if the two are heard again as one sentence
        self.transcript: list[Wording] = []  # the open grammar's first, with the words that led up to it
        self._found: list[Candidate] = []
        self._weight = 0.0

    @property
    def found(self) -> list[Candidate]:
        """The meaning of each guess in each hearing, with its share of them all."""
        return [each.scaled(1 / self._weight) for each in self._found]

    @property
    def likeliest(self) -> list[Candidate]:
        return pooled(self.found)

    def add(self, found: Sequence[Candidate], weight: float = 1.0) -> None:
        self._found += (each.scaled(weight) for each in found)
        self._weight += weight

    def discount(self, factor: float) -> None:
        """Make the hearings so far count for less, beside those to come."""
        self._found = [each.scaled(factor) for each in self._found]
        self._weight *= factor

    def take_in(self, candidate: Candidate) -> None:
        """Widen the player's span to a phrase that runs over its edge."""
        phrase = candidate.span.widened(_AROUND)
        self.span = Span(min(self.span.start, phrase.start), max(self.span.end, phrase.end))

    def of_player(self, heard: Sequence[Wording], span: Span) -> list[Wording]:
        """Without the neighbour's words at the two ends."""
        if not self.utterance.overlapped:
            return list(heard)
        return [each.within(span.widened(_EDGE - _AROUND)) for each in heard]

    def has_time_for(self, span: Span, *, spare: bool = False) -> bool:
        return self._pace.allows(span.end - span.start, spare=spare)

    def decode(self, decoder: Decoder, span: Span, speed: float = 1.0, *, alone: bool) -> list[Wording]:
        """With `alone`, the player's voice is first isolated from the room."""
        samples = self._segmenter.between(span.start, span.end)
        gain = 10 ** ((_USUAL_LEVEL - self.utterance.level) / 20)
        with self._pace.decoding(span.end - span.start):
            if alone:
                samples = self._isolated(span)[: len(samples)]
            decoder.feed(soxr.resample(samples, HEARING_RATE * speed, HEARING_RATE) * gain)
            heard = self.of_player(wordings(decoder.finish(), span.start, speed), span)
        gap = Span(self.pause, self.utterance.under_way)
        return [each if each.bridges(gap) else each.paused_at(self.pause) for each in heard]

    def by_templates(self, heard: Sequence[Wording], before: Sequence[Wording] = ()) -> list[Candidate]:
        return self._weighed(self._read(self._template, heard, before))

    def by_meaning(self, heard: Sequence[Wording], before: Sequence[Wording] = ()) -> list[Candidate]:
        book, encoder = self._prompt.book, self._prompt.encoder
        likely = [each for each in heard if each.chance > _WORTH_UNDERSTANDING]
        self.transcript = self.transcript or [each.after(before[0]) if before else each for each in likely]
        return self._weighed(self._read(lambda each: by_meaning(each, book, encoder), likely, before))

    def _weighed(self, found: Iterable[Candidate]) -> list[Candidate]:
        return with_priors(list(found), self._prompt.book.listening.expect)

    def _isolated(self, span: Span) -> Samples:
        """From the start of the span until now."""
        since = len(self._segmenter.between(span.start))
        return isolated(self._segmenter.between(span.start - _SAMPLE_OF_THE_ROOM))[-since:]

    def _template(self, wording: Wording) -> Candidate | None:
        """Among other talk, a last word that spoils an answer and runs on past it is the neighbour's."""
        found, last = by_templates(wording, self._prompt.book), wording.words[-1]
        spoilt = found and found.intent is Intent.UNCLEAR and not found.heard.called
        if spoilt and self.utterance.overlapped and last.end > self.span.end - _AROUND + _EDGE:
            shorter = by_templates(Wording(wording.words[:-1], wording.chance * _RUNS_ON), self._prompt.book)
            if shorter and shorter.whole:
                return shorter
        return found

    def _read(
        self,
        reader: Callable[[Wording], Candidate | None],
        heard: Sequence[Wording],
        before: Sequence[Wording],
    ) -> Iterator[Candidate]:
        """The meanings that end in this utterance, and are not the game master's own words."""
        for earlier in before or [Wording()]:
            for wording in (each for each in heard if each.words):
                if not (found := reader(wording.after(earlier))):
                    continue
                last = found.words[-1]
                is_new = last.start >= wording.words[0].start and last.end > self.utterance.start + _SYLLABLE
                if is_new and not self._echo.said(found, self._prompt.book):
                    yield found.scaled(self._prompt.decoder.trust)
