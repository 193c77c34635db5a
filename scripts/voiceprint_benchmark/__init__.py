"""Measures how well players are told apart by voice, and what it costs."""
