"""The one loop that joins the dialogue to voice, screen and storage. It is given the time."""
