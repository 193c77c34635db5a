"""Decks of locations: built in, added by the household, or read from a file."""

from gamemaster.decks.library import deck_names, load_deck, read_decks

__all__ = ["deck_names", "load_deck", "read_decks"]
