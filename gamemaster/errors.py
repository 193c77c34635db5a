"""Mistakes and advice, as users see them."""

import sys


class UserError(Exception):
    """A mistake that the user can mend. Its message is one line that names the cause."""

    status = 2


class BreakdownError(UserError):
    """A part of the program has failed."""

    status = 1


def warn(*messages: str) -> None:
    for message in messages:
        print(f"gamemaster: {' '.join(message.split())}", file=sys.stderr)
