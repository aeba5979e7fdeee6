"""The odds, worked out beside the window so that no frame waits for them."""

import threading
from collections.abc import Callable

from ...rules.gamebook.odds import Chance, odds
from ...rules.gamebook.sheet import Sheet
from ...rules.moves import Refusal


class Oddsmaker:
    """One sheet is worked on at a time, and of those that came meanwhile only the last is then taken up."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._done: tuple[Sheet, list[Chance] | Exception] | None = None
        self._busy = False

    def known(self, sheet: Sheet) -> list[Chance] | str | None:
        """The chances, or why there are none, or None while they are being worked out."""
        done = self._done
        if not done or done[0] != sheet:
            return None
        if isinstance(done[1], Refusal):
            return str(done[1])
        if isinstance(done[1], Exception):
            self._done = sheet, Refusal("The odds could not be worked out.")
            raise done[1]  # here, where the window logs and shows it
        return done[1]

    def want(self, sheet: Sheet) -> None:
        if not self._busy and not (self._done and self._done[0] == sheet):
            self._busy = True
            threading.Thread(target=self._work, args=(sheet,), name="odds", daemon=True).start()

    def _work(self, sheet: Sheet) -> None:
        try:
            self._done = sheet, odds(sheet)
        except Exception as error:
            self._done = sheet, error
        self._busy = False
        self._wake()
