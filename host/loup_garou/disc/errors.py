from loup_garou.core.messages import Text


class DiscError(Exception):
    """A message for the player, with the cure."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class OutOfReach(DiscError):
    """A Disc is there, or a Pico that may well be one, but it cannot be used just now."""


class TraceEnded(DiscError):
    """The emulator has replayed the whole of its trace."""
