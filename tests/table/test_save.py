import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from copy import replace
from pathlib import Path

import pytest

from loup_garou.core.commands import Action
from loup_garou.table import save
from loup_garou.table.errors import SaveError
from loup_garou.table.exporting import as_json
from loup_garou.table.table import TableQuery

from ..playing import LIBRARY, play, refusal

pytestmark = pytest.mark.system


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def test_a_restart_resumes_in_the_middle_of_a_spin(path):
    with LIBRARY.open(path) as table:
        play(table, "learn shock; fight hp=20 strength=3; cast shock")
    with LIBRARY.open(path) as table:
        assert str(table.prompt) == "Spin for Shock: 6 + spin."
        play(table, "4")
        after = table.state
        play(table, "undo")
        assert (table.state.mp, table.state.fight.enemy_hp, table.prompt) == (10, 20, None)
    with LIBRARY.open(path) as table:
        play(table, "redo")
        assert table.state == after


def overwrite(path, start, junk):
    content = path.read_bytes()
    path.write_bytes(content[:start] + junk + content[start + len(junk) :])


def make_it_chess(path):
    with LIBRARY.open(path) as table:
        table.save.commit(replace(table.save.head, game="chess"))


HARM = {
    "text": (lambda path: path.write_text("Dear diary"), "not a loup-garou save"),
    "one byte": (lambda path: path.write_bytes(b"S"), "not a loup-garou save"),
    "nothing": (lambda path: path.write_bytes(b""), "damaged"),
    "foreign": (lambda path: (path.unlink(), sql(path, "CREATE TABLE songs (title)")), "not a loup-garou save"),
    "another program's": (lambda path: sql(path, "PRAGMA application_id = 7"), "not a loup-garou save"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 3"), "newer"),
    "half": (lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]), "damaged"),
    "short by a little": (lambda path: path.write_bytes(path.read_bytes()[:-10]), "damaged"),
    "zeroed page": (lambda path: overwrite(path, 4096 * 5, bytes(4096)), "damaged"),
    "free pages miscounted": (lambda path: overwrite(path, 39, b"\x09"), "damaged"),
    "bad step": (lambda path: sql(path, "UPDATE steps SET data = x'00' WHERE number = 3"), "damaged"),
    "bad lesson": (lambda path: sql(path, "UPDATE lessons SET checksum = 1 WHERE number = 3"), "damaged"),
    "lost lesson": (lambda path: sql(path, "DELETE FROM lessons WHERE number = 3"), "damaged"),
    "lost head": (lambda path: sql(path, "DELETE FROM head"), "damaged"),
    "misplaced row": (lambda path: sql(path, "REPLACE INTO steps SELECT 3, checksum, data FROM steps"), "damaged"),
    "unknown game": (make_it_chess, "does not know"),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_bad_file_is_refused_by_name_and_left_untouched(path, harm):
    spoil, cause = HARM[harm]
    spoil(path)
    before = {file: file.read_bytes() for file in path.parent.rglob("*.*") if file.is_file()}
    for game in (None, "loup-garou"):
        with pytest.raises(SaveError, match=f"my game.garou .*{cause}"):
            LIBRARY.open(path, game)
    assert {file: file.read_bytes() for file in path.parent.rglob("*.*") if file.is_file()} == before


