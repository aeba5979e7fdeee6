"""When something goes wrong, the player is told, and the game is still there."""

from ..games.gamebook.screens.scenes import BEAR_FIGHT
from ..playing import LIBRARY


def logged(home):
    return (home / "errors.log").read_text(encoding="utf-8")


def test_a_move_that_cannot_be_saved_is_never_shown(window):
    window.run("fight hp=30 strength=5; attack")
    window.table.save.database.connection.execute("PRAGMA query_only = ON")
    window.press("6")
    assert "cannot be saved" in window.text
    assert "30 of 30 Hit Points" in window.text
    window.press("Space")
    window.until(lambda: "A fair spin" in window.text)
    assert "30 of 30 Hit Points" in window.text

    window.table.save.database.connection.execute("PRAGMA query_only = OFF")
    window.flick()
    assert window.state.fight.rounds == 1
    assert "cannot be saved" not in window.text


def test_an_unexpected_error_in_a_move_is_logged_and_shown(window, home, mocker):
    window.expect_errors()
    broken = mocker.patch.object(window.table, "do", side_effect=ZeroDivisionError("by zero"))
    window.click("Hit Points +1")
    assert "ZeroDivisionError" in window.text
    assert "Traceback" in logged(home)
    mocker.stop(broken)
    window.click("Hit Points +1")
    assert window.state.hp == 11


def test_a_page_that_cannot_be_drawn_gives_way_to_the_sheet(window, home, mocker):
    window.expect_errors()
    mocker.patch("loup_garou.games.gamebook.screens.screen.draw_skills", side_effect=KeyError("box"))
    window.click("Skills")
    window.until(lambda: "Gold Pieces" in window.text)
    assert "KeyError" in window.text
    assert "KeyError: 'box'" in logged(home)


def test_a_sheet_that_cannot_be_drawn_gives_way_to_the_list_of_games(launch, mocker):
    window = launch()
    window.press("b")
    window.run("title Safe")
    window.expect_errors()
    broken = mocker.patch.object(window.app.game, "card", side_effect=KeyError("sheet"))
    window.press("Tab")
    window.until(lambda: "Resume Eoras, Safe" in window.labels)
    assert "KeyError" in window.text
    mocker.stop(broken)
    assert LIBRARY.entries()[0].problem is None


def test_an_error_in_the_odds_costs_only_the_odds(window, home, mocker):
    window.expect_errors()
    mocker.patch.object(window.app.game.odds, "_solve", side_effect=MemoryError)
    window.run(BEAR_FIGHT)
    window.until(lambda: "could not be worked out" in window.text)
    assert "MemoryError" in logged(home)
    window.press("w", "4")
    assert window.state.fight.rounds == 1
