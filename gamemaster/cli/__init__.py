"""The commands: the only place where real devices are chosen."""
