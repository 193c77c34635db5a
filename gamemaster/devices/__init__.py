"""Microphone, loudspeaker, displays and button. They know nothing of Spyfall."""
