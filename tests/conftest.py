import os

import pytest
from hypothesis import settings

from loup_garou import languages

from .playing import LIBRARY

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does: idle threads would spin

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own games."""
    monkeypatch.setenv("LOUP_GAROU_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine speaks, or the last test did."""
    monkeypatch.setenv("LANGUAGE", "en")
    languages.use("en")


@pytest.fixture
def table(tmp_path):
    with LIBRARY.open(tmp_path / "game.garou") as opened:
        yield opened
