"""Which font draws a piece of text: the bundled one, or a system font that a language names."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

from gamemaster.errors import UserError
from gamemaster.languages import Language, languages

_FOLDER = Path(__file__).parent / "fonts"
_UNASSIGNED = "\U0010ffff"  # every font draws this as its "missing" box


@dataclass(frozen=True)
class Typeface:
    file: str
    smallest: int  # the size in pixels below which it cannot be read

    @lru_cache(maxsize=96)  # noqa: B019 - typefaces live as long as the process
    def at(self, size: int) -> ImageFont.FreeTypeFont:
        # The basic engine keeps letters on whole pixels, which a monochrome panel needs.
        return ImageFont.truetype(self.file, size, layout_engine=ImageFont.Layout.BASIC)

    @lru_cache(maxsize=4096)  # noqa: B019
    def lacks(self, character: str) -> bool:
        font = self.at(16)
        return bytes(font.getmask(character)) == bytes(font.getmask(_UNASSIGNED))

    def missing(self, text: str) -> int:
        return sum(map(self.lacks, text))


REGULAR = Typeface(str(_FOLDER / "RobotoCondensed-Regular.ttf"), smallest=10)
BOLD = Typeface(str(_FOLDER / "RobotoCondensed-Bold.ttf"), smallest=10)


@lru_cache(maxsize=1024)
def typeface_for(text: str, *, bold: bool = False) -> Typeface:
    """The fonts of all languages are tried, since a Chinese name may sit at an English table."""
    bundled = BOLD if bold else REGULAR
    if not bundled.missing(text):
        return bundled
    installed = filter(None, map(_system_typeface, languages().values()))
    return min([bundled, *installed], key=lambda typeface: typeface.missing(text))


def require_font(language: Language) -> None:
    font = language.data("shown").get("font")
    if font and not _system_typeface(language):
        raise UserError(f"the screen needs the font {font['file']} for {language.code}: {font['install']}")


@cache
def _system_typeface(language: Language) -> Typeface | None:
    font = language.data("shown").get("font")
    try:
        return Typeface(str(ImageFont.truetype(font["file"]).path), font["smallest"]) if font else None
    except OSError:
        return None
