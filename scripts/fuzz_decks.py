"""Fuzz the deck readers: any bytes give a message, or a deck that survives export.

    pip install atheris
    python scripts/fuzz_decks.py "$(mktemp -d)" tests/decks/samples -max_total_time=180 -max_len=600

The arguments are libFuzzer's: it keeps what it finds in the first folder.
"""

import sys

import atheris

with atheris.instrument_imports(include=["gamemaster"]):
    from gamemaster.decks.checker import repeats
    from gamemaster.decks.files import read_bytes
    from gamemaster.decks.writer import exported
    from gamemaster.errors import UserError
    from gamemaster.languages import load_language

ENGLISH = load_language("en")


def try_bytes(data: bytes) -> None:
    for suffix in ".txt", ".csv":  # JSON is recognised under either
        try:
            reading = read_bytes(data, suffix)
        except UserError as error:
            shown = str(error)
        else:
            shown = exported(reading.deck, "csv", ENGLISH).decode().replace("\r\n", "")
            shown += "".join([*reading.left_out, *repeats(reading)])
            exported(reading.deck, "json", ENGLISH)
        assert not any(letter < " " or "\x7f" <= letter < "\xa0" for letter in shown)


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_bytes)
    atheris.Fuzz()
