"""Trains gamemaster/hearing/foreground.npz. audio/README.md gives the command."""
