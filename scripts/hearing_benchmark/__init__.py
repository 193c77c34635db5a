"""How well the game hears, beside the plain grammar. docs/hearing.md gives the method."""
