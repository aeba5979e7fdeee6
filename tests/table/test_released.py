"""Saves in every released format, each beside its export of the time. Never regenerate them."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import to_builtins

from loup_garou.table import backups
from loup_garou.table.errors import SaveError
from loup_garou.table.exporting import as_json
from loup_garou.table.importing import import_file

from ..playing import LIBRARY, play, refusal, run
from .test_save import sql

pytestmark = pytest.mark.system
RELEASED = Path(__file__).with_name("released")
NAMES = sorted(path.stem for path in RELEASED.glob("*.garou"))
FORMAT_1 = ["loup-garou-1", "garou-1"]


def copy_of(name, folder):
    return Path(shutil.copy(RELEASED / f"{name}.garou", folder))


def export_of(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())


def holds(now, then):
    """Later releases may add fields, but must keep every old one."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then, strict=False))
    return now == then


def texts(export):
    return [line["text"] for line in export["log"]]


@pytest.mark.parametrize("source", ["save", "export"])
@pytest.mark.parametrize("name", NAMES)
def test_a_released_game_opens_whole(name, source, tmp_path):
    path = copy_of(name, tmp_path) if source == "save" else import_file(LIBRARY, RELEASED / f"{name}.json").path
    then = export_of(name)
    with LIBRARY.open(path) as table:
        now = json.loads(as_json(table))
        notes = play(table, "notes")
    assert (now["name"], texts(now)) == (then["name"], texts(then))
    assert holds(now["state"], then["state"])
    if then["format"] > 1:
        assert holds(now, then | {"format": now["format"]})
    elif name.startswith("loup-garou"):  # Garou's sheet has since become one of a cast
        assert holds([now["sheet"], now["past_runs"]], [then["sheet"], then["past_runs"]])
    assert all(mark["text"] in notes for mark in then.get("marks", []) if mark["kind"] == "note")


@pytest.mark.parametrize("name", FORMAT_1)
def test_undo_and_redo_outlast_the_upgrade_and_play_goes_on(name, tmp_path):
    with LIBRARY.open(copy_of(name, tmp_path)) as table:
        present, notes = table.state, play(table, "notes")
        moves = table.history.step.moves
        assert moves == export_of(name)["log"][-1]["move"] - {"loup-garou-1": 2, "garou-1": 1}[name]  # less the notes
        play(table, "; ".join(["undo"] * moves))
        assert "nothing to undo" in refusal(table, "undo")
        assert (table.state, play(table, "notes")) == (table.game.start, notes)
        play(table, "; ".join(["redo"] * moves))
        assert table.state == present
        assert "to be undone" not in notes
        assert "to be undone" in play(table, "redo; notes")
        assert table.prompt
        play(table, "spin 5")
        assert not table.prompt


def test_every_sheet_of_format_1_is_kept(tmp_path):
    path = copy_of("loup-garou-1", tmp_path)
    with closing(sqlite3.connect(path)) as database:
        then = [json.loads(zlib.decompress(state)) for (state,) in database.execute("SELECT state FROM steps")]
    with LIBRARY.open(path) as table:
        now = [to_builtins(table.history.state_at(number)) for number in range(table.save.head.steps)]
    assert holds(now, then)


@pytest.mark.parametrize("name", FORMAT_1)
def test_only_play_upgrades_a_save_and_a_backup_comes_first(name, home):
    folder = home / "games" / name.removesuffix("-1")
    folder.mkdir(parents=True)
    path = copy_of(name, folder)
    content = path.read_bytes()
    assert export_of(name)["name"].encode() in run("games").stdout
    assert run("export", home / "out.json").returncode == 0
    assert (path.read_bytes(), list(folder.iterdir())) == (content, [path])
    for _ in range(backups.KEPT + 1):
        with LIBRARY.open(path) as table:
            play(table, "note Again")
    assert backups.backups_of(path)[backups.KEPT].read_bytes() == content


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE steps SET state = x'00' WHERE number = 9",
        "DELETE FROM steps WHERE number = 9",
        "UPDATE game SET cursor = 999",
        "UPDATE game SET name = NULL",
        "UPDATE marks SET details = '['",
    ],
)
def test_a_damaged_save_of_format_1_is_left_as_it_is(tmp_path, harm):
    path = copy_of("loup-garou-1", tmp_path)
    sql(path, harm)
    content = path.read_bytes()
    with pytest.raises(SaveError, match="damaged"):
        LIBRARY.open(path)
    assert path.read_bytes() == content


def test_a_save_is_not_upgraded_without_its_backup(tmp_path):
    path = copy_of("loup-garou-1", tmp_path)
    backups.folder_of(path).write_text("in the way")
    with pytest.raises(SaveError, match="backups cannot be used"):
        LIBRARY.open(path)
    assert path.read_bytes() == (RELEASED / path.name).read_bytes()
