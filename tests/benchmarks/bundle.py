"""The Linux bundle in dist/ beside the installed package, each timed until its picture is on the screen."""

import os
import subprocess
import tarfile
import time
from pathlib import Path
from statistics import median

from PIL import ImageGrab

from ..disc.waiting import eventually
from ..playing import PROGRAM, run
from ..window.x11 import virtual_screen
from .figure import Figure
from .saves import scratch

DIST = Path(__file__).parents[2] / "dist"
NAME = "The Linux bundle's launch to a fight, beside the package's"
MOST = 1.5


def measure():
    archives = list(DIST.glob("*-linux-*.tar.gz"))
    if not archives:
        yield Figure(NAME, "not measured: run `host/installers/build linux` first")
        return
    with tarfile.open(max(archives, key=os.path.getmtime)) as archive:
        archive.extractall(scratch())
    programs = [scratch() / "loup-garou/loup-garou", PROGRAM]
    save = scratch() / "bundle.garou"
    run("play", "--save", save, "--disc", "manual", input=b"new\nfight hp=20 strength=3\n", check=True)
    with virtual_screen() as display:
        env = {**os.environ, **display, "PYTHONDONTWRITEBYTECODE": ""}
        _, *rounds = [[_launch([program, "--save", save], env) for program in programs] for _ in range(12)]
    bundle, package = (median(times) * 1000 for times in zip(*rounds, strict=True))
    measured = f"{bundle / package:.2f}× ({bundle:.0f} against {package:.0f} ms)"
    yield Figure(NAME, measured, f"at most {MOST}×", bundle <= MOST * package)


def _drawn(env):
    return ImageGrab.grab(xdisplay=env["DISPLAY"]).getcolors(maxcolors=16) is None


def _launch(command, env):
    eventually(lambda: not _drawn(env))
    start = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as program:
        try:
            eventually(lambda: _drawn(env))
            return time.perf_counter() - start
        finally:
            program.kill()
