"""The locations' pictures, drawn from the system's colour emoji font."""

from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

_FONT = "NotoColorEmoji.ttf"  # Debian's fonts-noto-color-emoji
_STRIKE = 109  # the one size that its bitmaps come in
_GLYPH = (136, 128)
_ON_TILE = 0.74  # of the tile's side
_TILE_MEAN = (150, 144, 134)  # near the middle, so that white and black pictures can both be balanced


@lru_cache(maxsize=256)
def drawn(emoji: str, side: int) -> Image.Image | None:
    """With a clear background. None if the font is not installed, or lacks this one."""
    if not (font := _font()):
        return None
    # Without libraqm a joined emoji comes apart, and the first part stands for it.
    glyph = Image.new("RGBA", _GLYPH)
    ImageDraw.Draw(glyph).text((0, 0), emoji, font=font, embedded_color=True)
    if not glyph.getbbox():
        return None
    square = glyph.crop((0, (_GLYPH[1] - _GLYPH[0]) // 2, _GLYPH[0], (_GLYPH[1] + _GLYPH[0]) // 2))
    return square.resize((side, side), Image.Resampling.LANCZOS)


def tile(emoji: str, side: int) -> Image.Image:
    """On the background that gives every tile the same mean colour, so that no picture tints a face."""
    layer = Image.new("RGBA", (side, side))
    if picture := drawn(emoji, round(side * _ON_TILE)):
        layer.paste(picture, ((side - picture.width) // 2,) * 2)
    pixels = np.asarray(layer, dtype=float)
    cover = pixels[..., 3:] / 255
    behind = (_TILE_MEAN - (pixels[..., :3] * cover).mean(axis=(0, 1))) / (1 - cover.mean())
    background = Image.new("RGBA", layer.size, tuple(int(each) for each in behind.round().clip(0, 255)))
    return Image.alpha_composite(background, layer).convert("RGB")


def installed() -> bool:
    return _font() is not None


@cache
def _font() -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(_FONT, _STRIKE)
    except OSError:
        return None
