"""The listener, which takes audio through each stage of hearing and gives intents."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.hearing.candidates import Candidate
from gamemaster.hearing.decision import choose, wait_after
from gamemaster.hearing.echo import EchoFilter
from gamemaster.hearing.gate import TICK, TICK_SAMPLES, Gate
from gamemaster.hearing.grammar import grammar
from gamemaster.hearing.recogniser import Decoder, Recogniser
from gamemaster.hearing.recording import Recorder
from gamemaster.hearing.scoring import WordScorer
from gamemaster.hearing.segmenter import Segmenter, Utterance
from gamemaster.hearing.thresholds import LONGEST_WORDLESS, WAIT_FOR_SPEECH
from gamemaster.hearing.vocabulary import hearable
from gamemaster.languages import Language
from gamemaster.sound import Samples
from gamemaster.understanding.phrasebook import Phrasebook

_PROMPTS_KEPT_READY = 8
_MARGIN = 0.3  # seconds of the room around a phrase, with which its voice is told better


@dataclass(frozen=True)
class Speech:
    """What somebody said, and the sound of it."""

    heard: Heard
    samples: Samples  # after echo cancelling, with a little of the room on each side
    over_host: bool  # the loudspeaker was sounding


class Listener:
    """Turns blocks of audio, of any length, into what was heard at the open prompt."""

    def __init__(self, recogniser: Recogniser, language: Language, recorder: Recorder | None = None) -> None:
        self.behind = 0.0  # seconds of audio that are waiting to be heard
        self._recogniser = recogniser
        self._language = language
        self._recorder = recorder
        self._prepared = lru_cache(maxsize=_PROMPTS_KEPT_READY)(self._prepare)
        self._gate = Gate()
        self._echo = EchoFilter()
        self._segmenter = Segmenter(self._gate)
        self._scorer: WordScorer | None = None
        self._expect = Expect.TALK
        self._held: Candidate | None = None
        self._unread = np.zeros((2, 0), np.float32)
        self._now = self._held_since = 0.0  # seconds of audio

    def listen_for(self, listening: Listening) -> None:
        """Open a prompt. Whatever was being said to the last one is dropped."""
        if self._scorer and self._segmenter.length:
            self._scorer.finish(self._now)  # another prompt of this kind will use its decoder
        self._segmenter, self._expect, self._held = Segmenter(self._gate), listening.expect, None
        self._scorer = WordScorer(*self._prepared(listening), self._segmenter, self._echo)
        if self._recorder:
            self._recorder.begin(listening)

    @property
    def talking(self) -> bool:
        """Someone is in mid-speech, or what they said is not yet decided."""
        begun = 0 < self._segmenter.length * TICK < LONGEST_WORDLESS
        return bool(self._held or begun or (self._scorer and self._scorer.so_far))

    def feed(self, microphone: Samples, played: Samples | None = None, saying: str = "") -> list[Heard]:
        """As `hear`, but only the meanings, and without the talk that meant nothing."""
        meanings = (speech.heard for speech in self.hear(microphone, played, saying))
        return [heard for heard in meanings if heard.intent is not Intent.CHATTER]

    def hear(self, microphone: Samples, played: Samples | None = None, saying: str = "") -> list[Speech]:
        """Hear a block. `played` is what the loudspeaker gave out meanwhile, and `saying` is its text."""
        block = np.stack([microphone, np.zeros_like(microphone) if played is None else played])
        self._unread = np.concatenate([self._unread, block], axis=1, dtype=np.float32)
        heard = []
        while self._unread.shape[1] >= TICK_SAMPLES:
            (tick, echo), self._unread = self._unread[:, :TICK_SAMPLES], self._unread[:, TICK_SAMPLES:]
            if played is not None:
                tick = self._echo.cancel(tick, echo, saying, self._now)
            unread = self._unread.shape[1] / TICK_SAMPLES * TICK
            for speech in self._hear(tick):
                heard.append(replace(speech, heard=replace(speech.heard, ago=speech.heard.ago + unread)))
        return heard

    def _hear(self, tick: Samples) -> list[Speech]:
        self._gate.follow(tick)
        self._now += TICK
        chatter = None
        if self._scorer and (speech := self._segmenter.add(tick)) is not None:
            interrupted = self._scorer.follow(speech)
            if interrupted or self._segmenter.ended:
                chatter = self._decide(self._segmenter.cut(self._now), self._scorer)
        meant = self._release()
        if self._recorder:
            self._recorder.keep(tick, meant.heard if meant else None)
        return [speech for speech in (meant, chatter) if speech]

    def _decide(self, utterance: Utterance, scorer: WordScorer) -> Speech | None:
        """Hold the utterance's meaning, or give it back as chatter."""
        words = scorer.finish(utterance.start)
        chosen = choose(scorer.score(utterance, words, self._now, self._held is not None))
        if chosen and self._echo.echoes_in(chosen):
            return None
        if chosen:
            self._held, self._held_since = chosen, utterance.end
        scorer.remember(utterance, words, self._held is not None)
        if chosen or not (words and words[0].words):
            return None
        return self._speech(Candidate(Intent.CHATTER, None, words[0].words))

    def _release(self) -> Speech | None:
        """Give the held meaning, once its speaker has had time to add to it."""
        if not (self._held and self._scorer):
            return None
        if (wait := wait_after(self._held, self._expect)) and (self._segmenter.length or self._gate.stirring):
            wait += WAIT_FOR_SPEECH
        if self._now < self._held_since + wait:
            return None
        held, self._held, self._scorer.earlier = self._held, None, None
        return self._speech(held)

    def _speech(self, candidate: Candidate) -> Speech:
        ago, after = (self._now - moment for moment in (candidate.words[0].start, candidate.words[-1].end))
        samples = self._segmenter.last(round((ago + _MARGIN) / TICK))
        samples = samples[: len(samples) - max(0, round((after - _MARGIN) / TICK)) * TICK_SAMPLES]
        return Speech(Heard(candidate.intent, candidate.value, ago), samples, self._echo.was_under(candidate))

    def _prepare(self, listening: Listening) -> tuple[Phrasebook, Decoder]:
        players, choices = (
            tuple(hearable(thing, self._recogniser, self._language) for thing in things)
            for things in (listening.players, listening.choices)
        )
        book = Phrasebook(replace(listening, players=players, choices=choices), self._language)
        return book, self._recogniser.decoder(grammar(book, self._recogniser))
