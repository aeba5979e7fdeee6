"""Long games, made of real moves."""

import atexit
import random
import shutil
import tempfile
from functools import cache
from itertools import repeat
from pathlib import Path

from loup_garou.games.gamebook.rules.things import SLOTS

from ..games.gamebook.test_random_play import random_line
from ..playing import LIBRARY

_OF_THE_BOOK = {"panel", "jump", "road", "fight", "enemy", "exception", "take", "buy", "item", "riddle", "quest"}


@cache
def scratch():
    folder = Path(tempfile.mkdtemp(prefix="loup-garou-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _next_line(chance, sheet):
    """A reader of one book of 400 panels, each with three exits, an enemy and an item of its own.

    One line in twenty is an undo, so that a long game has thousands of branches.
    """
    book = random.Random(sheet.panel or 0)
    exits = book.sample(range(1, 401), 3)
    enemy = f"fight Foe {sheet.panel} hp={book.randint(5, 40)} strength={book.randint(0, 6)} loot=3 xp=2"
    item = f"take Thing {sheet.panel} hp={book.randint(0, 6)} slot={book.choice(SLOTS)} strength={book.randint(0, 1)}"
    way = chance.choice(exits)
    other = next(
        line for line in map(random_line, repeat(chance), repeat(sheet)) if line.split()[0] not in _OF_THE_BOOK
    )
    return chance.choices(["undo", f"panel {way}", f"road {way}", enemy, item, other], [5, 12, 2, 6, 3, 72])[0]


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
