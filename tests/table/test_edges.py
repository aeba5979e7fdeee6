"""The save at its limits: first and last rows, sizes, and what is written when."""

import json
import os
import shutil
import time

import pytest

from loup_garou.core.refusals import Refusal
from loup_garou.table import backups
from loup_garou.table.errors import SaveError
from loup_garou.table.exporting import as_json
from loup_garou.table.importing import import_file
from loup_garou.table.recovery import recover

from ..playing import LIBRARY, play, refusal
from .test_library import new_game
from .test_recovery import crash_after, recovered, whole_game
from .test_released import RELEASED, copy_of, texts
from .test_save import sql

pytestmark = pytest.mark.system
LAST_OLD_STEP = 28  # of loup-garou-1, whose cursor is one before it


def exported(table):
    return json.loads(as_json(table))


def imported(game, folder):
    (folder / "edited.json").write_text(json.dumps(game))
    return import_file(LIBRARY, folder / "edited.json").path


def closed_save(folder, script):
    """With no backup to fall back on."""
    crash_after(folder / "game", script)
    return folder / "game"


# What is written


def test_steps_and_lessons_are_written_as_the_format_says(table):
    before = int(time.time())
    play(table, "gold 5; note Hm; spin; spin 3; panel 9; undo")
    game = exported(table)
    first, gold, asked, spun, panel = game["steps"]
    assert all(before <= step.pop("time") <= time.time() for step in (gold, asked, spun, panel))
    assert (first.keys(), first["sheet"]["gold"]) == ({"time", "sheet"}, 20)
    assert gold == {"parent": 0, "lines": [["Gold Pieces: 5, from 20.", ""]], "edits": [[["gold"], 5]]}
    assert [(step["parent"], step.get("joins")) for step in (asked, spun, panel)] == [(1, None), (2, True), (3, None)]
    assert panel["events"] == [{"kind": "arrived", "panel": 9, "depth": 1}]
    assert game["lessons"][1:] == [
        {"entries": [{"key": "9", "fact": {"kind": "visited", "panel": 9}}], "step": 4},
        {"withdraws": [1]},
    ]
    assert (game["cursor"], game["tip"], [line["move"] for line in game["log"]]) == (3, 4, [1, 2])


def whole_sheets(game):
    return [number for number, step in enumerate(game["steps"]) if "sheet" in step]


def test_every_sixteenth_step_holds_the_whole_sheet(table, tmp_path):
    play(table, "; ".join(["gold +1"] * 33))
    assert whole_sheets(exported(table)) == [0, 16, 32]
    assert whole_sheets(whole_game(copy_of("loup-garou-1", tmp_path))) == [0, 16]


@pytest.mark.parametrize(("pages", "checked"), [(512, True), (513, False)])
def test_a_save_of_up_to_two_megabytes_is_checked_whole_on_opening(tmp_path, pages, checked):
    path = closed_save(tmp_path, "; ".join(["gold +1"] * 18))
    sql(path, "UPDATE steps SET checksum = 1 WHERE number = 3")
    with path.open("r+b") as file:
        assert int.from_bytes(file.read(18)[16:]) == 4096
    sql(path, "CREATE TABLE padding AS SELECT zeroblob(2000000)")
    while path.stat().st_size < pages * 4096:
        sql(path, "INSERT INTO padding VALUES (zeroblob(3000))")
    assert path.stat().st_size == pages * 4096
    if checked:
        with pytest.raises(SaveError, match="damaged"):
            LIBRARY.open(path, writable=False)
    else:
        with LIBRARY.open(path, writable=False) as table:
            assert table.state.gold == 38


@pytest.mark.parametrize("way", ["import", "recovery", "upgrade"])
def test_a_game_that_arrives_whole_is_backed_up_when_it_is_first_opened(tmp_path, way):
    old = copy_of("loup-garou-1", tmp_path)
    arrivals = {
        "import": lambda: import_file(LIBRARY, RELEASED / "loup-garou-1.json").path,
        "recovery": lambda: recover(LIBRARY, old).path,
        "upgrade": lambda: old,
    }
    path = arrivals[way]()
    with LIBRARY.open(path) as table:
        assert whole_game(backups.folder_of(path) / "1.backup") == exported(table)


