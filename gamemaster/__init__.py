"""An offline voice game master for Spyfall. Its modules are internal: see docs/commands.md."""
