"""Installed as a stranger would, away from the checkout. These download packages, so they need `-m install`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

pytestmark = pytest.mark.install

CHECKOUT = Path(__file__).parents[1]
ONE_FRAME = """
import pathlib, pygame
from loup_garou.cli import GAMES
from loup_garou.table.library import Library
from loup_garou.window.app import App

app = App(Library(GAMES), "manual", (1280, 800))
app.begin(pathlib.Path("game"), None)
app.step(0)
pygame.image.save(app.window.get_surface(), "frame.png")
app.close()
"""


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """The folder of a fresh environment's programs."""
    folder = tmp_path_factory.mktemp(request.param)
    call(sys.executable, "-m", "venv", folder)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    source = f"git+{CHECKOUT.as_uri()}"
    if request.param == "wheel":
        call(programs / "pip", "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
        (source,) = folder.glob("*.whl")
    call(programs / "pip", "install", source)
    return programs


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("game", "script", "said"),
    [
        ("loup-garou", "practice Zoë\npanel 34\npanel 51\nfight Toad hp=14 strength=2\nattack\n", "damage"),
        (
            "garou",
            "new Zoë breed=homid auspice=ahroun rage=5 gnosis=3 willpower=4 physical=7 social=5 mental=3\n"
            "challenge physical vs=5\n",
            "spin",
        ),
    ],
)
def test_it_plays_draws_and_exports(installed, game, script, said):
    program = installed / "loup-garou"
    output = call(program, "play", "--json", "--game", game, "--save", "game", "--disc", "sim://?fast=1", input=script)
    replies = [json.loads(line) for line in output.splitlines()]
    assert all(reply["ok"] for reply in replies)
    assert (said in " ".join(replies[-1]["say"]), replies[-1]["awaiting"]) == (True, None)

    call(installed / "python", "-c", ONE_FRAME)
    assert Path("frame.png").stat().st_size > 50_000  # an empty window is a few kilobytes
    assert not list(Path(os.environ["LOUP_GAROU_HOME"]).glob("*.log"))

    call(program, "export", "--save", "game", "sheet.pdf")
    assert "Zoë" in PdfReader("sheet.pdf").pages[0].extract_text()


def test_it_holds_the_firmware_and_every_asset(installed):
    package = Path(call(installed / "python", "-c", "import loup_garou; print(loup_garou.__path__[0])").strip())
    assert not package.is_relative_to(CHECKOUT)
    for source, copy in (("host/loup_garou", package), ("firmware", package / "firmware")):
        for name in call("git", "ls-files", cwd=CHECKOUT / source).splitlines():
            assert (copy / name).is_file()


def test_it_speaks_french(installed):
    assert call(installed / "loup-garou", "games", "--language", "fr") == "Pas encore de parties.\n"