def silent_changes(path, flips, seed):
    """How many single flipped bits give another game, and no message."""
    with LIBRARY.open(path, writable=False) as table:
        truth = as_json(table)
    whole, chance, changes = path.read_bytes(), random.Random(seed), 0
    for _ in range(flips):
        spoiled = bytearray(whole)
        spoiled[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        path.write_bytes(spoiled)
        try:
            with LIBRARY.open(path, writable=False) as table:
                changes += as_json(table) != truth
        except SaveError:
            pass
    return changes


@pytest.mark.parametrize("checked_whole", [True, False], ids=["a small save", "a large save"])
def test_a_flipped_bit_gives_a_message_or_the_true_game(path, monkeypatch, checked_whole):
    monkeypatch.setattr("loup_garou.table.opening.CHECKED_BYTES", save.CHECKED_BYTES * checked_whole)
    assert silent_changes(path, 150, seed=1) == 0


def test_damage_deep_in_a_large_save_is_found_when_it_is_read_and_never_backed_up(path, monkeypatch):
    monkeypatch.setattr("loup_garou.table.opening.CHECKED_BYTES", 0)
    sql(path, "UPDATE steps SET checksum = 1 WHERE number = 3")
    table = LIBRARY.open(path)
    play(table, "gold 9")
    assert "damaged" in refusal(table, "log 999")
    assert "No backup was made" in str(table.close())


def test_a_second_program_can_read_but_not_play(path):
    with LIBRARY.open(path) as first:
        play(first, "gold 7")
        with pytest.raises(SaveError, match="open in another program"):
            LIBRARY.open(path)
        with LIBRARY.open(path, writable=False) as reader:
            assert reader.state.gold == 7
            assert "only for reading" in refusal(reader, "gold 1")
            play(first, "gold 8; note meanwhile")
            assert "meanwhile" not in play(reader, "log; notes")


def test_a_program_that_lost_the_lock_never_overwrites_the_other(path):
    with LIBRARY.open(path) as first:
        first.save.database.connection.rollback()  # the instant after a commit
        with LIBRARY.open(path) as second:
            play(second, "gold 7")
        assert "by another program" in refusal(first, "gold 8")
    with LIBRARY.open(path) as table:
        assert table.state.gold == 7


def copy_with_the_same_time(source, path):
    status = path.stat()
    shutil.copyfile(source, path)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open save be replaced")
@pytest.mark.parametrize("swap", [shutil.copyfile, shutil.copy2, os.replace, copy_with_the_same_time])
@pytest.mark.parametrize("line", ["gold 9", "undo", "note late"])
def test_a_save_swapped_while_it_is_open_refuses_the_move_and_stays_sound(path, swap, line):
    restored = Path(shutil.copy(path, path.with_name("restored")))
    content = restored.read_bytes()
    with LIBRARY.open(path) as table:
        play(table, "gold 7; gold 8")
        swap(restored, path)
        assert "replaced by another program" in refusal(table, line)
        assert "replaced by another program" in refusal(table, line)
        with LIBRARY.open(path) as reopened:
            assert reopened.state.gold == 3
    assert path.read_bytes() == content


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open save be deleted")
def test_a_save_deleted_while_it_is_open_refuses_the_move(table):
    table.save.path.unlink()
    assert "by another program" in refusal(table, "gold 7")


def test_a_save_that_was_only_touched_plays_on_and_stays_locked(path):
    with LIBRARY.open(path) as table:
        os.utime(path, (1, 1))
        play(table, "gold 7")
        with pytest.raises(SaveError, match="open in another program"):
            LIBRARY.open(path)


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(table):
    table.save.database.rows("PRAGMA max_page_count = 1")  # as SQLite sees a full disk
    chance = random.Random(1)
    while (reply := table.run(f"note {chance.randbytes(450).hex()}")).ok:
        pass
    assert "disk is full" in reply.say[0]
    before = play(table, "notes")
    assert "disk is full" in refusal(table, f"note {chance.randbytes(450).hex()}")
    assert play(table, "notes") == before
    table.save.database.rows("PRAGMA max_page_count = 100000")
    play(table, "note saved")


def test_a_state_that_could_not_be_read_back_is_never_saved(table):
    class Spoil(Action):
        def apply(self, move):
            move.state = replace(move.state, gold="plenty")

    assert "would spoil the sheet" in table.do(Spoil()).say[0]
    assert (table.state.gold, table.history.can_undo) == (20, False)


def test_a_command_that_only_reads_cannot_write(table):
    class Sneak(TableQuery):
        def answer(self, report, table):
            table.history.undo()

    play(table, "gold 7")
    with pytest.raises(RuntimeError, match="only reads"):
        table.do(Sneak())
    assert table.state.gold == 7
    play(table, "undo")
