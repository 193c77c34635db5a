"""The layout of each view, for a picture of any size."""
