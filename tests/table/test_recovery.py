"""Backups, and rebuilding a damaged game from them."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from loup_garou.core.refusals import Refusal
from loup_garou.table import backups
from loup_garou.table.exporting import as_json
from loup_garou.table.recovery import recover

from ..playing import LIBRARY, play, replies, run
from .killing import OLD_SAVE
from .test_save import overwrite, sql

pytestmark = pytest.mark.system


def whole_game(path):
    with LIBRARY.open(path, writable=False) as table:
        return json.loads(as_json(table))


def recovered(path):
    """The game, and what was said of its losses."""
    arrival = recover(LIBRARY, path)
    return whole_game(arrival.path), [str(line) for line in arrival.lines[1:]]


def gold_in_backups(path):
    return [whole_game(backup)["state"]["gold"] for backup in backups.backups_of(path)]


def crash_after(path, script):
    table = LIBRARY.open(path)
    play(table, script)
    table.save.close()


def test_play_that_changes_something_leaves_a_backup_and_the_oldest_goes(tmp_path):
    path = tmp_path / "game"
    for script in ("sheet", "gold 1", "gold 2", "gold +0", *(f"gold {gold}" for gold in range(3, 12)), "notes"):
        with LIBRARY.open(path) as table:
            play(table, script)
    assert gold_in_backups(path) == [11, 10, 9]


def test_a_backup_is_taken_at_the_next_start_after_a_crash(path):
    crash_after(path, "gold 77")
    LIBRARY.open(path, writable=False).close()
    assert gold_in_backups(path) == [3]
    with LIBRARY.open(path):
        assert gold_in_backups(path) == [77, 3]


def test_a_backup_that_cannot_be_made_is_reported_and_the_move_stands(tmp_path):
    (tmp_path / "game.backups").write_text("in the way")
    done = run("play", "--save", tmp_path / "game", input=b"gold 7")
    assert (done.returncode, b"No backup was made" in done.stderr) == (0, True)
    assert whole_game(tmp_path / "game")["state"]["gold"] == 7


def test_with_any_page_zeroed_all_of_a_closed_save_comes_back(path):
    truth, content = whole_game(path), path.read_bytes()
    assert len(content) > 4096 * 7
    for start in range(0, len(content), 4096):
        path.write_bytes(content)
        overwrite(path, start, bytes(4096))
        assert recovered(path)[0] == truth


def test_the_command_says_what_it_did_leaves_the_file_and_replaces_nothing(path, tmp_path):
    overwrite(path, 4096 * 5, bytes(4096))
    content, new = path.read_bytes(), tmp_path / "new.garou"
    assert b"loup-garou recover" in run("play", "--save", path).stderr
    done = run("recover", path, "--save", new)
    assert (done.returncode, done.stdout.splitlines()[-1], path.read_bytes()) == (0, b"Nothing was lost.", content)
    assert replies("--save", new, script="redo")[0]["state"]["gold"] == 4
    again = run("recover", path, "--save", new)
    assert (again.returncode, b"already exists" in again.stderr, whole_game(new)["state"]["gold"]) == (1, True, 4)


def test_moves_newer_than_the_backup_are_joined_to_it(path):
    crash_after(path, "gold 77; note After the backup; gold 78; undo")
    truth = whole_game(path)
    overwrite(path, 4096 * 4, bytes(4096))
    assert recovered(path) == (truth, ["Nothing was lost."])


def test_with_its_head_gone_a_save_comes_back_at_its_newest_move(path):
    crash_after(path, "gold 77")
    sql(path, "DELETE FROM head")
    game, said = recovered(path)
    assert (game["state"]["gold"], game["player"], len(said)) == (77, "Ana", 1)
    assert "where play stopped" in said[0]
    shutil.rmtree(backups.folder_of(path))
    assert recovered(path)[0]["state"] == game["state"]


@pytest.mark.parametrize("loss", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_save_that_is_gone_comes_back_from_its_backup(path, loss):
    truth = whole_game(path)
    loss(path)
    assert recovered(path)[0] == truth


def test_with_no_backup_the_losses_are_counted_and_play_goes_on(path):
    truth = whole_game(path)
    shutil.rmtree(backups.folder_of(path))
    sql(path, "UPDATE steps SET checksum = 0 WHERE number = 14")
    sql(path, "DELETE FROM lessons WHERE number = 1")
    game, said = recovered(path)
    assert said == ["2 moves could not be saved.", "1 change to the notes or the map could not be saved."]
    assert (game["state"], game["past_runs"], game["tip"]) == (truth["state"], truth["past_runs"], truth["tip"] - 2)


def test_a_save_cut_short_gives_its_beginning(path):
    shutil.rmtree(backups.folder_of(path))
    path.write_bytes(path.read_bytes()[: -4096 - 100])
    game, said = recovered(path)
    assert "could not be saved" in said[0]
    assert len(game["steps"]) > 30


def test_the_backups_of_an_earlier_game_in_the_same_file_are_not_mixed_in(path):
    path.unlink()
    crash_after(path, "hp 3")
    assert recovered(path) == (whole_game(path), ["Nothing was lost."])


def test_a_damaged_save_of_format_1_gives_all_but_the_damaged_move(tmp_path):
    path = Path(shutil.copy(OLD_SAVE, tmp_path))
    truth = whole_game(path)
    sql(path, "UPDATE steps SET state = x'00' WHERE number = 2")
    game, said = recovered(path)
    assert said == ["1 move could not be saved."]
    assert (game["sheet"], len(game["log"])) == (truth["sheet"], len(truth["log"]))


@pytest.mark.parametrize(("table", "loss"), [("marks", "to the notes or the map"), ("lines", "Some of the log")])
def test_notes_or_log_lost_from_a_save_of_format_1_are_owned_up_to(tmp_path, table, loss):
    path = Path(shutil.copy(OLD_SAVE, tmp_path))
    truth = whole_game(path)
    assert recovered(path)[1] == ["Nothing was lost."]
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    overwrite(path, (page - 1) * 4096, bytes(4096))
    game, (said,) = recovered(path)
    assert loss in said
    assert game["sheet"] == truth["sheet"]


def test_a_file_that_never_held_a_game_is_named(tmp_path):
    (tmp_path / "diary").write_text("Dear diary")
    with pytest.raises(Refusal, match=r"No game could be recovered from .*diary"):
        recover(LIBRARY, tmp_path / "diary")
    assert LIBRARY.entries() == []


@pytest.mark.parametrize("given", ["game.garou", "link.garou"])
@pytest.mark.skipif(sys.platform == "win32", reason="a link needs an administrator there")
def test_moves_made_through_a_link_are_recovered_by_either_name(tmp_path, given):
    save = tmp_path / "game.garou"
    (tmp_path / "link.garou").symlink_to(save)
    for name in ("game.garou", "link.garou", "game.garou", "link.garou"):
        with LIBRARY.open(tmp_path / name) as table:
            play(table, "gold +1")
    save.write_bytes(b"")
    assert whole_game(recover(LIBRARY, tmp_path / given).path)["state"]["gold"] == 24
