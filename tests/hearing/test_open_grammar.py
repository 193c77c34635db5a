"""What the open grammar is made of."""

import pytest

from gamemaster.dialogue.listening import Expect, Listening
from gamemaster.game.seating import parse_players
from gamemaster.hearing.prompts import Prompts
from gamemaster.hearing.vosk_recogniser import VoskRecogniser
from gamemaster.languages import load_language


@pytest.mark.parametrize("example", ["he tells people i'm the spy", "against all the odds"])
def test_in_play_it_knows_the_words_around_an_interrupt(vosk_folder, monkeypatch, example):
    recogniser = VoskRecogniser(vosk_folder)
    monkeypatch.setattr(recogniser, "decoder", lambda grammar: grammar)
    in_play = Listening(Expect.TALK, parse_players("Maria,Peter,Lucy"))
    grammar = Prompts(recogniser, load_language("en"), None).prompt(in_play).open_decoder.result()
    assert any(sentence.startswith(example) for sentence in grammar)
