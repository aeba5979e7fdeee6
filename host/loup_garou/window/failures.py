"""Telling the player of an error that nobody foresaw."""

import os
import sys
import time
from contextlib import suppress

import pygame

from ..core.messages import Text, msg, sentences
from ..core.refusals import Refusal
from ..disc.errors import DiscError
from ..folders import data_folder
from .display import TITLE

_LONGEST_SUMMARY = 200
_FROM_A_DESKTOP_MENU = "DESKTOP_STARTUP_ID" in os.environ or "XDG_ACTIVATION_TOKEN" in os.environ
_HAS_CONSOLE = sys.stderr is not None and (sys.stderr.isatty() or not _FROM_A_DESKTOP_MENU)


def report(error: Exception) -> Text:
    """Log it, and return what to tell the player."""
    import traceback

    summary = f"{type(error).__name__}: {error}"[:_LONGEST_SUMMARY]
    apology = msg("Something went wrong ({summary}). Every move that you saw is saved.", summary=summary)
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            print(time.ctime(), "".join(traceback.format_exception(error)), sep="\n", file=log)
    except OSError:
        traceback.print_exception(error)
        return apology
    return sentences(apology, msg("The details are in {path}.", path=path))


def warn(words: Text) -> None:
    """For when the window has closed."""
    if _HAS_CONSOLE:
        print(f"loup-garou: {words}", file=sys.stderr)
    else:
        _show_in_a_box(words)


def show_if_no_console(error: Exception) -> None:
    """With a console, the error is left to be printed there."""
    if not _HAS_CONSOLE:
        _show_in_a_box(str(error) if isinstance(error, Refusal | DiscError) else report(error))


def _show_in_a_box(words: Text) -> None:
    with suppress(pygame.error):  # with no display either, there is nobody to tell
        pygame.display.message_box(TITLE, str(words), message_type="error")
