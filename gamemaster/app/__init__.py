"""Puts real or simulated parts together for play, demo and simulate, and runs their threads."""
