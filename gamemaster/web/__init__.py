"""Pages for phones and tablets: a server that moves messages, and what each page is sent."""
