"""`python -m tests.games.gamebook.screens.screenshot` draws the pictures in the docs, from the real window."""

import os
import tempfile
from pathlib import Path

from tests.window.driver import Driver

from .book import Reader, write_book
from .scenes import BEAR_FIGHT

IMAGES = Path(__file__).parents[4] / "docs" / "images"
SIZE = (1920, 1200)


def draw_a_fight(home):
    with Driver(home / "fight.garou", size=SIZE) as window:
        window.run(BEAR_FIGHT.replace("hp=51", "hp=62"))
        window.press("w")
        window.flick()
        window.until(lambda: "best" in window.text)
        window.screenshot(IMAGES / "window.png")


def draw_the_map(home):
    with Driver(home / "map.garou", disc="manual", odds=False) as window:
        reader = Reader(window, write_book(seed=5), seed=5)
        for length in (26, 16):
            reader.play_a_run(length)
            window.press("n")
        window.run("panel 1; learn shock")
        window.resize(SIZE)
        window.press("Ctrl+F")
        window.type(f"{[end for _, end in sorted(reader.roads) if end not in reader.seen][3]}\n")
        window.screenshot(IMAGES / "map.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(LOUP_GAROU_HOME=folder, SDL_VIDEODRIVER="dummy")
        draw_a_fight(Path(folder))
        draw_the_map(Path(folder))
