"""The first screen and the player's games."""

import pytest

from loup_garou.core.refusals import Refusal

from ..playing import LIBRARY, play


def saved(script):
    with LIBRARY.create() as table:
        play(table, script)
        return table.save.path


def test_the_window_opens_on_the_last_game(launch):
    saved("new First")
    saved("new Second; panel 88")
    assert "Eoras, Second" in launch().text


def test_games_are_resumed_renamed_and_deleted(launch):
    first, second = saved("new First"), saved("new Second")
    window = launch()
    window.press("Ctrl+O")
    window.click("Delete")
    window.press("Enter")  # the safe answer has the focus
    assert second.exists()
    window.click("Delete", "Delete for good", "Rename")
    assert not second.exists()
    window.type("Zoë's game\n")
    window.click("Resume Zoë's game")
    assert (window.table.save.path, window.state.title) == (first, "First")


def test_a_new_game_leaves_the_old_one(launch):
    saved("new First")
    window = launch()
    window.press("Ctrl+O", "b")
    assert [entry.name for entry in LIBRARY.entries()] == ["Eoras", "Eoras, First"]


def test_a_last_game_that_is_open_elsewhere(launch):
    with LIBRARY.resume(saved("new First")):
        window = launch()
        assert "is open in another program" in window.text
    window.click("Resume Eoras, First")
    assert window.state.title == "First"


def test_a_save_named_on_the_command_line_is_refused_there(launch, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear all", encoding="utf-8")
    with pytest.raises(Refusal, match=r"letter\.txt"):
        launch().app.begin(tmp_path / "letter.txt", None)


def test_a_game_carries_its_players_name(launch):
    window = launch()
    window.click("Play the book", "Menu", "Who is playing?")
    window.type("Zoë\n")
    window.press("Ctrl+O")
    assert "Zoë" in window.text
    assert window.faults(allow_cut=False) == []
    window.click("Resume Eoras", "Menu", "Who is playing?")
    window.press("Backspace", "Enter", "Ctrl+O")
    assert "Zoë" not in window.text
