"""What the listener needs at each prompt. A decoder is slow to build, so prompts share them."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache

from gamemaster.dialogue.listening import Expect, Listening
from gamemaster.game.pieces import Named
from gamemaster.hearing.grammar import prompt_grammar
from gamemaster.hearing.open_grammar import open_grammar
from gamemaster.hearing.recogniser import Decoder, Recogniser
from gamemaster.hearing.spotter import Spotter
from gamemaster.hearing.vocabulary import hearable
from gamemaster.languages import Language
from gamemaster.understanding.encoder import Encoder
from gamemaster.understanding.phrasebook import Phrasebook, phrasebook


@dataclass(frozen=True)
class Prompt:
    book: Phrasebook
    decoder: Decoder  # it hears all the speech, and expects the prompt's phrases
    open_decoder: Future[Decoder]  # for people's own words. It is built in the background
    encoder: Encoder | None
    spotter: Spotter | None


class Prompts:
    def __init__(self, recogniser: Recogniser, language: Language, encoder: Encoder | None) -> None:
        self._recogniser, self._language, self._encoder = recogniser, language, encoder
        self._hearable = lru_cache(maxsize=16)(self._fit_to_recogniser)
        self._decoder = lru_cache(maxsize=len(Expect))(self._build)
        self._open_decoder = lru_cache(maxsize=4)(self._begin_open)
        self._builder = ThreadPoolExecutor(1, "grammars")
        if encoder:  # or the first call would wait for it to load
            self._builder.submit(encoder.encode, "")

    def prompt(self, listening: Listening) -> Prompt:
        players, choices = self._hearable(listening.players), self._hearable(listening.choices)
        book = phrasebook(replace(listening, players=players, choices=choices), self._language)
        if listening.expect is Expect.NAME:  # each answer adds a player, whom the choices already hold
            decoder, players, choices = self._decoder(Listening(Expect.NAME, (), choices)), (), ()
        else:
            decoder = self._decoder(Listening(listening.expect, players, choices))
        if self._recogniser.built_in:  # it takes seconds to learn a grammar of that size
            open_decoder: Future[Decoder] = Future()
            open_decoder.set_result(decoder)
        else:
            open_decoder = self._open_decoder(players, choices)
        return Prompt(book, decoder, open_decoder, self._encoder, self._recogniser.spotter)

    def _fit_to_recogniser(self, things: tuple[Named, ...]) -> tuple[Named, ...]:
        return tuple(hearable(thing, self._recogniser, self._language) for thing in things)

    def _build(self, listening: Listening) -> Decoder:
        return self._recogniser.decoder(
            prompt_grammar(phrasebook(listening, self._language), self._recogniser)
        )

    def _begin_open(self, players: tuple[Named, ...], choices: tuple[Named, ...]) -> Future[Decoder]:
        return self._builder.submit(self._build_open, players, choices)

    def _build_open(self, players: tuple[Named, ...], choices: tuple[Named, ...]) -> Decoder:
        book = phrasebook(Listening(Expect.INTERVAL, players, choices), self._language)
        return self._recogniser.decoder(open_grammar(book, self._recogniser))
