"""What the window lends to whichever screen fills it."""

from typing import Any, Protocol

from ..core.messages import Text
from ..disc.spinner import Spinner
from ..settings import Settings
from ..table.library import Library
from ..table.table import Table
from .kit import Ui
from .sounds import Sounds


class Shell(Protocol):
    ui: Ui
    library: Library
    spinner: Spinner
    sounds: Sounds
    settings: Settings
    running: bool

    @property
    def has_game(self) -> bool:
        """Whether a game is open, even behind another screen."""

    def open_game(self, table: Table[Any]) -> None: ...

    def go_home(self, problem: Text | None = None) -> None:
        """Close the game, and show the first screen."""

    def open_workshop(self) -> None: ...

    def go_back(self) -> None:
        """To the open game, or else to the first screen."""

    def change_settings(self, changed: Settings, /) -> None: ...

    def wake(self) -> None:
        """From any thread: there is news."""

    def quit(self) -> None: ...
