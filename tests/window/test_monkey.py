"""Seeded nonsense at the window: keys, clicks, drags, the wheel and resizes. The driver fails on any error."""

import random

import pytest

from ..games.gamebook.screens.scenes import BEAR_FIGHT
from ..playing import LIBRARY

MOVES = 200
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456/?+-",
    *["Tab", "Shift+Tab", "Enter", "Space", "Esc"] * 3,
    *["Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown", "Backspace", "Delete"],
    *(f"Ctrl+{key}" for key in "12345zya,"),
]
TEXTS = ["3", "12 3 4 5\n", "2\n", "7\n", "-1\n", "99999\n", "Rusty key\n", "é'\"; =\n", "0\n"]
SIZES = [(1024, 640), (1280, 800), (1030, 1100), (1900, 650)]


def monkey(window, rng, moves):
    ui = window.ui

    def anywhere():
        return rng.uniform(0, ui.whole.w), rng.uniform(0, ui.whole.h)

    def click():
        control = rng.choice([each for each in ui.controls if each.visible.w > 0 and each.visible.h > 0])
        position = window.point(*control.visible.center)
        window.click_at(position, clicks=rng.choice([1, 1, 1, 2]))

    def wheel():
        window.point(*anywhere())
        window.wheel(rng.randint(-9, 9))

    weights = {
        click: 20,
        lambda: window.press(rng.choice(KEYS)): 20,
        lambda: window.type(rng.choice(TEXTS)): 3,
        lambda: window.drag(anywhere(), anywhere(), anywhere()): 1,
        wheel: 2,
        lambda: window.resize(rng.choice(SIZES)): 0.3,
    }
    for move in rng.choices(list(weights), list(weights.values()), k=moves):
        move()
        window.app.running = True  # whatever Quit says


@pytest.mark.parametrize(("game", "seed"), [(LIBRARY.games.default, 1), ("garou", 2)])
def test_no_input_breaks_the_window(launch, tmp_path, mocker, game, seed):
    # A monkey would export to any path, import any file, and flash any Pico that is plugged in.
    mocker.patch("loup_garou.paper.export.export")
    mocker.patch("loup_garou.window.app.App.open_workshop")
    mocker.patch("loup_garou.window.home.Home._choose_a_file")
    window = launch(tmp_path / "monkey.garou", game, reduced_motion=bool(seed % 2))
    if game == LIBRARY.games.default:
        window.run(BEAR_FIGHT)
    monkey(window, random.Random(seed), MOVES)
    if window.app.game:
        shown, path = window.state, window.table.save.path
        window.close()
        with LIBRARY.open(path) as reopened:
            assert reopened.state == shown
