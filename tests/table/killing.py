"""Killing the real program in mid-play, and while it upgrades a save or backs one up."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

from loup_garou.table import backups

from ..playing import LIBRARY, play

OLD_SAVE = Path(__file__).with_name("released") / "loup-garou-1.garou"
KINDS = ("starting", "playing", "upgrading", "backing up")


def moves_lost_to_a_kill(path, chance, kind):
    """Each move adds a Gold Piece, so the save must hold at least as much as the last reply showed."""
    if kind == "upgrading":
        shutil.copy(OLD_SAVE, path)
        shutil.rmtree(backups.folder_of(path), ignore_errors=True)
    # Not by its launcher: on Windows that is a process apart, and killing it early leaves the program running.
    command = [sys.executable, "-m", "loup_garou", "play", "--json", "--disc", "manual", "--save", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as player:
        output = _play_until_killed(player, path, chance, kind)
    answered = [json.loads(line)["state"]["gold"] for line in output.split(b"\n")[:-1]]
    with LIBRARY.open(path) as table:
        table.save.check_whole()
        if kind == "upgrading":
            assert play(table, "notes; log 999") == _said_of_the_old_save(path)
        else:
            assert table.state.gold == 20 + table.history.step.moves == 20 + table.history.step.logged
        lost = max(0, max(answered, default=0) - table.state.gold)
    for backup in backups.backups_of(path):
        LIBRARY.open(backup, writable=False).close()
    return lost


def _play_until_killed(player, path, chance, kind):
    """The pauses only choose the moment of the kill."""
    player.stdin.write({"upgrading": b"", "backing up": b"gold +1\n"}.get(kind, b"gold +1\n" * 400))
    player.stdin.flush()
    output = player.stdout.readline() if kind in ("playing", "backing up") else b""
    if kind == "backing up":
        player.stdin.close()
    while kind == "upgrading" and not backups.folder_of(path).exists():
        assert player.poll() is None
    time.sleep(chance.uniform(0, {"starting": 0.2, "playing": 0.03}.get(kind, 0.008)))
    player.kill()
    player.stdin.close()
    return output + player.stdout.read()


def _said_of_the_old_save(path):
    with LIBRARY.open(Path(shutil.copy(OLD_SAVE, f"{path}.old")), writable=False) as table:
        return play(table, "notes; log 999")
