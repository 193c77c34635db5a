"""Digits, signs and abbreviations as a person would say them, by the rules in spelling.toml."""

import re
from functools import cache, lru_cache

from unicode_rbnf import FormatPurpose, RbnfEngine

from gamemaster.languages import Language

_LONGEST_NUMBER = 6  # anything longer is a code, and is read digit by digit


@lru_cache(maxsize=1024)
def spoken(text: str, language: Language) -> str:
    rules = language.data("spelling")
    for pattern, said in rules["rewrite"]:
        text = re.sub(pattern, said, text, flags=re.IGNORECASE)
    for pattern, purpose in rules["numbers"]:
        text = _spell_numbers(text, pattern, FormatPurpose[purpose.upper()], language)
    return " ".join(text.split())


def _spell_numbers(text: str, pattern: str, purpose: FormatPurpose, language: Language) -> str:
    def spell(match: re.Match[str]) -> str:
        digits = match[1]
        one_by_one = len(digits) > _LONGEST_NUMBER or digits.startswith("0")
        engine = _engine(language.code)
        numbers = digits if one_by_one else [digits]
        between: str = language.data("spelling")["between_words"]
        return between.join(engine.format_number(int(number), purpose).text for number in numbers)

    return re.sub(pattern, spell, text, flags=re.IGNORECASE)


@cache
def _engine(code: str) -> RbnfEngine:
    return RbnfEngine.for_language(code)
