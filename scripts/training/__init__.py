"""Recipes for the two small networks of hearing. They need PyTorch, which the game does not."""
