"""Names and lists as people type them, made plain."""

import re
import unicodedata

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_JOINERS = "\u200c\u200d"  # invisible, but Persian words and some emoji need them
_BULLETS = re.compile(r"(?:[-*+–—] |\[[ xX]\] |[•·◦▪●○☐①-⑳] ?|[(（]?\d{1,3}[.．、)）](?!\d) ?)+(?=.)")
_ITEM = re.compile(r"(?:[(（][^()（）]*[)）]|[^,;|，；、\r\n])+")
_WEAK_SEPARATOR = re.compile(r" / |\t|(?<=[一-鿿])[ \u3000/](?=[一-鿿])")
_NEEDS_GUARD = re.compile(r"'*[-=+@#－＝＋＠＃]")


def tidy(text: str) -> str:
    """One line with single spaces, and nothing in it that a terminal would obey."""
    if not text.isprintable():
        text = "".join(filter(_is_harmless, _COLOUR_CODE.sub("", text)))
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())


def without_bullet(text: str) -> str:
    bullet = _BULLETS.match(text)
    return text[bullet.end() :].lstrip() if bullet else text


def items(text: str) -> list[str]:
    """The parts of a list. A comma in brackets divides nothing."""
    parts = _ITEM.findall(text)
    if len(parts) == 1:
        parts = _WEAK_SEPARATOR.split(parts[0])
    return [item for item in map(tidy, parts) if item]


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
