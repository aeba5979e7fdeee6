import pytest

from loup_garou.games.gamebook import LISTING
from tests.window.conftest import launch, window

__all__ = ["launch", "window"]


@pytest.fixture
def practice(launch):
    """The first panel of the practice adventure."""
    window = launch(games=[LISTING], disc="manual")
    window.press("p")
    return window
