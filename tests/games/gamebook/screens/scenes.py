"""Games to look at: an ordinary one, an overfull one, and a well-trodden book."""

import random

from loup_garou.games.gamebook.rules.skills import SKILLS
from loup_garou.games.gamebook.rules.things import SLOTS
from tests.playing import play

LONG = "Wörthless Heirloom of the Wandering Archmage Émilie Montmorency-Laval WWWWWW"
BEAR_FIGHT = (
    "new Darkstalker; squares 5 8 12 16; panel 1; learn shock; panel 34; quest 36; learn ice armor; learn fireball;"
    "take Iron sword slot=weapon strength=2 equipped; take Coat slot=armor defense=1 equipped; gold 35; mp 5;"
    "take Moonstone slot=amulet equipped; companion Corbin the raven bonus=scouts ahead; panel 207;"
    "take Healing potion hp=4; take Rope; panel 88; take Rusty key; panel 152;"
    "fight Cave Bear hp=51 strength=7 loot=12 xp=8"
)


def overfull(table):
    """Every skill, every slot, a full bag, and the longest names and numbers."""
    script = [f"new {LONG}", "squares 999 999", "xp 1500", "skill-points 99", "gold 999999", "hp 20", "mp 20"]
    script += [f"learn {skill}" for skill in SKILLS]
    script += [f"panel {panel}" for panel in range(9990, 10000)]
    script += [f"take {LONG} slot={slot} strength=-999 defense=999 equipped" for slot in SLOTS[:1]]
    script += [f"take {LONG} slot={slot} strength=150 defense=-140 equipped" for slot in SLOTS[1:]]
    script += [f"take {number} {LONG} hp=999 mp=-999 count=999 uses=999" for number in range(10)]
    script += [f"companion {LONG} bonus={LONG} {LONG} strength=9", f"note {LONG * 12}", "note short", "bookmark"]
    script += [f"road {panel} {LONG}" for panel in range(9000, 9012)]
    script += [f"counter {number} {LONG} 999999" for number in range(5)]
    play(table, ";".join(script))


OVERFULL_FIGHT = f"fight {LONG} hp=99 strength=9 loot=9999 xp=9999 " + (
    "strength-bonus=-999 defense-bonus=99 spell-bonus=9 strikes-first"
)


_AT_A_PANEL = (
    *["fight Boar hp=9 strength=2; leave"] * 3,
    "riddle 0",
    "note A hidden path",
    "bookmark",
    "take Key; drop Key",
)


def wander(table, panels=400, seed=1):
    """Branches, loops, dead ends, deaths and roads not taken, until so many panels have been seen."""
    rng = random.Random(seed)
    unseen = rng.sample(range(2, 999), 2 * panels)
    never_reached = unseen[panels - 1 :]
    del unseen[panels - 1 :]
    seen = [1]
    play(table, "panel 1")
    while unseen:
        roll = rng.random()
        if roll < 0.14:
            table.run("back")
            continue
        if roll < 0.22:
            play(table, f"panel {rng.choice(seen[-15:])}")
            continue
        seen.append(unseen.pop())
        play(table, f"panel {seen[-1]}")
        if rng.random() < 0.35:
            play(table, rng.choice(_AT_A_PANEL))
        if rng.random() < 0.5:
            play(table, f"road {never_reached.pop()} {rng.choice(['', '', 'needs the horn'])}")
        if roll > 0.99:
            play(table, f"hp 0; new; panel {seen[-3]}")
