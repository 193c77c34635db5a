import pytest

from gamemaster.hearing.listener import Listener
from gamemaster.hearing.vosk_recogniser import VoskRecogniser
from gamemaster.languages import load_language


@pytest.fixture(scope="module")
def vosk(vosk_folder):
    return VoskRecogniser(vosk_folder)


@pytest.fixture
def listener(vosk):
    return Listener(vosk, load_language("en"))
