"""Opens the game master's voice."""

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


def open_engine(kind: str, language: Language) -> Engine:
    if kind == "espeak":
        return Engine(kind, language.data("said")["voice"]["espeak"])
    model = catalogue(language.code).get("piper")
    if not model:
        raise UserError(f"there is no piper voice for the language {language.code!r}; use --voice espeak")
    if not find_spec("piper"):
        raise UserError(f"the piper voice is not installed: {how_to_install('piper')}")
    if not (folder := model.installed()):
        raise UserError("the piper voice has no model yet: run gamemaster models get piper")
    return Engine(kind, str(folder / f"{model.name}.onnx"))


def usual_pace(language: Language) -> int:
    return int(language.data("said")["voice"]["words_a_minute"])


@contextmanager
def open_speaker(
    kind: str, language: Language, output: Callable[[], Output | None]
) -> Iterator[VoiceSpeaker]:
    with closing(RenderCache(open_engine(kind, language))) as cache:
        yield VoiceSpeaker(cache, usual_pace(language), output)
