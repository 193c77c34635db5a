"""Saved games, settings, deck files and models."""
