"""A new game is one folder and one line: the terminal and the window play it as they are."""

import json
import subprocess
import sys
from pathlib import Path

from loup_garou.cli import GAMES

from ..window.driver import Driver
from .well import LISTING

_WITH_THE_WELL = """
import sys
from loup_garou import cli
from tests.third_game.well import LISTING
sys.exit(cli.main(games=[*cli.GAMES, LISTING]))
"""


def in_the_terminal(script):
    command = [sys.executable, "-c", _WITH_THE_WELL, "play", "--json", "--disc", "manual", "--game", "well"]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", cwd=root, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_it_is_played_in_the_terminal():
    replies = in_the_terminal("correct depth=7\nleap\n4\nnote Slippery\nleap\n6\nundo\n")
    assert [reply["state"]["depth"] for reply in replies] == [7, 7, 3, 3, 3, 0, 3]
    assert replies[5]["say"] == ["Up 6 feet.", "Daylight!"]


def test_it_is_played_in_the_window_and_goes_on_in_the_terminal():
    with Driver(games=(*GAMES, LISTING)) as window:
        assert window.faults(allow_cut=False) == []
        window.click("Climb the well", "Correct")
        window.type("7 Zoë\n")
        assert "Zoë is 7 feet down." in window.text
        window.click("Leap")
        window.flick()
        assert 0 < window.state.depth < 7
        window.click("Leap", "Die 6")
        assert "Out at last" in window.text
        assert window.why_not("Leap") == "You are out of the well."
        for page in ("Notes", "History", "Sheet"):
            window.click(page)
            assert window.faults(allow_cut=False) == []
    assert in_the_terminal("sheet\n")[0]["say"] == ["Zoë is 0 feet down."]
