"""Recipes for the small networks of hearing. They need PyTorch, which the game does not."""
