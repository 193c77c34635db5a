"""Vosk, with a model from a folder."""

import json
import tempfile
from pathlib import Path

import vosk

from gamemaster.errors import UserError
from gamemaster.hearing.recogniser import Grammar, Guess, Word
from gamemaster.hearing.spotter import spotter_for
from gamemaster.sound import HEARING_RATE, Samples, as_integers
from gamemaster.understanding.sentence import UNKNOWN

_UNKNOWN = "[unk]"
_GUESSES = 20
_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")

# The network costs a third less in longer chunks, and a wider lattice keeps the rival guesses.
_SETTINGS = """
--frames-per-chunk=51
--beam=13
--max-active=500
--lattice-beam=6
"""


class VoskRecogniser:
    built_in = False

    def __init__(self, folder: Path) -> None:
        for needed in _NEEDED:
            if not (folder / needed).is_file():
                raise UserError(f"{folder} is not a small Vosk model: it has no {needed}")
        vosk.SetLogLevel(-3)
        try:
            self._model = _load(folder.resolve())
        except Exception as error:  # Vosk raises nothing narrower
            raise UserError(f"the Vosk model in {folder} cannot be loaded") from error
        self.spotter = spotter_for(folder / "am" / "final.mdl")

    def knows(self, word: str) -> bool:
        return word == UNKNOWN or bool(self._model.vosk_model_find_word(word) >= 0)

    def decoder(self, grammar: Grammar) -> "VoskDecoder":
        return VoskDecoder(self._model, grammar)


def _load(folder: Path) -> vosk.Model:
    """Vosk takes its settings only from the model's folder, so it is shown a folder of links with ours."""
    with tempfile.TemporaryDirectory() as scratch:
        conf = Path(scratch, "conf")
        conf.mkdir()
        for part in (*folder.iterdir(), *(folder / "conf").iterdir()):
            if part.name not in ("conf", "model.conf"):
                Path(scratch, part.relative_to(folder)).symlink_to(part)
        (conf / "model.conf").write_text((folder / "conf" / "model.conf").read_text() + _SETTINGS)
        return vosk.Model(scratch)


class VoskDecoder:
    trust = 1.0

    def __init__(self, model: vosk.Model, grammar: Grammar) -> None:
        # Vosk makes a bigram model of the sentences, so repeating one is the way to give it weight.
        sentences = [_UNKNOWN if text == UNKNOWN else text for text, n in grammar.items() for _ in range(n)]
        self._vosk = vosk.KaldiRecognizer(model, HEARING_RATE, json.dumps(sentences, ensure_ascii=False))
        self._vosk.SetMaxAlternatives(_GUESSES)
        self._vosk.SetWords(True)
        self._fed = self._began = 0  # Vosk's times run on from one utterance to the next

    def feed(self, samples: Samples) -> None:
        self._fed += len(samples)
        self._vosk.AcceptWaveform(as_integers(samples).tobytes())

    def so_far(self) -> str:
        return str(json.loads(self._vosk.PartialResult()).get("partial", ""))

    def finish(self) -> list[Guess]:
        began, self._began = self._began / HEARING_RATE, self._fed
        return [
            Guess(
                tuple(Word(w["word"], w["start"] - began, w["end"] - began) for w in guess.get("result", ())),
                guess["confidence"],
            )
            for guess in json.loads(self._vosk.FinalResult()).get("alternatives", ())
        ]
