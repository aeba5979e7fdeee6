import os
import random
import subprocess
import sys

import pytest

from ..playing import LIBRARY, PROGRAM, play, replies, run
from .killing import KINDS, moves_lost_to_a_kill

pytestmark = pytest.mark.system
posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits and permissions")


@pytest.mark.parametrize("kind", KINDS)
def test_kills_lose_no_answered_move(tmp_path, kind):
    chance = random.Random(5)
    assert [moves_lost_to_a_kill(tmp_path / "game", chance, kind) for _ in range(3)] == [0] * 3


def test_a_move_is_synced_to_the_drive_before_it_is_answered(table):
    play(table, "gold 5")
    settings = [table.save.database.pragma(name) for name in ("synchronous", "fullfsync", "journal_mode")]
    assert settings == [3, 1, "delete"]


@posix
def test_an_endless_line_is_refused_without_being_held():
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (90 << 20, 90 << 20))

    script = b"note " + b"x" * 100_000_000 + b"\n" + b" " * 5_000 + b"gold 1\n#" + b"x" * 5_000 + b"\ngold 7\n"
    said = run("play", "--disc", "manual", input=script, preexec_fn=limit).stdout.decode().splitlines()
    assert said == ["A command can have 2,000 characters, and this has more."] * 2 + ["Gold Pieces: 7, from 20."]


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limit on memory")
def test_an_import_that_would_fill_the_memory_is_refused(tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (90 << 20, 90 << 20))

    file = tmp_path / "dense.json"
    file.write_text('{"format": 2, "game": "loup-garou", "steps": [' + "{}," * 2_000_000 + "{}]}")
    done = run("import", file, preexec_fn=limit)
    assert (done.returncode, done.stderr) == (1, b"loup-garou: There is not enough memory for that.\n")


def test_a_reader_that_goes_away_ends_play_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([PROGRAM, "play", "--disc", "manual"], **pipes) as player:
        player.stdout.close()
        player.stdin.write(b"gold 7\ngold 8\n")
        player.stdin.close()
        assert (player.stderr.read(), player.wait()) == (b"", 141)
    assert replies(script="sheet")[0]["state"]["gold"] == 7


@posix
def test_a_disk_that_fills_never_shows_an_unsaved_move(tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    path = tmp_path / "game"
    done = run("play", "--disc", "manual", "--save", path, input=b"gold +1\n" * 300, preexec_fn=limit)
    said = done.stdout.decode().splitlines()
    saved = sum(line.startswith("Gold Pieces") for line in said)
    assert 0 < saved < 300
    assert "disk is full" in said[-1]
    assert replies("--disc", "manual", "--save", path, script="sheet")[0]["state"]["gold"] == 20 + saved


@posix
def test_a_read_only_folder_is_named(tmp_path, monkeypatch):
    folder = tmp_path / "locked"
    with LIBRARY.open(folder / "game") as table:
        play(table, "gold 5")
    monkeypatch.chdir(folder)
    folder.chmod(0o555)
    root = os.geteuid() == 0  # for whom nothing is read-only
    command = ["setpriv", "--bounding-set=-dac_override"] if root else []
    old, new = (run("play", "--save", name, input=b"gold 6\nsheet\n", under=command) for name in ("game", "other"))
    folder.chmod(0o755)
    assert b"read-only" in old.stdout
    assert b"Gold Pieces 5" in old.stdout
    assert (new.returncode, b"other cannot be written: Permission denied" in new.stderr) == (1, True)


@posix
def test_a_file_that_cannot_be_written_whole_stays_as_it_was(tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    replies(script="gold 5")
    out = tmp_path / "out" / "game.json"
    out.parent.mkdir()
    out.write_text("an older export")
    done = run("export", "--replace", out, preexec_fn=limit)
    assert (done.returncode, b"game.json cannot be written" in done.stderr) == (1, True)
    assert [path.read_text() for path in out.parent.iterdir()] == ["an older export"]
