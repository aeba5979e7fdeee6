"""`python -m tests.games.gamebook.screens.screenshot` draws the pictures in the docs, from the real window."""

import os
import tempfile
from pathlib import Path

from tests.window.driver import Driver

from .scenes import BEAR_FIGHT

PICTURE = Path(__file__).parents[4] / "docs" / "images" / "window.png"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LOUP_GAROU_HOME=home, SDL_VIDEODRIVER="dummy")
        with Driver(Path(home, "game.garou"), size=(1920, 1200)) as window:
            window.run(BEAR_FIGHT)
            window.press("w")
            window.flick()
            window.until(lambda: "best" in window.text and "leaves about" in window.text)
            PICTURE.parent.mkdir(exist_ok=True)
            window.screenshot(PICTURE)
