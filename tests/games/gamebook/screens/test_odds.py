import threading

from loup_garou.core.refusals import Refusal
from loup_garou.games.gamebook.rules.odds import odds, percent

from .scenes import BEAR_FIGHT

THIRSTY = "hp 3; take Potion hp=9; fight Ogre hp=15 strength=5"


def test_each_attack_shows_its_chance_and_what_it_leaves(window):
    window.run(f"{BEAR_FIGHT}; drop Healing potion")
    window.until(lambda: "to win" in window.text)
    best, *others = odds(window.state).chances
    assert f"{percent(best.win)} to win · best" in window.text
    for chance in (best, *others):
        assert f"{percent(chance.win)} to win" in window.text
        assert f"{chance.hp_left:.1f} HP, {chance.mp_left:.1f} MP" in window.text or not chance.win


def test_the_bag_is_counted_and_said_plainly(window):
    window.run(THIRSTY)
    window.until(lambda: "%" in window.text)
    assert "100% with Potion, 0% without." in window.text
    assert "100% to win · best" in str(window.control("Use an item").action.hint)
    window.press("q")
    assert "Use Potion · +9 HP · 100% · best" in window.text


def test_the_werewolf_has_its_chance_but_is_never_called_best(window):
    window.run("hp 3; fight Ogre hp=15 strength=5")
    window.until(lambda: "%" in window.text)
    assert "100% to win" in str(window.control("Werewolf").action.hint)
    assert "0% to win" in str(window.control("Weapon").action.hint).split("\n")
    assert "best" not in str(window.control("Werewolf").action.hint)
    window.press("v")
    assert window.state.form == "wolf"


def test_each_learnable_box_shows_what_it_does_to_the_odds(window):
    window.run("panel 1; fight Boar hp=22 strength=5; leave; panel 2; fight Rat hp=2 strength=1; leave")
    window.click("Skills")
    window.until(lambda: "Your chance against Boar" in window.text)
    hint = str(window.control("Shock").action.hint)
    window.click("Another enemy")
    assert "Your chance against Rat is 100%" in window.text
    window.run("back; fight Boar hp=22 strength=5")
    before = odds(window.state).win
    window.click("Shock")
    after = odds(window.state).win
    assert after > before
    assert f"Against Boar: from {percent(before)} to {percent(after)}" in hint


def test_hidden_odds_are_not_even_worked_out(window, mocker):
    thread = mocker.patch("loup_garou.games.gamebook.screens.odds.threading")
    window.click("Menu", "Settings", "Show the odds", "Close")
    window.run(BEAR_FIGHT)
    assert "%" not in window.text
    window.click("Skills")
    thread.Thread.assert_not_called()


def test_play_goes_on_while_the_odds_are_slow_and_stale_odds_never_show(window, mocker):
    release = threading.Event()
    still_wanted = []

    def slowly(sheet, wanted):
        release.wait(30)
        still_wanted.append(wanted())
        return odds(sheet, wanted)

    mocker.patch.object(window.app.game.odds, "_solve", slowly)
    window.run("fight hp=20 strength=99")
    window.run("enemy strength=0")
    window.press("w", "3")
    assert window.state.fight.enemy_hp == 13
    release.set()
    window.until(lambda: "%" in window.text)
    assert "100% to win" in str(window.control("Weapon").action.hint)
    assert still_wanted == [False, True]


def test_a_fight_too_large_says_so(window, mocker):
    mocker.patch.object(window.app.game.odds, "_solve", side_effect=Refusal("This fight is too large for exact odds."))
    window.run(BEAR_FIGHT)
    window.until(lambda: "too large" in window.text)
