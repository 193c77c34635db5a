"""Whose voice it was. It sees speech and names, and never the deal."""
