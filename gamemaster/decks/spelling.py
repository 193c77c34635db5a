"""Names and lists as people type them, made plain."""

import re
import unicodedata

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_JOINERS = "\u200c\u200d"  # invisible, but Persian words and some emoji need them
_BULLETS = re.compile(
    r"(?:[-*+–—] |\[[ xX]\] |[a-z]\) |[•·◦▪●○☐①-⑳] ?|[(（]?\d{1,3}[.．、)）](?!\d) ?)+(?=.)"
)
_QUOTED = re.compile(r"""["“]([^"“”]+)["”]|'([^']+)'""")
_NEEDS_GUARD = re.compile(r"'*[-=+@#－＝＋＠＃]")


def tidy(text: str) -> str:
    """One line with single spaces, and nothing in it that a terminal would obey."""
    if not text.isprintable():
        text = "".join(filter(_is_harmless, _COLOUR_CODE.sub("", text)))
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())


def without_bullet(text: str) -> str:
    bullet = _BULLETS.match(text)
    return text[bullet.end() :].lstrip() if bullet else text


def unquoted(text: str) -> str:
    inside = _QUOTED.fullmatch(text)
    return (inside[1] or inside[2]) if inside else text


def guarded(text: str) -> str:
    """With the apostrophe that keeps a spreadsheet from taking it as a formula, or us as a comment."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _NEEDS_GUARD.match(text) else text


def is_decoration(line: str) -> bool:
    """A comment, a code fence or a rule. "#1 Diner" is a location."""
    return bool(re.match(r"#(?!\d)|//|```|[-=_*~|:—– ]+$", line))


def quoted(text: str) -> str:
    """For a message: short and harmless."""
    plain = tidy(text[:200])
    return f'"{plain}"' if len(plain) <= 50 else f'"{plain[:47]}..."'


def _is_harmless(character: str) -> bool:
    unprintable = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not unprintable or character.isspace() or character in _JOINERS
