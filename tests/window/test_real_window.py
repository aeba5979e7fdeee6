"""The installed program on a real X server, driven from outside."""

import os
import subprocess

from .. import outside
from ..playing import LIBRARY, PROGRAM, run
from .driver import until
from .x11 import virtual_screen


def sheet():
    """As far as it is saved."""
    if (path := LIBRARY.last_played()) and not LIBRARY.entries()[0].problem:
        with LIBRARY.open(path, writable=False) as table:
            return table.state
    return None


def test_a_fight_in_a_real_window(home):
    outside.program("Xvfb")
    xdotool = outside.program("xdotool")
    with virtual_screen() as display:
        env = {**os.environ, **display}

        def send(*arguments):
            return subprocess.run([xdotool, *arguments], env=env, capture_output=True, text=True, timeout=60).stdout

        with subprocess.Popen([PROGRAM, "--disc", "sim://?fast=1&seed=1"], env=env, stderr=subprocess.PIPE) as program:
            try:
                window = until(lambda: send("search", "--onlyvisible", "--pid", str(program.pid)).strip())
                send("windowfocus", "--sync", window, "mousemove", "--window", window, "290", "440", "click", "1")
                until(sheet)
                send("type", "e9 2 5 3 Crapaud")
                send("key", "Return")
                assert until(lambda: sheet().fight).enemy.name == "Crapaud"
                while fight := sheet().fight:
                    send("key", "w")
                    until(lambda: (now := sheet()).fight != fight and not now.awaiting)
                assert (sheet().gold, sheet().xp) == (25, 3)
                send("key", "ctrl+q")
                assert (program.wait(60), program.stderr.read()) == (0, b"")
            finally:
                program.kill()
    assert not (home / "errors.log").exists()


def test_with_no_display_the_terminal_is_suggested():
    done = run("--disc", "manual", env={**os.environ, "SDL_VIDEODRIVER": "none-such"})
    assert (done.returncode, b"loup-garou play" in done.stderr) == (1, True)
