"""`python -m tests.games.garou.screens.screenshot` draws the pictures of docs/garou.md from the real window."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.garou import troupe
from tests.window.driver import Driver

IMAGES = Path(__file__).parents[4] / "docs" / "images"
FIGHT = (
    "add-scar A notch in the left ear; correct-spirit Smog Bane health=7; form crinos rage; attack Smog Bane; "
    "throw paper rock; defend Smog Bane; throw rock paper; damage 2 lethal; next turn; attack Smog Bane"
)
AFTER_A_BATTLE = (
    "as Ansa; form crinos rage; damage 4 lethal; as Edda; form hispo rage; actions 1; damage 8 aggravated; "
    "as Jorun; form glabro; damage 1 bashing; as Oren; damage 6 lethal; frenzy on; willpower -2; as Tove; gnosis -3; "
    "damage 3 lethal; as Ansa"
)

if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(LOUP_GAROU_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        with Driver(Path(home) / "fight.garou", "garou") as window:
            window.run(FIGHT)
            window.flick()
            window.until(lambda: not window.app.spinner.moving)
            window.screenshot(IMAGES / "garou.png")
        with Driver(Path(home) / "cast.garou", "garou") as window:
            window.run(f"{troupe(30)}; {AFTER_A_BATTLE}")
            window.click("Cast")
            window.point(0, 0)
            window.screenshot(IMAGES / "garou-cast.png")
