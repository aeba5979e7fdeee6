import threading

from loup_garou.core.refusals import Refusal
from loup_garou.games.gamebook.rules.odds import odds, percent

from .scenes import BEAR_FIGHT


def test_each_action_shows_its_chance_and_its_cost(window):
    window.run(BEAR_FIGHT)
    window.until(lambda: "to win" in window.text)
    best, *others = [each for each in odds(window.state).chances if not str(each.action).startswith("use")]
    assert f"{percent(best.win)} to win · best" in window.text
    for chance in (best, *others):
        assert f"{percent(chance.win)} to win" in window.text
        assert f"{chance.hp_left:.1f} HP, {chance.mp_left:.1f} MP" in window.text or not chance.win
    assert "with best play afterwards" in window.text


def test_hidden_odds_are_not_even_worked_out(window, mocker):
    solver = mocker.patch.object(window.app.game.odds, "_solve")
    window.click("Menu", "Settings", "Show the odds", "Close")
    window.run(BEAR_FIGHT)
    assert "%" not in window.text
    solver.assert_not_called()


def test_play_goes_on_while_the_odds_are_slow_and_stale_odds_never_show(window, mocker):
    release = threading.Event()
    mocker.patch.object(window.app.game.odds, "_solve", lambda sheet: release.wait(30) and odds(sheet).chances)
    window.run("fight hp=20 strength=99")
    window.run("enemy strength=0")
    window.press("w", "3")
    assert window.state.fight.enemy_hp == 13
    release.set()
    window.until(lambda: "%" in window.text)
    assert "100% to win" in window.text


def test_a_fight_too_large_says_so(window, mocker):
    mocker.patch.object(window.app.game.odds, "_solve", side_effect=Refusal("This fight is too large for exact odds."))
    window.run(BEAR_FIGHT)
    window.until(lambda: "too large" in window.text)
