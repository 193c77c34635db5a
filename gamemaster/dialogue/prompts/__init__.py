"""The prompts, one topic to a file. They lead to one another, so they import each other as modules."""
