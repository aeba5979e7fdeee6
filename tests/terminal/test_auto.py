"""`--disc auto` through the installed command, which is shown a pty as the one Pico on USB."""

import json
import os
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
import serial

from tests.disc.raw_repl import ReplPico
from tests.playing import PROGRAM, replies, run

LISTING = """
import os, types, serial.tools.list_ports
pico = types.SimpleNamespace(device={port!r}, vid=0x2E8A, pid=5)
serial.tools.list_ports.comports = lambda: {listing}
"""


@pytest.fixture
def usb(tmp_path, monkeypatch):
    """Sets what the system's listing of ports does, and gives the name of the Pico's."""

    def list_ports(listing="[pico]"):
        port = tmp_path / "ttyACM0"
        (tmp_path / "sitecustomize.py").write_text(LISTING.format(port=str(port), listing=listing), encoding="utf-8")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        return port

    return list_ports


@contextmanager
def plugged_into(port, seed=1):
    with ReplPico(port.with_name("pico"), f"build=stiff&seed={seed}", flashed=True) as pico:
        os.symlink(pico.port, port)
        yield pico
    port.unlink()


@contextmanager
def playing():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([PROGRAM, "play", "--json"], encoding="utf-8", bufsize=1, **pipes) as game:
        try:
            yield game
        finally:
            game.kill()


def assert_spun_by_the_real_disc(game):
    said = " ".join(json.loads(game.stdout.readline())["say"])
    assert "A fair spin" in said
    assert "emulated" not in said


def test_an_unplugged_disc_is_waited_for(usb):
    port = usb()
    with ExitStack() as stack:
        with plugged_into(port):
            game = stack.enter_context(playing())
            print("spin", file=game.stdin)
            assert_spun_by_the_real_disc(game)
        print("spin", file=game.stdin)
        assert "Waiting for it. To go on without it" in game.stderr.readline()
        with plugged_into(port, seed=2):
            assert_spun_by_the_real_disc(game)


def test_a_busy_disc_is_waited_for(usb):
    port = usb()
    with plugged_into(port), serial.Serial(str(port), exclusive=True) as thonny, playing() as game:
        print("spin", file=game.stdin)
        assert "is busy. Close the program" in game.stderr.readline()
        thonny.close()
        assert_spun_by_the_real_disc(game)


def test_play_goes_on_when_the_ports_cannot_be_listed(usb):
    usb("1 / 0")
    (reply,) = replies(script="spin")
    assert "ports cannot be listed (ZeroDivisionError" in " ".join(reply["say"])
    assert "(emulated)" in " ".join(reply["say"])
    done = run("disc", "list")
    assert (done.returncode, b"name its port with --disc" in done.stderr) == (1, True)