def test_backups_are_numbered_in_order_and_an_unplayed_game_has_none(tmp_path):
    path = tmp_path / "game"
    LIBRARY.open(path).close()
    names = [[backup.stem for backup in backups.backups_of(path)]]
    for gold in range(5):
        with LIBRARY.open(path) as table:
            play(table, f"gold {gold}")
        names.append([backup.stem for backup in backups.backups_of(path)])
    assert list(map("".join, names)) == ["", "1", "21", "321", "432", "543"]


def test_a_whole_file_is_on_the_disk_before_it_takes_its_name(tmp_path, mocker):
    path = tmp_path / "game"
    synced = []
    mocker.patch("os.fsync", lambda file: synced.append((os.fstat(file).st_size, path.exists())))
    LIBRARY.open(path).close()
    assert synced == [(path.stat().st_size, False)]


# Reading


@pytest.mark.parametrize("lost", ["steps", "lessons"])
@pytest.mark.parametrize("number", range(3))
def test_the_first_and_the_last_row_are_checked_too(tmp_path, lost, number):
    path = closed_save(tmp_path, "panel 1; panel 2; note Hm; undo")
    sql(path, f"DELETE FROM {lost} WHERE number = {number}")
    with pytest.raises(SaveError, match="damaged"):
        LIBRARY.open(path)


def test_rows_read_in_batches_are_the_same_game(path, monkeypatch):
    truth = whole_game(path)
    monkeypatch.setattr("loup_garou.table.save._ROWS_AT_ONCE", 7)
    assert whole_game(path) == truth


@pytest.mark.parametrize("lines", range(1, 6))
def test_the_log_is_cut_inside_a_move(table, lines):
    said = play(table, "gold 1; buy Rope price=1; gold 2").splitlines()
    assert len(said) == 4
    assert play(table, f"log {lines}").splitlines() == said[-lines:]
    assert [line.text for _, line in table.history.log(1, lines)] == said[1:lines]


def test_redo_goes_one_move_at_a_time_late_in_a_game(tmp_path):
    path = closed_save(tmp_path, "; ".join(["gold +1"] * 300 + ["undo"] * 3))
    with LIBRARY.open(path) as table:
        assert [play(table, "redo")[-4:] for _ in range(3)] == ["318.", "319.", "320."]


def test_a_reply_says_whether_it_moved_and_whether_it_wants_a_spin(table):
    lines = ["gold 1", "gold +0", "gold -9", "spin", "note Hm", "bookmark 3", "spin", "sheet", "4", "undo"]
    replies = [table.run(line) for line in lines]
    assert [index for index, reply in enumerate(replies) if reply.moved] == [0, 3, 8]
    assert [index for index, reply in enumerate(replies) if reply.wants_spin] == [3, 6]


@pytest.mark.parametrize(
    ("cursor", "opens"), [(-1, False), (0, True), (LAST_OLD_STEP, True), (LAST_OLD_STEP + 1, False)]
)
def test_the_cursor_of_format_1_must_be_on_a_step(tmp_path, cursor, opens):
    path = copy_of("loup-garou-1", tmp_path)
    sql(path, f"UPDATE game SET cursor = {cursor}")
    content = path.read_bytes()
    if opens:
        game = whole_game(path)
        assert (game["cursor"], game["tip"]) == (cursor, LAST_OLD_STEP)
    else:
        with pytest.raises(SaveError, match="damaged"):
            LIBRARY.open(path)
        assert (path.read_bytes(), backups.backups_of(path)) == (content, [])


def test_a_note_of_format_1_is_kept_if_it_was_the_last_move(tmp_path):
    path = copy_of("loup-garou-1", tmp_path)
    sql(path, f"UPDATE game SET cursor = {LAST_OLD_STEP}")
    with LIBRARY.open(path) as table:
        assert "Undone: Fireball" in play(table, "undo")
        assert "to be undone" in play(table, "notes")


def test_an_export_of_format_1_arrives_at_its_last_run_with_nothing_to_undo():
    with LIBRARY.open(import_file(LIBRARY, RELEASED / "loup-garou-1.json").path) as table:
        assert "nothing to undo" in refusal(table, "undo")
        assert "nothing to redo" in refusal(table, "redo")


# Importing

