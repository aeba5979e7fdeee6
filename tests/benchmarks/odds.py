"""The odds: beside icepool, beside a plain recursion, with a full bag, and at the limits."""

import os
import random
import sys
import threading
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from statistics import median

from loup_garou.core.refusals import Refusal
from loup_garou.games.gamebook.rules.odds import odds
from loup_garou.games.gamebook.rules.skills import PROFESSIONS

from ..games.gamebook.peers import FULL_BAG, by_icepool, by_recursion, fighter
from .figure import Figure
from .timing import seconds, side_by_side

SORCERER = "apprentice", "sorcerer", "soldier", "lycanthrope"


def measure():
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    yield weapon_only()
    yield beside_the_recursion()
    yield from full_bags()
    yield longest_wait()
    yield at_the_limits()


def weapon_only():
    chance, ratios, times = random.Random(2027), [], []
    for _ in range(40):
        hp, strength, blow = chance.randint(8, 20), chance.randint(3, 9), chance.randint(1, 4)
        enemy_hp = chance.randint(9, 30)
        sheet = fighter(enemy_hp=enemy_hp, enemy_strength=blow + 1, hp=hp, base_strength=strength)
        theirs, ours = side_by_side(partial(by_icepool, hp, strength, blow, enemy_hp), partial(odds, sheet), repeats=5)
        ratios.append(theirs / ours)
        times.append(ours * 1000)
    measured = f"{min(ratios):.1f}–{max(ratios):.1f}×, median {median(ratios):.1f}× ({median(times):.1f} ms)"
    return Figure("Speed beside icepool: 40 weapon-only fights, enemies of 9–30 HP", measured)


def beside_the_recursion():
    sheets = [
        fighter("soldier", enemy_hp=70, enemy_strength=9, bag=FULL_BAG),
        fighter("healer", "survivor", enemy_hp=60, enemy_strength=7, bag=FULL_BAG[:9]),
        fighter("apprentice", enemy_hp=80, enemy_strength=9, bag=FULL_BAG[:7]),
        fighter("apprentice", "healer", "mage", enemy_hp=150, enemy_strength=8, hp=16, mp=12, bag=FULL_BAG[:4]),
        fighter(*SORCERER, enemy_hp=200, enemy_strength=13, hp=20, mp=20, bag=FULL_BAG[:2]),
        fighter("apprentice", "sorcerer", enemy_hp=70, enemy_strength=14, bag=FULL_BAG[2:5]),
        fighter(*SORCERER, enemy_hp=300, enemy_strength=15, hp=20, mp=20, bag=FULL_BAG[:3]),
    ]
    ratios, times = [], []
    for sheet in sheets:
        assert not odds(sheet).left_out
        gives_magic = any(item.mp for item in sheet.bag)
        theirs = seconds(partial(by_recursion, sheet, every_split=gives_magic))
        (ours,) = side_by_side(partial(odds, sheet), repeats=3)
        if theirs > 1:
            ratios.append(theirs / ours)
            times.append(ours * 1000)
    name = f"Speed beside a memoised recursion: the {len(ratios)} of {len(sheets)} fights that take it over a second"
    measured = f"{min(ratios):.0f}–{max(ratios):.0f}× ({min(times):.0f}–{max(times):.0f} ms)"
    return Figure(name, measured, "10×", min(ratios) >= 10)


def full_bags():
    for who, professions in (("Soldier", ["soldier"]), ("Apprentice", ["apprentice"]), ("Sorcerer", SORCERER)):
        sheet = fighter(*professions, enemy_hp=30, enemy_strength=14, hp=8, mp=4, bag=FULL_BAG)
        (taken,) = side_by_side(partial(odds, sheet), repeats=3)
        measured = f"{taken * 1000:.0f} ms, {len(odds(sheet).left_out)} left out"
        yield Figure(f"Ten different items against 30 HP: {who}", measured)


def longest_wait():
    """How late another thread wakes, with the window's switch interval."""
    sheet = fighter(*SORCERER, enemy_hp=60, enemy_strength=16, bag=FULL_BAG)
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    solver, waits = threading.Thread(target=odds, args=(sheet,)), []
    solver.start()
    while solver.is_alive():
        waits.append(seconds(partial(time.sleep, 0.001)) * 1000 - 1)
    sys.setswitchinterval(usual)
    p99 = sorted(waits)[len(waits) * 99 // 100]
    measured = f"{p99:.1f} ms (longest {max(waits):.1f}, of {len(waits)})"
    return Figure("Another thread's wait while a full bag is worked out, p99", measured, "1 ms", p99 <= 1)


def at_the_limits():
    sheets = [
        fighter(*professions, enemy_hp=enemy_hp, enemy_strength=enemy, hp=20, mp=20, bag=FULL_BAG)
        for professions in ((), PROFESSIONS)
        for enemy_hp, enemy in ((300, 16), (9_999, 0), (9_999, 12))
    ]
    times, peaks, answers = [], [], []
    for sheet in sheets:
        start = time.perf_counter()
        with suppress(Refusal):
            answers.append(odds(sheet))
        times.append(time.perf_counter() - start)
    for sheet in sheets[3:]:
        tracemalloc.start()
        with suppress(Refusal):
            odds(sheet)
        peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    too_large = len(sheets) - len(answers)
    measured = f'{max(times):.1f} s and {max(peaks):.0f} MB at most; {too_large} of {len(sheets)} "too large"'
    name = "A full bag against 300 and 9,999 HP, with no skill and with all"
    return Figure(name, measured, "5 s, 500 MB", max(times) < 5 and max(peaks) < 500)
