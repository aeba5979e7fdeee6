from loup_garou.rules.gamebook.sheet import Enemy

from ...playing import play, refusal, summary

FROG = "strength 7; fight Two-Mouthed Frog hp=9 strength=2 loot=5 xp=3"


def test_the_frog_dies_at_once_on_a_two(table):
    said = play(table, f"{FROG}; attack; spin 2")
    now = summary(table)
    assert (now["fight"], now["hp"], now["gold"], now["xp"]) == (None, 10, 25, 3)
    assert "7 Strength + 2 spin = 9 damage" in said


def test_the_frog_strikes_back_on_a_one(table):
    said = play(table, f"{FROG}; attack; spin 1")
    assert (table.state.fight.enemy_hp, table.state.hp, table.state.gold) == (1, 9, 20)
    assert "2 Strength − 1 Defense = 1" in said
    play(table, "attack; spin 1")
    assert (table.state.fight, table.state.hp, table.state.gold, table.state.xp) == (None, 9, 25, 3)


def test_a_weak_enemy_never_heals_its_victim(table):
    play(table, "defense 9; fight hp=50 strength=2; attack; spin 1")
    assert table.state.hp == 10


def test_one_request_takes_one_face(table):
    play(table, "fight hp=50 strength=2; attack")
    assert "from 1 to 6, not 7" in refusal(table, "spin 7")
    assert "A spin comes first" in refusal(table, "attack")
    play(table, "3")
    assert "Nothing is waiting" in refusal(table, "3")
    assert table.state.fight.enemy_hp == 43


def test_a_flick_plays_a_round_only_once_an_attack_has_been_chosen(table):
    play(table, "learn shock; fight hp=50 strength=2")
    assert not table.spin(4).ok
    play(table, "cast shock; spin 4")
    assert table.spin(4).ok
    assert (table.state.fight.enemy_hp, table.state.mp) == (50 - 10 - 8, 9)
    play(table, "undo")
    assert (table.state.fight.enemy_hp, table.prompt) == (40, None)


def test_exceptions_last_for_one_fight(table):
    play(table, "learn shock; fight hp=50 strength=4 strikes-first no-magic strength-bonus=-9 defense-bonus=1")
    assert table.state.hp == 8
    assert "No magic" in refusal(table, "cast shock")
    play(table, "attack; spin 3; exception clear no-weapon spell-bonus=2")
    assert (table.state.fight.enemy_hp, table.state.hp) == (47, 6)
    assert "No weapon" in refusal(table, "attack")
    play(table, "cast shock; spin 1")
    assert table.state.fight.enemy_hp == 38
    play(table, "leave")
    assert (summary(table)["strength"], summary(table)["defense"]) == (4, 1)


def test_striking_first_comes_too_late_after_a_round(table):
    play(table, "fight hp=50 strength=2; attack; spin 1")
    assert "before the first round" in refusal(table, "exception strikes-first")


def test_the_enemy_can_be_corrected_even_to_death(table):
    play(table, "fight hp=90 strength=2; enemy Troll hp=9 loot=7 strength=+2")
    assert table.state.fight.enemy == Enemy("Troll", hp=9, strength=4, loot=7)
    play(table, "enemy hp=-20")
    assert (table.state.fight, table.state.gold) == (None, 27)


def test_a_werewolf_is_offered_the_choice_and_going_on_means_staying(table):
    assert "Return to human form" in play(table, "form wolf; fight hp=1 strength=1; attack; spin 1")
    assert "Black Brotherhood" in play(table, "panel 4")
    assert (table.state.form, table.state.form_offered) == ("wolf", False)


def test_nothing_heals_the_dead_and_a_new_run_keeps_the_old_one(table):
    play(table, "new Bold; squares 5; house lucky-once; take Potion hp=5; fight Ogre hp=99 strength=50; attack; spin 1")
    assert (summary(table)["alive"], table.state.hp) == (False, 0)
    for line in ("hp +5", "hp 5", "use potion", "riddle 9", "attack"):
        assert "dead" in refusal(table, line)
    play(table, "new Wary")
    now = summary(table)
    assert [now[key] for key in ("name", "hp", "mp", "gold", "bag")] == ["Eoras, Wary", 10, 10, 20, []]
    assert (table.state.squares, table.state.house.lucky_once) == ((5,), True)
    assert "Eoras, Bold · Level 1 · Dead" in play(table, "sheet run=1")
    assert play(table, "runs").count("\n") == 1
