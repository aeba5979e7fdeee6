"""Saves in every released format, each beside its export of the time. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest
from loup_garou.export import export

from loup_garou.table.table import Table

from ..playing import play

RELEASED = Path(__file__).with_name("released")


def holds(now, then):
    """Later releases may add fields, but must keep every old one."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then, strict=False))
    return now == then


@pytest.mark.parametrize("name", ["loup-garou-1", "garou-1"])
def test_a_released_save_opens_whole_and_plays_on(name, tmp_path):
    with Table.open(Path(shutil.copy(RELEASED / f"{name}.garou", tmp_path))) as table:
        export(table, tmp_path / "now.json")
        now, then = (json.loads(path.read_bytes()) for path in (tmp_path / "now.json", RELEASED / f"{name}.json"))
        del then["format"]
        assert holds(now, then)

        moves = table.save.step.number
        play(table, "; ".join(["undo"] * moves + ["redo"] * (moves + 1)))
        assert "to be undone" in play(table, "notes")
        assert table.prompt
        play(table, "spin 5")
        assert not table.prompt
