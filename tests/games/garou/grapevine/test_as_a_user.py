"""Through the installed command, and through the window."""

import pygame
import pytest

from tests.garou import new
from tests.playing import replies, run
from tests.window.conftest import launch  # noqa: F401

from .writer import as_binary, as_xml, item, other, werewolf


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "Pack.GEX"
    path.write_bytes(as_binary(werewolf("Anna"), other("vampire", "Lucian"), item()))
    return path


@pytest.fixture
def cut(tmp_path, pack):
    path = tmp_path / "cut.gex"
    path.write_bytes(pack.read_bytes()[:200])
    return path


@pytest.mark.system
def test_the_command_creates_a_save_and_then_adds_to_it(tmp_path, pack):
    save = tmp_path / "troupe.garou"
    done = run("import", pack, "--save", save)
    assert done.returncode == 0
    assert b"Passed over 1 vampire: Lucian." in done.stdout
    game = tmp_path / "chronicle.gv3"
    game.write_bytes(as_xml(other("calendar", ""), other("player", "Sam"), werewolf()))
    assert run("import", game, "--save", save).returncode == 0
    both, _, one, gained = replies("--save", save, script="characters\nundo\ncharacters\ngain Klaive")
    assert [each["name"] for each in both["characters"]] == ["Anna", "Renée Ashfoot"]
    assert [each["name"] for each in one["characters"]] == ["Anna"]
    assert gained["ok"]


@pytest.mark.system
def test_a_refused_file_creates_and_changes_nothing(tmp_path, pack, cut):
    save = tmp_path / "saves" / "troupe.garou"
    save.parent.mkdir()
    too_strong = tmp_path / "strong.gex"
    too_strong.write_bytes(as_xml(item("Bone"), werewolf(), werewolf(rage=500)))
    for _ in ("with no save", "with one"):
        before = save.exists() and save.read_bytes()
        for file, cause in ((cut, b"cut short"), (too_strong, b"Rage is 500")):
            done = run("import", file, "--save", save)
            assert done.returncode == 1
            assert file.name.encode() in done.stderr
            assert cause in done.stderr
        assert (any(save.parent.iterdir()) and save.read_bytes()) == before
        run("import", pack, "--save", save)


def test_import_on_the_first_screen_makes_a_game(launch, pack, cut):  # noqa: F811
    window = launch()
    window.type(f"i/{cut}\n")
    assert "cut.gex was not imported" in window.text
    window.type(f"/{pack}\n")
    assert "Passed over 1 vampire: Lucian." in window.text
    assert [each.name for each in window.state.cast] == ["Anna"]


def test_the_menu_and_a_dropped_file_import_into_the_open_game(launch, tmp_path, pack, cut):  # noqa: F811
    window = launch(tmp_path / "window.garou", "garou")
    window.run(new())
    before = window.state
    window.post(pygame.DROPFILE, file=str(cut))
    assert "cut.gex was not imported" in window.text
    window.click("Menu", "Import")
    window.type(f"/{pack}\n")
    assert "Passed over 1 vampire: Lucian." in window.text
    assert not window.faults()
    window.press("Enter")
    window.post(pygame.DROPFILE, file=str(pack))
    window.press("Enter")
    assert [each.name for each in window.state.cast] == ["Anna", "Anna 2", "Anna 3"]
    window.press("Ctrl+Z", "Ctrl+Z")
    assert window.state == before
