"""From audio and typed lines to intents."""
