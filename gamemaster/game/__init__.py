"""The rules. Pure: no clock, threads, files or words."""
