"""Every move of the gamebook, made once with the mouse alone and once with keys alone, and never typed as a command."""

import pytest

from loup_garou.core.commands import Query
from loup_garou.games.gamebook.rules.atlas import chart
from loup_garou.table.table import TableQuery
from tests.playing import LIBRARY, play

FIGHT = "fight Rat hp=30 strength=3"
SORCERER = "skill-points 9; " + "; ".join(
    f"learn {skill}" for skill in ("shock", "ice armor", "fireball", "despair", "spectral shield", "necromancy")
)
SUMMONED = f"{SORCERER}; {FIGHT}; cast necromancy; 1"
SWORD = "take Sword slot=weapon strength=2"

# The scene, the controls pressed ("field=text" fills one in), and the command that this should equal.
MOVES = [
    ("gold 5", "Menu, Runs, New run, Title=bold, Set out", "new Bold"),
    ("", "Title, Title=bold, Save", "title Bold"),
    ("", "Go to panel, Panel=152, Go", "panel 152"),
    ("panel 3; panel 4", "Back", "back"),
    ("panel 3; panel 4", "Panel 3", "jump 3"),
    ("panel 3", "Bookmark", "bookmark"),
    ("", "Spin, Die 5", "spin; spin 5"),
    ("", "Riddle, XP earned=3, OK", "riddle 3"),
    (FIGHT, "Menu, Story moves, Quest, XP earned=4, OK", "quest 4"),
    ("", "Werewolf", "form wolf"),
    ("form wolf; fight hp=1 strength=0; attack; 1", "Stay a werewolf", "form wolf"),
    ("", "Fight, Hit Points=9, Strength=2, No magic, Start the fight", "fight hp=9 strength=2 no-magic"),
    (FIGHT, "Weapon", "attack"),
    (f"learn shock; {FIGHT}", "Shock", "cast shock"),
    (SUMMONED, "Dismiss", "dismiss"),
    (SUMMONED, "The undead minion, Hit Points=2, OK", "summon-hp 2"),
    (f"{SORCERER}; {FIGHT}", "Despair, Of each wound; take from MP=2, OK", "despair mp=2"),
    (FIGHT, "Exceptions, Your Strength + / −=-2, No weapon, OK", "exception strength-bonus=-2 no-weapon"),
    (f"{FIGHT} no-weapon", "Exceptions, No weapon, OK", "exception clear"),
    (FIGHT, "Edit, Loot=7, OK", "enemy loot=7"),
    (FIGHT, "Leave", "leave"),
    ("", "Take an item, Name=épée, Strength=2, Weapon, Take", "take Épée slot=weapon strength=2"),
    ("", "Item, Name=tea, HP on use=spin, Uses=3, How many=2, Take", "take Tea hp=spin uses=3 count=2"),
    ("", "Item, Name=rage, Damage on use=4, Strength=2, One fight, Take", "take Rage damage=4 strength=2 lasts=fight"),
    ("", "Gear, Boots, Name=clogs, Defense=1, Take", "take Clogs slot=boots defense=1 equipped"),
    (f"take Tonic hp=4; {FIGHT}", "Use an item, Use Tonic", "use Tonic"),
    ("take Arrow count=5", "Arrow, Drop one", "drop Arrow"),
    (FIGHT, "Exceptions, No gear, OK", "exception no-gear"),
    (f"{FIGHT}; attack; 3", "Edit, Full Hit Points=40, OK", "enemy full-hp=40"),
    ("", "Menu, Correct a number, New counter, Name=days, It starts at=3, OK", "counter Days 3"),
    ("counter Days 3", "One more", "counter Days +1"),
    ("counter Days 3", "Days, Amount=-2, OK", "counter Days -2"),
    ("counter Days 3", "Days, Stop counting", "drop-counter Days"),
    ("panel 3", "Road, To panel=9, Note; if you like=horn, Save", "road 9 Horn"),
    ("panel 3; road 9", "Turn to 9", "panel 9"),
    ("panel 3", "Menu, Story moves, Jump to panel, Panel=8, Go", "jump 8"),
    ("panel 3; panel 4", "Map, 3, Mend the map, Erase the panel", "erase-panel 3"),
    ("panel 3; panel 4", "Map, Mend the map, Erase the road from 3 to 4", "erase-road 3 4"),
    ("panel 3; erase-panel 3", "Map, Mend the map, Put back panel 3", "restore-panel 3"),
    ("panel 3; road 4; erase-road 3 4", "Map, Mend the map, Put back the road from 3 to 4", "restore-road 3 4"),
    (f"panel 3; {FIGHT}; hp 0", "Retry the fight", "retry"),
    (f"{FIGHT}; attack; 3", "History, Retry the fight", "retry"),
    ("panel 3; gold 5; panel 4; hp 0", "Rewind to 3", "rewind 3"),
    ("panel 3; gold 5; panel 4; hp 0", "Rewind to…, Panel=3, OK", "rewind 3"),
    ("panel 3; gold 5; panel 4", "Map, 3, Rewind to it", "rewind 3"),
    ("panel 3; gold 5; panel 4", "History, Rewind to 3", "rewind 3"),
    ("panel 3", "Menu, Runs, I won the book", "win"),
    ("gold 5; undo; gold 6", "History, Branch 1", "branch 1"),
    ("note Old; erase 1", "Notes, Erased and rewritten notes, Old", "restore 1"),
    ("", "Menu, Who is playing?, Your name=ann, Save", "player Ann"),
    ("", "Ring slot, Name=band, Price; if bought=5, Take", "buy Band price=5 slot=ring equipped"),
    (SWORD, "Equip Sword", "equip Sword"),
    (SWORD, "Weapon slot, Equip Sword", "equip Sword"),
    ("take Pot", "Pot, Equip Pot, Helm, OK", "equip Pot slot=helm"),
    (f"{SWORD} equipped", "Sword, Unequip", "unequip Sword"),
    ("take Tonic hp=4", "Use Tonic", "use Tonic"),
    (SWORD, "Sword, Drop", "drop Sword"),
    (SWORD, "Sword, Sell, Price=8, OK", "sell Sword price=8"),
    (SWORD, "Sword, Correct, Name=axe, Defense=1, OK", "item Sword rename=Axe defense=1"),
    ("", "Companion, Name=crow, Strength=1, OK", "companion Crow strength=1"),
    ("companion Crow", "Companion, Release", "release"),
    ("", "Skills, Grace", "learn grace"),
    ("learn grace", "Skills, Grace, Forget it; and take the point back", "forget grace"),
    ("riddle 7", "Count them, Level 1=5, Level 2=8, Save", "squares 5 8"),
    ("", "Hit Points −1", "hp -1"),
    ("", "Magic Points, Amount=3, Lose, OK", "mp -3"),
    ("", "Gold Pieces, Amount=15, OK", "gold +15"),
    ("", "Gold Pieces, Amount=-5, OK", "gold -5"),
    ("", "Experience, Amount=2, OK", "xp +2"),
    ("", "Base Strength, Amount=7, OK", "strength 7"),
    ("", "Base Defense, Amount=3, OK", "defense 3"),
    ("", "Menu, Correct a number, Skill Points, Amount=4, OK", "skill-points 4"),
    ("", "Bag size, Amount=12, OK", "bag-size 12"),
    ("", "Menu, House rules, Lucky spins a 1 again only once.", "house lucky-once on"),
    ("", "Notes, Write a note, The note=red door, Save", "note Red door"),
    ("note Old", "Notes, Note 1, The note=new, Save", "rewrite 1 New"),
    ("note Old", "Notes, Note 1, Erase the note", "erase 1"),
    ("gold 5", "Undo", "undo"),
    ("gold 5; undo", "Redo", "redo"),
]


