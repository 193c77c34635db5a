"""Words to intents. Text only: typed and spoken sentences both come through here."""
