"""Each bundle, built from a clean clone and used as a player uses it. These take minutes, so they need `-m bundle`."""

import json
import os
import shutil
import subprocess
import time
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from pypdf import PdfReader

from .. import outside
from ..disc.raw_repl import FIRMWARE, ReplPico
from ..disc.waiting import eventually
from ..window.x11 import virtual_screen
from .systems import Linux, Windows, call, wine

pytestmark = pytest.mark.bundle

CHECKOUT = Path(__file__).parents[2]
LONGEST_SPIN_SECONDS = 15


def build(name, folder):
    """The clone, and what it built. With LOUP_GAROU_DIST, a bundle that is already in that folder is tested."""
    clone = folder / "clone"
    call("git", "clone", "-q", CHECKOUT, clone)
    if dist := os.environ.get("LOUP_GAROU_DIST"):
        (bundle,) = Path(dist).absolute().glob({"windows": "*.exe", "linux": "*.tar.gz"}[name])
        return clone, bundle
    return clone, Path(call(clone / "host/installers/build", name).splitlines()[-1])


@pytest.fixture(scope="module", params=["windows", "linux"])
def computer(request, tmp_path_factory):
    outside.program("Xvfb")
    folder = tmp_path_factory.mktemp(request.param)
    clone, bundle = build(request.param, folder)
    with virtual_screen() as display:
        if request.param == "linux":
            yield Linux(bundle, folder, display)
        else:
            with wine(clone, display) as env:
                yield Windows(bundle, env)


@pytest.fixture
def system(computer):
    """With the program installed, and no game yet."""
    if not computer.program.exists():
        computer.install()
    shutil.rmtree(computer.games, ignore_errors=True)
    return computer


def run(system, *arguments, input=""):
    return call(*system.command, *arguments, input=input, env=system.env, cwd=system.home)


def saved_state(system):
    run(system, "export", "game.json")
    state = json.loads((system.home / "game.json").read_bytes())["state"]
    (system.home / "game.json").unlink()
    return state


def test_the_menu_opens_a_window_that_plays_the_practice_adventure(system):
    xdotool = outside.program("xdotool")

    def send(*arguments):
        return subprocess.run([xdotool, *arguments], env=system.env, capture_output=True, text=True).stdout

    def windows():
        return send("search", "--onlyvisible", "--class", "loup.garou").split()

    def enter(text):
        before = saved_state(system)
        send("type", "--delay", "150", text)
        send("key", "Return")
        eventually(lambda: saved_state(system) != before)

    flicks = []

    def flick_until_it_counts():
        """The emulated Disc may stop on a line."""
        if not flicks or time.monotonic() > flicks[-1] + LONGEST_SPIN_SECONDS:
            send("key", "space")
            flicks.append(time.monotonic())
        return (saved_state(system)["fight"] or {}).get("enemy_hp") != 14

    with subprocess.Popen(system.from_the_menu(), env=system.env) as program:
        try:
            (window,) = eventually(windows)
            send("mousemove", "--window", window, "5", "5", "windowfocus", "--sync", window, "key", "p")
            eventually(lambda: "No games" not in run(system, "games"))
            for text in ("34", "51", "e14 2"):  # over to the bridge, and its toad
                enter(text)
            state = saved_state(system)
            assert (state["panel"], state["fight"]["enemy_hp"]) == (51, 14)
            eventually(flick_until_it_counts)
            send("key", "ctrl+q")
            eventually(lambda: not windows())
            assert program.wait(60) == 0
        finally:
            program.kill()
    assert not list(system.games.glob("*.log"))


def test_the_terminal_spins_and_exports_a_pdf(system):
    script = "new Zoë\nfight Crapaud hp=99 strength=1\nattack\n"
    output = run(system, "play", "--json", "--disc", "sim://?fast=1", input=script)
    replies = [json.loads(line) for line in output.splitlines()]
    assert [reply["ok"] for reply in replies] == [True] * 3
    assert replies[-1]["state"]["fight"]["enemy_hp"] < 99
    run(system, "export", "feuille é.pdf")
    assert "Zoë" in PdfReader(system.home / "feuille é.pdf").pages[0].extract_text()


def test_it_speaks_french(system):
    assert run(system, "games", "--language", "fr").strip() == "Pas encore de parties."


def test_it_reads_grapevines_xml(system):
    xml = '<grapevine version="3"><werewolf name="Zoë" breed="Homid" auspice="Ahroun"/></grapevine>'
    (system.home / "cast.gex").write_text(xml, encoding="cp1252")
    run(system, "import", "cast.gex")
    assert saved_state(system)["name"] == "Zoë"


def test_it_checks_a_disc_which_takes_numpy(system):
    assert "fair" in run(system, "disc", "check", "--disc", "sim://?fast=1&seed=1").lower()


def test_it_flashes_a_pico(system, tmp_path):
    with ReplPico(tmp_path / "pico") as pico:
        run(system, "disc", "flash", "--disc", system.port(pico.port))
        assert pico.files == FIRMWARE


def test_it_holds_every_file_of_the_package(system):
    for name in call("git", "ls-files", cwd=CHECKOUT / "host/loup_garou").splitlines():
        assert (system.program / "_internal/loup_garou" / name).is_file()


def test_it_carries_the_licences(system):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    carried = {canonicalize_name(folder.name) for folder in system.program.glob("licences/*/") if any(folder.iterdir())}
    assert needed | {"loup-garou", "python"} <= carried


def test_an_lgpl_library_can_be_replaced_and_installing_again_mends_it(system):
    run(system, "play", "--disc", "manual", input="new Zoë\n")
    (system.program / "_internal/pygame/__init__.py").write_text("print('my own'); raise SystemExit", encoding="ascii")
    stale = system.program / "_internal/stale"
    stale.touch()
    assert "my own" in run(system)
    system.install()
    assert not stale.exists()
    assert "Zoë" in saved_state(system)["name"]


def test_uninstalling_leaves_only_the_games(system):
    run(system, "play", "--disc", "manual", input="new Zoë\n")
    games = {path: path.read_bytes() for path in system.games.rglob("*.garou")}
    system.uninstall()
    eventually(lambda: not system.program.exists())
    assert not list(system.menu_entry.parent.glob("[Ll]oup*"))
    assert games
    assert {path: path.read_bytes() for path in games} == games
