"""Chooses and opens the game master's voice."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec

from gamemaster.devices.extras import how_to_install
from gamemaster.errors import UserError
from gamemaster.languages import Language
from gamemaster.storage.models import catalogue
from gamemaster.voice.engine import Engine
from gamemaster.voice.render_cache import RenderCache
from gamemaster.voice.speaker import Output, VoiceSpeaker

# The game with Piper leaves too little of a 1 GB machine for its system. scripts/setup.sh has the same limit.
NATURAL_VOICE_MEMORY = 1_500_000_000


def natural_voice_fits(language: Language) -> bool:
    """Whether Piper speaks the language, is installed and has the memory. Its model may still be missing."""
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return "piper" in catalogue(language.code) and bool(find_spec("piper")) and memory >= NATURAL_VOICE_MEMORY


def open_engine(kind: str | None, language: Language) -> Engine:
    """Start the engine of this kind. None means Piper if it fits and has its model, or else espeak."""
    model = catalogue(language.code).get("piper")
    if kind == "espeak" or (
        kind is None and not (model and model.installed() and natural_voice_fits(language))
    ):
        return Engine("espeak", language.data("said")["voice"]["espeak"])
    if not model:
        raise UserError(f"there is no piper voice for the language {language.code!r}; use --voice espeak")
    if not find_spec("piper"):
        raise UserError(f"the piper voice is not installed: {how_to_install('piper')}")
    if not (folder := model.installed()):
        raise UserError("the piper voice has no model yet: run gamemaster models get piper")
    return Engine("piper", str(folder / f"{model.name}.onnx"))


def usual_pace(language: Language) -> int:
    return int(language.data("said")["voice"]["words_a_minute"])


@contextmanager
def open_speaker(
    kind: str | None, language: Language, output: Callable[[], Output | None]
) -> Iterator[VoiceSpeaker]:
    engines = [open_engine(kind, language)]
    if engines[0].kind != "espeak":  # started now: what stops Piper may be a lack of memory
        engines.append(open_engine("espeak", language))
    with closing(RenderCache(*engines)) as cache:
        yield VoiceSpeaker(cache, usual_pace(language), output)
