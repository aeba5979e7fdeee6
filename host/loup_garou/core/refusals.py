"""Saying no, and why."""

from .messages import Text


class Refusal(Exception):
    """Something that cannot be done. Nothing has changed, and `reason` tells the player why."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Unreadable(Refusal):
    """Words that do not make a command at all."""
