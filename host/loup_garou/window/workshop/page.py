"""What a page of the workshop provides."""

from ...core.messages import Text, msg
from ...disc.spinner import Verdict
from ..kit import Box, Stack, Ui
from ..shell import Shell
from .drawings import Arrow

PLAYING_WITH_A_DIE = msg("You are playing with a die. Start loup-garou without --disc manual to use a Disc.")


class WorkshopPage:
    label: Text

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.spinner = shell.spinner
        self.news: Text = ""  # what last happened to the Disc

    @property
    def caption(self) -> Text:
        """Under the Disc."""
        return self.news

    @property
    def arrow(self) -> Arrow | None:
        return None

    @property
    def awaits_a_spin(self) -> bool:
        return False

    def draw_sheet(self, stack: Stack) -> None:
        raise NotImplementedError

    def card_height(self, ui: Ui, width: float) -> float:
        """With its margins, for contents of this width."""
        raise NotImplementedError

    def draw_card(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """The page is about to be shown."""

    def leave(self) -> None:
        """The page is about to be hidden."""

    def hear(self, verdict: Verdict) -> None:
        self.news = verdict.message

    def refresh(self) -> None:
        """The Disc or a worker has news."""
