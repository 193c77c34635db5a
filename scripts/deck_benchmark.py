"""How much longer a deck of 500 locations takes to read than one of 50, in each format."""

import time
import timeit
from functools import partial
from itertools import islice, product

from gamemaster.decks import load_deck
from gamemaster.decks.files import read_bytes
from gamemaster.decks.writer import WRITERS, exported
from gamemaster.game.pieces import Location
from gamemaster.languages import load_language

ENGLISH = load_language("en")


def deck_of(size: int) -> list[Location]:
    pairs = islice(product(load_deck(["legends"], ENGLISH), load_deck(["family"], ENGLISH)), size)
    return [Location(f"{old.name} {new.name}", aliases=new.aliases, roles=new.roles) for old, new in pairs]


def seconds_to_read(size: int, kind: str) -> float:
    read = partial(read_bytes, exported(deck_of(size), kind, ENGLISH), f".{kind}")
    return min(timeit.repeat(lambda: read().deck, timer=time.process_time, number=1, repeat=15))


if __name__ == "__main__":
    print("format   50 (ms)  500 (ms)  ratio")
    for kind in WRITERS:
        small, large = seconds_to_read(50, kind), seconds_to_read(500, kind)
        print(f"{kind:6} {1000 * small:9.1f} {1000 * large:9.1f} {large / small:6.1f}")
