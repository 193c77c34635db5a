"""Puts a speaker's name to speech, and learns from what the game finds out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Protocol

from gamemaster.dialogue.cues import VoiceKnown
from gamemaster.dialogue.listening import Heard
from gamemaster.game.pieces import Named
from gamemaster.hearing.listener import Speech
from gamemaster.hearing.voiceprints.known_voices import KnownVoices
from gamemaster.hearing.voiceprints.lineup import Lineup
from gamemaster.hearing.voiceprints.prints import Voiceprint
from gamemaster.hearing.voiceprints.talk import Talk
from gamemaster.sound import Samples


class Model(Protocol):
    scale: float

    def take(self, clip: Samples) -> Voiceprint | None: ...


class Namer:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._known = KnownVoices(model.scale)
        self._numbers = count()
        self._talk = Talk()

    def numbered(self, speech: Speech) -> Speech:
        """The speech with its number. This alone may be called from a second thread."""
        if speech.heard.utterance is not None:
            return speech
        return replace(speech, heard=replace(speech.heard, utterance=next(self._numbers)))

    def name(self, speech: Speech, players: Sequence[Named]) -> Heard:
        heard = self.numbered(speech).heard
        assert heard.utterance is not None
        if not self._talk.matters(speech) or not (voice := self._model.take(speech.samples)):
            return heard
        if not speech.over_host:  # or the game master's voice would become part of a player's
            self._known.remember(heard.utterance, voice)
        return replace(heard, by=self._talk.speaker(heard, voice, self.lineup(players)))

    def learn(self, cue: VoiceKnown) -> None:
        self._known.learn(cue.utterance, cue.player)

    def learn_from(self, clip: Samples, player: str) -> float:
        """Give the seconds of speech that were learnt."""
        if not (voice := self._model.take(clip)):
            return 0.0
        utterance = next(self._numbers)
        self._known.remember(utterance, voice)
        self._known.learn(utterance, player)
        return voice.seconds

    def lineup(self, players: Sequence[Named]) -> Lineup:
        return self._known.lineup(player.name for player in players)
