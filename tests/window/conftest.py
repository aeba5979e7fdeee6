from contextlib import ExitStack

import pytest

from ..third_game.well import LISTING
from .driver import Driver


@pytest.fixture
def launch():
    """Opens a window, with the arguments of `Driver`, and closes it after the test."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Driver(*arguments, **options))


@pytest.fixture
def window(launch, tmp_path):
    """A new game of the book."""
    return launch(tmp_path / "window.garou")


@pytest.fixture
def well(launch):
    """A new game of the tiny one, for what the shell does whatever the game."""
    window = launch(games=[LISTING])
    window.click("Climb the well")
    return window
