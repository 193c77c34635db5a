"""The prompts: from what was heard and the time, to what to say, show and listen for next."""
