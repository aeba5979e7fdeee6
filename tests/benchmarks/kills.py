"""Killing the program at random moments, and flipping bits in its save."""

import random
from itertools import cycle, islice

from ..table.killing import KINDS, moves_lost_to_a_kill
from ..table.test_save import silent_changes
from .figure import Figure
from .saves import long_game, scratch


def measure():
    chance = random.Random(2027)
    kinds = enumerate(islice(cycle(KINDS), 1_000))
    lost = sum(moves_lost_to_a_kill(scratch() / f"{kind}-{kill // 40}.garou", chance, kind) for kill, kind in kinds)
    what = f"Answered moves lost in 1,000 kills, a quarter each while {', '.join(KINDS)}"
    yield Figure(what, str(lost), "0", lost == 0)

    changed = silent_changes(long_game(300), 1_000, seed=2027)
    yield Figure("Games changed with no message by 1,000 single flipped bits", str(changed), "0", changed == 0)
