"""`python -m tests.window.garou.screenshot` draws docs/garou.png from the real window."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from ..driver import Driver

SCENE = (
    "add-scar A notch in the left ear; form crinos rage; attack Smog Bane; throw paper rock; "
    "defend Smog Bane; throw rock paper; damage 2 lethal; next turn; attack Smog Bane"
)

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(LOUP_GAROU_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        with Driver(Path(home) / "game.garou", "garou") as window:
            window.run(SCENE)
            window.flick()
            window.until(lambda: not window.app.spinner.moving)
            window.screenshot(Path(__file__).parents[3] / "docs" / "garou.png")
