import shutil
import sys

import pytest

from loup_garou.table.errors import SaveError

from ..playing import LIBRARY, play, replies, run

pytestmark = pytest.mark.system


def new_game(script, game=None):
    with LIBRARY.create(game) as table:
        play(table, script)
    return table.save.path


def test_a_new_game_never_overwrites_an_old_one_and_backups_are_not_games():
    new_game("new First")
    new_game("new Second; player Zoé")
    listed = [(str(entry.name), entry.player) for entry in LIBRARY.entries()]
    assert listed == [("Eoras, Second", "Zoé"), ("Eoras, First", "")]
    assert "Eoras, Second (Zoé): Level 1" in run("games").stdout.decode()


def test_games_are_resumed_renamed_and_deleted():
    first, second = new_game("gold 1"), new_game("gold 2")
    LIBRARY.rename(first, "  Sunday   game ")
    assert LIBRARY.last_played() == second
    with LIBRARY.resume(first) as table:
        assert (table.name, LIBRARY.last_played()) == ("Sunday game", first)
        with pytest.raises(SaveError, match="open in another program"):
            LIBRARY.delete(first)
    second.write_text("spoiled")
    assert [entry.damaged for entry in LIBRARY.entries()] == [False, True]
    LIBRARY.delete(first)
    LIBRARY.delete(second)
    assert list(first.parent.iterdir()) == []


def test_a_copy_made_as_a_backup_does_not_become_the_live_game():
    live = new_game("gold 1")
    copy = shutil.copyfile(live, live.with_name("zz copy.garou"))
    replies(script="gold 2")
    assert [replies("--save", path, script="sheet")[0]["state"]["gold"] for path in (live, copy)] == [2, 1]
    assert LIBRARY.last_played() == live


def test_a_game_played_by_its_file_name_becomes_the_last_played(tmp_path):
    first = new_game("gold 1")
    new_game("gold 2")
    replies("--save", first, script="gold 3")
    replies("--save", tmp_path / "elsewhere.garou", script="gold 4")
    assert replies(script="sheet")[0]["state"]["gold"] == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids these names.")
@pytest.mark.parametrize("name", [":memory:", "file:game?mode=ro"])
def test_a_name_that_means_something_to_sqlite_is_a_file_like_any_other(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert [replies("--save", name, script="gold +1")[0]["state"]["gold"] for _ in range(2)] == [21, 22]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_a_private_file_stays_private_when_it_is_replaced(tmp_path):
    new_game("gold 1")
    out = tmp_path / "private.json"
    out.touch(0o600)
    assert run("export", out, "--replace").returncode == 0
    assert out.stat().st_mode & 0o777 == 0o600


def test_each_game_has_its_own_last_played():
    book, troupe = new_game("gold 1"), new_game("rage 1", "garou")
    assert [LIBRARY.last_played(game) for game in (None, "loup-garou", "garou")] == [troupe, book, troupe]


def test_a_game_sees_the_sheets_of_the_others_of_its_kind():
    new_game("gold 1")
    new_game("rage 1", "garou")
    new_game("gold 2").write_text("spoiled")
    new_game("gold 3")
    with LIBRARY.create() as table:
        assert [sheet.gold for sheet in table.history.other_games()] == [3, 1]
