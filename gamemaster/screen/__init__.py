"""From a scene to a picture or terminal text."""
