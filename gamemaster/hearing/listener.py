"""The listener, which takes audio through each stage of hearing and gives intents."""

from dataclasses import dataclass, replace
from math import inf

import numpy as np
from threadpoolctl import threadpool_limits

from gamemaster.dialogue.listening import QUESTIONS, Expect, Heard, Intent, Listening
from gamemaster.hearing.candidates import Candidate, by_templates, overheard
from gamemaster.hearing.decision import (
    choose,
    is_like_an_answer,
    is_start_of_talk,
    may_be_the_request,
    outlasts,
    wait_after,
    was_only_talk,
)
from gamemaster.hearing.echo import EchoFilter
from gamemaster.hearing.gate import TICK, TICK_SAMPLES
from gamemaster.hearing.pace import Pace
from gamemaster.hearing.prompts import Prompts
from gamemaster.hearing.recogniser import Recogniser
from gamemaster.hearing.recording import Recorder
from gamemaster.hearing.running_talk import RunningTalk
from gamemaster.hearing.scoring import WordScorer
from gamemaster.hearing.segmenter import Segmenter
from gamemaster.hearing.thresholds import LONGEST_WORDLESS, WAIT_FOR_SPEECH
from gamemaster.hearing.utterance import Utterance
from gamemaster.languages import Language
from gamemaster.sound import Samples
from gamemaster.understanding.encoder import Encoder

_MARGIN = 0.3  # seconds of the room around a phrase, with which its voice is told better


@dataclass(frozen=True)
class Speech:
    """What somebody said, and the sound of it."""

    heard: Heard
    samples: Samples  # after echo cancelling, with a little of the room on each side
    over_host: bool  # the loudspeaker was sounding
    pause: float = inf  # seconds since the speech before it


@dataclass(frozen=True)
class _Held:
    """A meaning that waits for its speaker to add to it."""

    candidate: Candidate
    utterance: Utterance


