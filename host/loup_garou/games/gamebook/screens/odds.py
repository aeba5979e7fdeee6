"""Odds, worked out beside the window so that no frame waits for them."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ....core.messages import Text, msg
from ....core.refusals import Refusal
from ..rules.odds import Abandoned, Wanted

DRAWING = threading.Lock()  # held during a frame, when the workers stand aside: they share its interpreter


class NoOdds(NamedTuple):
    reason: Text


class Oddsmaker[Question, Answer]:
    """One question is worked on at a time. `solve` is given a way to ask whether its answer is still wanted."""

    def __init__(self, solve: Callable[[Question, Wanted], Answer], wake: Callable[[], None]) -> None:
        self._solve = solve
        self._wake = wake
        self._wanted: Question | None = None
        self._done: tuple[Question, Answer | Exception] | None = None
        self._busy = False

    def known(self, question: Question) -> Answer | NoOdds | None:
        """None while it is being worked out."""
        if not self._done:
            return None
        asked, answer = self._done
        if asked != question:
            return None
        if isinstance(answer, Refusal):
            return NoOdds(answer.reason)
        if isinstance(answer, Exception):
            self._done = question, Refusal(msg("The odds could not be worked out."))
            raise answer  # here, where the window logs and shows it
        return answer

    def want(self, question: Question | None) -> None:
        """Work on any other question is given up. The window is then woken, and asks again."""
        self._wanted = question
        if question is None or self._busy or (self._done and self._done[0] == question):
            return
        self._busy = True
        threading.Thread(target=self._work, args=(question,), name="odds", daemon=True).start()

    def _is_wanted(self, question: Question) -> bool:
        with DRAWING:
            return self._wanted == question

    def _work(self, question: Question) -> None:
        try:
            with suppress(Abandoned):
                self._done = question, self._solve(question, partial(self._is_wanted, question))
        except Exception as error:
            self._done = question, error
        self._busy = False
        self._wake()
