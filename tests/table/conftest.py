import pytest

from ..playing import LIBRARY, play

STORY = (
    "new Darkstalker; panel 1; note Lever is left; panel 54; take Épée slot=weapon strength=2 equipped; bookmark; "
    "fight Frog hp=9 strength=2 loot=5; attack; 1; undo; attack; 6; panel 7; rewrite 1 Lever is right; hp 0; new; "
    "panel 1; player Ana; gold 3; gold 4; undo"
)


@pytest.fixture
def path(tmp_path):
    """A closed save with two runs, a branch, a move to redo, and more than one page of every table."""
    with LIBRARY.open(tmp_path / "saves" / "my game.garou") as table:
        play(table, "; ".join(f"note Clue {number} {number**60}; gold +1" for number in range(2, 50)))
        play(table, STORY)
    return table.save.path
