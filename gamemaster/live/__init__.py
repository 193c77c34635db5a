"""The table in real time, on real sound devices."""