EDITS = {
    "an edit past a list's end": lambda game: game["steps"][2].update(edits=[[["skills", 2], "grace"]]),
    "a first step with a parent": lambda game: game["steps"][0].update(parent=0),
    "a later parent": lambda game: game["steps"][1].update(parent=2),
    "a negative cursor": lambda game: game.update(cursor=-1),
    "a tip past the end": lambda game: game.update(tip=4),
    "a tip before the cursor": lambda game: game.update(cursor=3, tip=2),
    "a time before 1970": lambda game: game["steps"][1].update(time=-1),
    "a time past the year 5000": lambda game: game["steps"][1].update(time=1e11 + 1),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_export_that_is_just_out_of_bounds_is_refused(table, tmp_path, edit):
    play(table, "skill-points 2; learn grace; gold 2; undo; undo")
    game = exported(table)
    EDITS[edit](game)
    with pytest.raises(Refusal, match="not a JSON export of a game, or is damaged"):
        imported(game, tmp_path)


@pytest.mark.parametrize("number", range(1, 4))
def test_a_step_that_returns_to_itself_is_named(table, tmp_path, number):
    play(table, "gold 1; gold 2; gold 3")
    game = exported(table)
    game["steps"][number]["returned_to"] = number
    with pytest.raises(Refusal, match=rf"`steps\[{number}\]` follows no earlier step"):
        imported(game, tmp_path)


@pytest.mark.parametrize(
    "script", ["sheet", "panel 1; rewind 1", "panel 1; gold 3; rewind 1; panel 2", "gold 1; undo; gold 2; undo"]
)
def test_an_export_that_is_just_within_bounds_is_the_same_game(table, tmp_path, script):
    play(table, script)
    game = exported(table)
    game["steps"][0]["time"] = 1e11
    assert whole_game(imported(game, tmp_path)) == game


# Recovery


@pytest.mark.parametrize("has_head", [True, False])
@pytest.mark.parametrize(
    ("lost", "with_head", "without"),
    [("0", 1, 1), ("1, 3", 2, 2), ("4", 1, 0), ("0, 4", 2, 1), ("0, 1, 2, 3, 4", 5, 0)],
)
def test_lost_notes_are_counted_as_far_as_can_be_known(tmp_path, has_head, lost, with_head, without):
    path = closed_save(tmp_path, "; ".join(f"note Clue {number}" for number in range(5)))
    sql(path, f"DELETE FROM lessons WHERE number IN ({lost})")
    if not has_head:
        sql(path, "DELETE FROM head")
    game, said = recovered(path)
    count = with_head if has_head else without
    assert [line.split()[0] for line in said if "notes or the map" in line] == [str(count)] * bool(count)
    kept = [entry["fact"]["text"] for lesson in game["lessons"] for entry in lesson.get("entries", [])]
    assert kept == [f"Clue {number}" for number in range(5) if str(number) not in lost]


@pytest.mark.parametrize(
    ("harm", "lost", "gold"),
    [
        ("steps WHERE number = 0", 16, 38),
        ("steps WHERE number = 1", 15, 38),
        ("steps WHERE number = 15", 1, 38),
        ("steps WHERE number = 16", 4, 35),
        ("steps WHERE number = 18", 2, 37),
        ("steps WHERE number = 19", 1, 38),
        ("steps WHERE number = 14; head", 2, 39),
        ("steps WHERE number = 17; head", 3, 36),
    ],
)
def test_a_lost_step_takes_those_up_to_the_next_whole_sheet(tmp_path, harm, lost, gold):
    path = closed_save(tmp_path, "; ".join(["gold +1"] * 19) + "; undo")
    for rows in harm.split(";"):
        sql(path, f"DELETE FROM {rows}")
    game, said = recovered(path)
    assert (said[0].split()[:1], game["state"]["gold"], len(game["steps"])) == ([str(lost)], gold, 20 - lost)
    assert [step.get("parent") for step in game["steps"]] == [None, *range(19 - lost)]


def test_returns_and_lessons_follow_their_steps_across_a_gap(tmp_path):
    path = closed_save(tmp_path, "; ".join(["gold +1"] * 16) + "; panel 5; gold 1; rewind 5")
    sql(path, "DELETE FROM steps WHERE number = 14")
    game, _ = recovered(path)
    assert (game["steps"][-1]["returned_to"], game["lessons"][0]["step"], game["cursor"]) == (15, 15, 17)
    assert not game["steps"][14].get("joins")


@pytest.mark.parametrize(("later", "gold"), [("sheet", 1), ("redo; gold 3", 3), ("redo; gold 3; gold 4", 4)])
def test_a_backup_says_where_play_stopped_only_if_no_move_is_newer(tmp_path, later, gold):
    with LIBRARY.open(tmp_path / "game") as table:
        play(table, "gold 1; gold 2; undo")
    crash_after(tmp_path / "game", later)
    sql(tmp_path / "game", "DELETE FROM head")
    assert recovered(tmp_path / "game")[0]["state"]["gold"] == gold


def test_with_no_head_the_game_is_known_by_its_first_sheet(tmp_path):
    table = LIBRARY.open(tmp_path / "game", "garou")
    play(table, "rage 1")
    table.save.close()
    sql(tmp_path / "game", "DELETE FROM head")
    game, _ = recovered(tmp_path / "game")
    assert (game["game"], game["state"]["rage"]) == ("garou", 1)
    sql(tmp_path / "game", "DELETE FROM steps WHERE number = 0")
    with pytest.raises(Refusal, match="No game could be recovered"):
        recover(LIBRARY, tmp_path / "game")


def test_a_newer_format_is_recovered_only_if_it_is_a_flipped_bit(tmp_path):
    path = closed_save(tmp_path, "gold 1")
    sql(path, "PRAGMA user_version = 3")
    assert recovered(path)[0]["state"]["gold"] == 1
    sql(path, "DROP TABLE head")
    with pytest.raises(Refusal, match="Upgrade to recover it"):
        recover(LIBRARY, path)
    sql(path, "PRAGMA user_version = 2")
    assert recovered(path)[0]["state"]["gold"] == 1


@pytest.mark.parametrize(
    ("lost", "cursor", "said"),
    [
        ("number = 99", 27, "Nothing was lost."),
        ("number IN (3, 4)", 25, "2 moves could not be saved."),
        ("number = 27", 26, "1 move could not be saved."),
        ("number >= 26", 25, "2 moves could not be saved."),  # nothing tells of the move that was undone
        ("number < 28", 0, "28 moves could not be saved."),
    ],
)
def test_a_recovered_save_of_format_1_is_where_play_stopped_or_just_before(tmp_path, lost, cursor, said):
    path = copy_of("loup-garou-1", tmp_path)
    log = texts(whole_game(path))
    sql(path, f"DELETE FROM steps WHERE {lost}")
    game, losses = recovered(path)
    assert (game["cursor"], losses) == (cursor, [said])
    assert texts(game)[: len(log)] == log[: len(texts(game))]


# The library


def test_games_are_numbered_from_one_and_no_number_is_taken_from_a_game_that_can_be_recovered():
    first, second = new_game("gold 1"), new_game("gold 2")
    second.unlink()
    third = new_game("gold 3")
    if first.stem[:10] == third.stem[:10]:  # or midnight has passed
        assert [path.stem[11:] for path in (first, second, third)] == ["1", "2", "3"]
    assert recovered(second)[0]["state"]["gold"] == 2


def test_copies_are_listed_after_the_games_played_and_the_newest_first():
    before = time.time()
    played = new_game("gold 1")
    copies = [shutil.copyfile(played, played.with_name(f"{name}.garou")) for name in "abc"]
    for path, seconds in zip([played, *copies], (50, 200, 300, 100), strict=True):
        os.utime(path, (seconds, seconds))
    entries = LIBRARY.entries()
    assert [entry.path for entry in entries] == [played, copies[1], copies[0], copies[2]]
    assert all(entry.played >= before and not entry.damaged for entry in entries)


def test_reading_a_save_never_creates_it(tmp_path):
    with pytest.raises(SaveError, match="does not exist"):
        LIBRARY.open(tmp_path / "game", writable=False)
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize("name", ["loup-garou-1", "garou-1"])
@pytest.mark.parametrize("upgraded", [False, True])
def test_a_save_of_the_other_game_is_refused(tmp_path, name, upgraded):
    path = copy_of(name, tmp_path)
    if upgraded:
        LIBRARY.open(path).close()
    content = path.read_bytes()
    with pytest.raises(SaveError, match="holds a game of"):
        LIBRARY.open(path, "garou" if name.startswith("loup") else "loup-garou")
    assert path.read_bytes() == content
