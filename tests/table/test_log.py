"""Any part of a long log is found without reading the moves after it."""

import random

from loup_garou.table.library import Library

from ..third_game.well import LISTING


def test_a_slice_is_right_and_takes_few_reads_among_branches(tmp_path):
    chance = random.Random(1)
    told = []
    with Library([LISTING]).open(tmp_path / "well.garou") as table:
        table.save.database.connection.executescript("PRAGMA synchronous = OFF")  # only to build it sooner
        for number in range(2_600):
            told += table.run(f"correct name=Frog {number}").say
            if chance.random() < 0.1:
                table.run("undo")
                told.pop()
        for start in [0, len(told) - 10, *chance.sample(range(len(told)), 30)]:
            table.save.step.cache_clear()
            assert [line.text for _, line in table.history.log(start, start + 10)] == told[start : start + 10]
            assert table.save.step.cache_info().misses < 90
