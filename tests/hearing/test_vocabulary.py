from types import SimpleNamespace

import pytest

from gamemaster.decks import deck_names, load_deck
from gamemaster.game.seating import parse_players
from gamemaster.hearing.sphinx_recogniser import SphinxRecogniser
from gamemaster.hearing.vocabulary import in_known_words, review
from gamemaster.hearing.vosk_recogniser import VoskRecogniser
from gamemaster.languages import load_language
from gamemaster.understanding.sentence import words_of

ENGLISH = load_language("en")
CHINESE_WORDS = {"我", "是", "不是", "不", "间谍", "指认", "主持", "主持人", "人", "小", "明"}


@pytest.fixture(scope="module", params=["vosk", "built-in"])
def recogniser(request, vosk_folder):
    return VoskRecogniser(vosk_folder) if request.param == "vosk" else SphinxRecogniser()


def test_names_as_families_have_them_are_known(recogniser):
    found = review(parse_players("Mum,Grandpa Joe,Mary-Jane,Zoë,JOSÉ"), recogniser, ENGLISH)
    assert (found.missing, found.alike) == ((), ())


def test_a_missing_name_gets_a_spelling_that_is_known(recogniser):
    (missing,) = review(parse_players("Xiaoming"), recogniser, ENGLISH).missing
    assert missing.suggestion.startswith("sh")
    assert not review(parse_players(f"Xiaoming={missing.suggestion}"), recogniser, ENGLISH).missing


@pytest.mark.parametrize("pair", [("Anne", "Dan"), ("Jon", "John"), ("Tim", "Kim")])
def test_names_that_sound_alike_are_found(recogniser, pair):
    assert review(parse_players(",".join(("Maria", *pair, "Isaac"))), recogniser, ENGLISH).alike == (pair,)


@pytest.mark.parametrize("deck", deck_names(ENGLISH))
def test_the_built_in_decks_can_be_heard_and_told_apart(recogniser, deck):
    found = review(load_deck([deck], ENGLISH), recogniser, ENGLISH)
    assert (found.missing, found.alike) == ((), ())


@pytest.mark.parametrize(
    ("sentence", "segmented"),
    [
        ("我不是间谍", "我 不是 间谍"),
        ("主持人", "主持人"),
        ("我指认小明", "我 指认 小 明"),
        ("我指认小红", None),
    ],
)
def test_chinese_is_split_into_the_longest_dictionary_words(sentence, segmented):
    assert in_known_words(words_of(sentence), SimpleNamespace(knows=CHINESE_WORDS.__contains__)) == segmented
