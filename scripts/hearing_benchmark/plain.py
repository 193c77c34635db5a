"""The baseline: Vosk as it is usually used, on a grammar of the phrases and [unk]."""

import json
from pathlib import Path

import vosk

from gamemaster.dialogue.listening import Expect, Heard, Intent, Listening
from gamemaster.languages import load_language
from gamemaster.sound import HEARING_RATE, Samples, as_integers
from gamemaster.understanding.phrasebook import Phrase, Phrasebook, Phrases
from gamemaster.understanding.sentence import words_of


class PlainGrammar:
    """It acts on the longest phrase in each finished utterance. Any name passes the turn."""

    def __init__(self, model: Path) -> None:
        vosk.SetLogLevel(-3)
        self._model = vosk.Model(str(model))

    def listen_for(self, listening: Listening) -> None:
        book = Phrasebook(listening, load_language("en"))
        phrases = list(book.answers.all)
        if listening.expect is Expect.TALK:
            call = book.cues("call").all[0].words
            phrases += (Phrase((*call, *wish.words), wish.intent) for wish in book.requests.all)
            phrases += book.fill("{player}", Intent.ASK)
        phrases = [phrase for phrase in phrases if not phrase.nickname]  # they would only confuse it
        self._phrases = Phrases(phrases)
        grammar = [*(" ".join(phrase.words) for phrase in phrases), "[unk]"]
        self._vosk = vosk.KaldiRecognizer(self._model, HEARING_RATE, json.dumps(grammar, ensure_ascii=False))

    def feed(self, microphone: Samples) -> list[Heard]:
        if not self._vosk.AcceptWaveform(as_integers(microphone).tobytes()):
            return []
        words = words_of(json.loads(self._vosk.Result())["text"])
        found = max(self._phrases.within(words), key=lambda found: found.end - found.start, default=None)
        return [Heard(found.phrase.intent, found.phrase.value)] if found and found.phrase.intent else []
