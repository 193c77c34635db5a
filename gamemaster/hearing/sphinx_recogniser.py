"""PocketSphinx, whose wheel carries an English model: it needs no download."""

import tempfile
from pathlib import Path

import pocketsphinx
from pocketsphinx.lm import ArpaBoLM

from gamemaster.hearing.pronouncing import pronunciations
from gamemaster.hearing.recogniser import Grammar, Guess, Word
from gamemaster.hearing.spotter import Spotter
from gamemaster.sound import Samples, as_integers

_FRAMES_A_SECOND = 100


class SphinxRecogniser:
    built_in = True
    spotter: Spotter | None = None

    def knows(self, word: str) -> bool:
        return bool(pronunciations(word))

    def decoder(self, grammar: Grammar) -> "SphinxDecoder":
        return SphinxDecoder(grammar)


class SphinxDecoder:
    trust = 0.55  # it gives one guess and no rivals, so two hearings have to agree

    def __init__(self, grammar: Grammar) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            model, dictionary = Path(scratch, "lm"), Path(scratch, "dict")
            _write_model(grammar, model)
            _write_dictionary(grammar, dictionary)
            self._sphinx = pocketsphinx.Decoder(lm=str(model), dict=str(dictionary), loglevel="FATAL")
        self._under_way = False

    def feed(self, samples: Samples) -> None:
        if not self._under_way:
            self._sphinx.start_utt()
            self._under_way = True
        self._sphinx.process_raw(as_integers(samples).tobytes())

    def so_far(self) -> str:
        best = self._sphinx.hyp() if self._under_way else None
        return str(best.hypstr) if best else ""

    def finish(self) -> list[Guess]:
        if not self._under_way:
            return []
        self._sphinx.end_utt()
        self._under_way = False
        words = (
            Word(s.word.partition("(")[0], s.start_frame / _FRAMES_A_SECOND, s.end_frame / _FRAMES_A_SECOND)
            for s in self._sphinx.seg() or ()
            if s.word[0].isalpha()  # not silence or noise
        )
        return [Guess(tuple(words), 0.0)]


def _write_model(grammar: Grammar, path: Path) -> None:
    model = ArpaBoLM(text="".join(f"{text}\n" * n for text, n in grammar.items()), add_start=True)
    model.compute()
    model.write_file(str(path))


def _write_dictionary(grammar: Grammar, path: Path) -> None:
    entries = (
        f"{word}{f'({n})' if n > 1 else ''} {' '.join(phones)}\n"
        for word in sorted({word for text in grammar for word in text.split()})
        for n, phones in enumerate(pronunciations(word), 1)
    )
    path.write_text("".join(entries), encoding="utf-8")
