"""Choosing the recogniser."""

import os
from pathlib import Path

from gamemaster.errors import UserError
from gamemaster.hearing import pronouncing
from gamemaster.hearing.recogniser import Recogniser
from gamemaster.hearing.sphinx_recogniser import SphinxRecogniser
from gamemaster.languages import Language
from gamemaster.storage.models import installed_vosk


def open_recogniser(model: Path | None, language: Language) -> Recogniser:
    folder = model or os.environ.get("GAMEMASTER_MODEL") or installed_vosk(language.code)
    if folder:
        from gamemaster.hearing.vosk_recogniser import VoskRecogniser  # its library alone takes 40 MB

        return VoskRecogniser(Path(folder))
    if language.code == pronouncing.LANGUAGE:
        return SphinxRecogniser()
    raise UserError(
        f"this language needs a speech model: run gamemaster models get --language {language.code}"
    )
