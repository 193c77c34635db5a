"""Splits lists, and strips what is no part of a name: control characters, bullets and punctuation."""

import re
import unicodedata

import regex

from gamemaster.decks.keywords import EMOJI, any_of

# Colour codes and invisible characters, except spaces and the joiners that Persian and emoji need.
_UNPRINTABLE = regex.compile(r"\x1b\[[0-9;]*[A-Za-z]|(?![\s\x1c-\x1f\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]")
_BULLETS = re.compile(
    r"^(?:[-*+–—] |\[[ xX]\] |[a-z]\) |[•·◦▪●○☐①-⑳]\ufe0f? ?"
    r"|[‣⁃∙■-◿★☆☑☒✅✓-✘❖➔➜➡-➤→⇒]\ufe0f? |[\uf020-\uf0ff] ?"  # Word saves its bullets as private characters
    r"|[(（]?\d{1,3}[.．、)）](?!\d) ?|[(（]?[一二三四五六七八九十]{1,3}[.．、)）] ?)+(?=.)"
)
_ITEM = re.compile(r"(?:[(（][^()（）]*[)）]|[^,;|，；、\r\n])+")
_WEAK_SEPARATOR = re.compile(r" / |\t|(?<=[一-鿿])[ \u3000/](?=[一-鿿])")
_SLASHED = re.compile(r"[^\W\d][\w' .&-]+(?:/ ?[^\W\d][\w' .&-]+)+")
_ONE_TERM = re.compile(
    r"(\w{3})[^/]*/\1[^/]*|[^/]*\b[A-Z]{2}/[A-Z]{2}\b[^/]*"
)  # "Actor/Actress", "AC/DC Fan"
_ENCLOSED = re.compile(r"[\[(（]([^\[\]()（）]*)[\])）]")
_QUOTED = re.compile(r"""^(?:["“]([^"“”]+)["”]|'([^']+)')$""")
_FULL_STOP = re.compile(r"(?<=\w{3})\.$|。$")  # "Jr." keeps its stop
_NEEDS_GUARD = re.compile(r"'*[-=+@#－＝＋＠＃]")


def tidy(text: str) -> str:
    """One line with single spaces, and nothing in it that a terminal would obey."""
    printable = text if text.isprintable() else _UNPRINTABLE.sub("", text)  # the test is much the quicker
    return " ".join(unicodedata.normalize("NFC", printable).replace("’", "'").split())


def quoted(text: str) -> str:
    """The text for a message: tidy, short and in quotation marks."""
    plain = tidy(text[:200])
    return f'"{plain}"' if len(plain) <= 50 else f'"{plain[:47]}..."'


def without_bullet(text: str) -> str:
    return _BULLETS.sub("", text).lstrip()


def picture_in(name: str) -> str | None:
    """The first emoji in a name such as "🏰 Castle"."""
    return next(iter(EMOJI.findall(name)), None)


def is_decoration(line: str) -> bool:
    """Whether it is a comment, a code fence or a rule. "#1 Diner" is a location."""
    return bool(re.match(r"#(?!\d)|//|```|[-=_*~|:—– ]+$", line))


def guarded(text: str) -> str:
    """Adds the apostrophe that keeps text from being taken as a formula or a comment."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _NEEDS_GUARD.match(text) else text


def split_list(text: str) -> list[str]:
    """The items of a list. A comma in brackets divides nothing."""
    parts = _ITEM.findall(text)
    return list(filter(None, map(tidy, _WEAK_SEPARATOR.split(parts[0]) if len(parts) == 1 else parts)))


def split_slashed(text: str) -> list[str]:
    """The names in "Pub/Bar" or "Cook/Waiter/Guest". There are none in "24/7 Shop" or "</b>"."""
    return (
        list(map(tidy, text.split("/"))) if _SLASHED.fullmatch(text) and not _ONE_TERM.fullmatch(text) else []
    )


def split_roles(text: str) -> list[str]:
    """The items, without the punctuation of a sentence or of a program's list around them."""
    enclosed = _ENCLOSED.fullmatch(text)
    if enclosed and split_list(enclosed[1]) != [_QUOTED.sub(r"\1\2", enclosed[1])]:  # "[red]" is a role
        text = enclosed[1]
    roles = split_list(text)
    if len(roles) == 1:
        roles = split_slashed(roles[0]) or roles
    if len(roles) > 1:
        roles[-1] = _FULL_STOP.sub("", re.sub(f"^{any_of('conjunctions')}", "", roles[-1]))
    return [_QUOTED.sub(r"\1\2", role) for role in roles]