class Listener:
    """Turns blocks of audio, of any length, into what was heard at the open prompt."""

    def __init__(
        self,
        recogniser: Recogniser,
        language: Language,
        recorder: Recorder | None = None,
        encoder: Encoder | None = None,
        echo: EchoFilter | None = None,
    ) -> None:
        threadpool_limits(1, "blas")  # numpy's other threads would spin between our small products
        self.behind: float | None = None  # seconds of a live microphone's audio that are waiting
        self._pace = Pace()
        self._prompts = Prompts(recogniser, language, encoder)
        self._recorder = recorder
        self._echo = echo or EchoFilter()
        self._segmenter = Segmenter()
        self._talk = RunningTalk()  # it runs on from one prompt to the next
        self._scorer: WordScorer | None = None
        self._listening = Listening(Expect.TALK)
        self._held: _Held | None = None
        self._last_spoke = -inf
        self._was_drowned = False
        self._unread = np.zeros((2, 0), np.float32)

    def listen_for(self, listening: Listening) -> None:
        """Open a prompt. Speech begun at the last one is dropped, unless only `also` or `called` differ."""
        prompt, last, self._listening = self._prompts.prompt(listening), self._listening, listening
        if self._recorder:
            self._recorder.begin(listening)
        if self._scorer and listening != last == replace(listening, also=last.also, called=last.called):
            self._scorer.prompt = prompt
            return
        if self._scorer and self._segmenter.length:
            self._scorer.finish(self._segmenter.now)  # another prompt will use its decoder
        self._segmenter.forget()
        self._was_drowned = False
        self._scorer = WordScorer(prompt, self._segmenter, self._echo, self._pace, self._talk)
        self._held = None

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
        self._pace.set_behind(self.behind)
        block = np.stack([microphone, np.zeros_like(microphone) if played is None else played])
        self._unread = np.concatenate([self._unread, block], axis=1, dtype=np.float32)
        heard = []
        while self._unread.shape[1] >= TICK_SAMPLES:
            (tick, echo), self._unread = self._unread[:, :TICK_SAMPLES], self._unread[:, TICK_SAMPLES:]
            if played is not None:
                tick = self._echo.cancel(tick, echo, saying, self._segmenter.now)
            unread = self._unread.shape[1] / TICK_SAMPLES * TICK
            for speech in self._hear(tick):
                heard.append(replace(speech, heard=replace(speech.heard, ago=speech.heard.ago + unread)))
        return heard

    def _hear(self, tick: Samples) -> list[Speech]:
        talk, speech = None, self._segmenter.add(tick)
        if self._scorer and speech is not None and (self._scorer.follow(speech) or self._segmenter.ended):
            talk = self._decide(self._segmenter.cut(), self._scorer)
        meant = self._release()
        if self._recorder:
            self._recorder.keep(tick, meant.heard if meant else None)
        return [speech for speech in (meant, talk) if speech]

    def _decide(self, utterance: Utterance, scorer: WordScorer) -> Speech | None:
        """Hold the utterance's meaning, or give it back as talk."""
        if self._held and is_start_of_talk(self._held.candidate, self._held.utterance, utterance):
            self._held = None
        if self._held and may_be_the_request(self._held.candidate, self._held.utterance, utterance):
            utterance = utterance.alone()
        held = self._held.candidate if self._held else None
        likeliest = scorer.score(utterance, held)
        chosen = choose(likeliest) or self._drowned_answer(utterance, scorer)
        if held and not chosen and scorer.talks_on(utterance) and was_only_talk(held, likeliest):
            self._held = None
        if chosen and self._echo.echoes_in(chosen, scorer.prompt.book):
            return None
        if chosen and not self._keeps_held(chosen, scorer):
            overlapped = utterance.overlapped and chosen.intent is Intent.UNCLEAR
            self._held = _Held(replace(chosen, heard=replace(chosen.heard, overlapped=overlapped)), utterance)
        scorer.remember(utterance, self._held is not None)
        if chosen or not (scorer.latest and scorer.latest[0].words):
            return None
        return self._speech(overheard(scorer.latest[0], scorer.prompt.book))

    def _keeps_held(self, later: Candidate, scorer: WordScorer) -> bool:
        if not self._held:
            return False
        alone = by_templates(scorer.latest[0], scorer.prompt.book) if scorer.latest else None
        return outlasts(self._held.candidate, later, alone)

    def _drowned_answer(self, utterance: Utterance, scorer: WordScorer) -> Candidate | None:
        """A voice stood out briefly at a question, and was not made out. That is said once at each prompt."""
        if self._held or self._was_drowned or self._listening.expect not in QUESTIONS:
            return None
        if not (is_like_an_answer(utterance) and scorer.latest and scorer.latest[0].words):
            return None
        drowned = Candidate(Heard(Intent.UNCLEAR), scorer.latest[0].words)
        self._was_drowned = not self._echo.was_under(drowned)
        return drowned if self._was_drowned else None

    def _release(self) -> Speech | None:
        """Give the held meaning, once its speaker has had time to add to it."""
        if not (self._held and self._scorer):
            return None
        candidate, utterance = self._held.candidate, self._held.utterance
        wait = wait_after(candidate, self._listening.expect)
        if candidate.is_open_call and self._segmenter.began_speaking_by(utterance.end + wait):
            return None  # or the reply would cut across the request
        if wait and self._segmenter.may_go_on(utterance.overlapped):
            wait += WAIT_FOR_SPEECH
        if self._segmenter.now < utterance.end + wait:
            return None
        self._held = None
        if candidate.intent is not Intent.CALL:  # whose request may be on its way
            self._scorer.earlier = None
        return self._speech(candidate)

    def _speech(self, candidate: Candidate) -> Speech:
        start, end = candidate.words[0].start, candidate.words[-1].end
        samples = self._segmenter.between(start - _MARGIN, end + _MARGIN)
        heard = replace(candidate.heard, ago=self._segmenter.now - start)
        pause, self._last_spoke = start - self._last_spoke, end
        return Speech(heard, samples, self._echo.was_under(candidate), pause)