def all_that_is_kept(table):
    return table.state, chart(table.situation), table.run("notes").say, table.save.head.player


def by_mouse(window, label, text):
    window.click(label)
    if text is not None:
        window.click(*["Erase"] * len("Sword"))
        window.tap(label, text)


def by_keys(window, label, text):
    if text is None:
        window.enter(label)
    else:
        window.tab_to(label)
        window.type(text.capitalize())


@pytest.mark.parametrize("hand", [by_mouse, by_keys])
def test_every_move(launch, tmp_path, hand):
    window = launch(disc="manual")
    for number, (scene, steps, expected) in enumerate(MOVES):
        window.app.begin(tmp_path / f"{number}.garou", None)
        window.run(scene) if scene else window.step()
        for step in steps.split(", "):
            label, fills, text = step.replace(";", ",").partition("=")
            hand(window, label, text if fills else None)
        with LIBRARY.open(tmp_path / f"typed-{number}.garou") as typed:
            play(typed, ";".join(filter(None, [scene, expected])))
            assert all_that_is_kept(window.table) == all_that_is_kept(typed), steps


def test_no_move_is_left_out(table):
    made = {line.split()[0] for _, _, expected in MOVES for line in expected.split(";")}
    moves = {verb for verb, kind in table.verbs.items() if not issubclass(kind, Query | TableQuery)}
    assert moves - made == {"practice", "choose"}  # the first screen starts one, and its exits are turned to


def test_a_control_that_cannot_be_used_says_why(window):
    window.run("learn shock; mp 0; fight hp=9 strength=1")
    window.hover("Shock")
    assert window.ui.tip()[0] == "Shock costs 1 MP. Eoras has 0 MP."
    window.point(5, 5)
    assert "Shock costs" not in window.text
    window.press("s")
    assert "Shock costs 1 MP. Eoras has 0 MP." in window.text


def test_a_form_keeps_what_was_typed_and_says_what_is_wrong(window):
    window.type("e9\n")
    assert "Strength must be given." in window.text
    window.type("two\n")
    assert 'Strength must be a whole number, not "two".' in window.text
    window.press("Ctrl+A")
    window.type("2\n")
    assert (window.state.fight.enemy.hp, window.state.fight.enemy.strength) == (9, 2)


def test_a_name_in_a_form_is_only_a_name(window):
    window.type("tSign: hp=4 equipped\n")
    assert [(item.name, item.hp) for item in window.state.bag] == [("Sign: hp=4 equipped", 0)]


def test_a_pip_sets_its_track(window):
    window.click("Set Hit Points to 17")
    assert window.state.hp == 17


def test_an_old_run_can_be_read(window):
    window.run("new Unlucky; take Rope; hp 0; new Second")
    window.click("Menu", "Runs")
    assert "Run 1: Eoras, Unlucky · Died" in window.text
    window.click("Run 1: Eoras, Unlucky")
    assert "Dead" in window.text
    assert "Rope" in window.text
