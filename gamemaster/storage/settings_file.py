"""Reads the settings file, and shows how to mend a line that is not TOML."""

import json
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from textwrap import shorten
from typing import Any

from gamemaster.errors import UserError

LARGEST_FILE = 64_000
_PLAIN_SPACES = str.maketrans("\u00a0\u3000", "  ")  # pasted from a web page, or typed in Chinese
_PLAIN_QUOTES = str.maketrans("“”„«»「」‘’", '"""""""' + "''")
_SETTING = re.compile(r"-*(?P<key>[\w-]+)\s*[=:＝：\s]\s*(?P<value>.+?)\s*(?:\s#.*)?")


def read_settings_file(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UserError(f"{path} is larger than {LARGEST_FILE // 1000} kB")
        text = path.read_text(encoding="utf-8-sig").translate(_PLAIN_SPACES)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text: save it again as UTF-8") from error
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"cannot read {path}: {_diagnosis(text, str(error))}") from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"cannot read {path}: a value in it is far too long") from error


def _diagnosis(text: str, complaint: str) -> str:
    lines, place = text.rstrip().split("\n"), re.search(r"at line (\d+)", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = shorten(lines[number - 1], 200)
    mended = _right_form(line)
    return f"line {number} is {line} ; " + (
        f"write it as {mended}" if mended not in (None, line) else complaint
    )


def _right_form(line: str) -> str | None:
    if not (setting := _SETTING.fullmatch(line)):
        return None
    key, value = setting["key"], setting["value"].translate(_PLAIN_QUOTES)
    parts = [part.strip("\"' ") for part in value.strip("[]").split(",")]
    quoted = json.dumps(parts if value.startswith("[") else ", ".join(parts), ensure_ascii=False)
    for form in (value, value.lower(), f"0{value}", value.replace(",", "."), quoted):
        with suppress(tomllib.TOMLDecodeError):
            tomllib.loads(f"{key} = {form}")
            return f"{key} = {form}"
    return None
