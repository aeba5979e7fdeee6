"""Long games, made of real moves."""

import atexit
import random
import shutil
import tempfile
from functools import cache
from pathlib import Path

from ..games.gamebook.test_random_play import random_line
from ..playing import LIBRARY


@cache
def scratch():
    folder = Path(tempfile.mkdtemp(prefix="loup-garou-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _next_line(chance, sheet):
    """One line in twenty is an undo, so that a long game has thousands of branches."""
    return chance.choices(["undo", f"panel {chance.randint(1, 400)}", random_line(chance, sheet)], [1, 2, 17])[0]


@cache
def _long_game(moves):
    chance, path = random.Random(moves), scratch() / f"{moves}.garou"
    with LIBRARY.open(path) as table:
        # Only to build it.
        table.save.database.connection.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
        made = 0
        while made < moves - 3:
            answers = table.prompt is not None
            made += table.run(_next_line(chance, table.state)).moved and not answers
        for line in ("new Darkstalker", "panel 1", "fight Cave Bear hp=49 strength=2"):
            table.run(line)
    return path


def long_game(moves):
    """A fresh copy of a game of so many random moves. Whatever its length, it ends on the same fight."""
    return Path(shutil.copy(_long_game(moves), tempfile.mkdtemp(dir=scratch())))
