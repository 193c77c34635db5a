"""The one error that users see."""


class UserError(Exception):
    """A mistake that the user can mend. Its message is one line that names the cause."""
