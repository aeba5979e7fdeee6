import pytest

from ...playing import LIBRARY, play, refusal, summary


def test_starting_values(table):
    play(table, "new Eoras, Darkstalker")
    now = summary(table)
    keys = "name", "hp", "mp", "strength", "defense", "gold", "skill_points", "level", "form"
    assert [now[key] for key in keys] == ["Eoras, Darkstalker", 10, 10, 4, 1, 20, 1, 1, "human"]
    assert table.state.run == 1


def test_xp_waits_for_the_squares_and_then_pays_every_level_due(table):
    assert "How many XP squares has level 1" in play(table, "riddle 14")
    assert (table.state.level, table.state.skill_points) == (1, 1)
    assert "has level 3" in play(table, "squares 5, 8")
    now = summary(table)
    assert [now[key] for key in ("level", "hp", "mp", "skill_points", "xp")] == [3, 12, 12, 3, 14]
    play(table, "squares 1 level=3")
    assert (table.state.level, table.state.squares) == (4, (5, 8, 1))


def test_the_tenth_section_pays_but_the_level_stops_at_ten(table):
    play(table, "squares 1 1 1 1 1 1 1 1 1 1; hp 15; quest 50")
    assert (table.state.level, table.state.skill_points, table.state.hp, table.state.mp) == (10, 11, 20, 20)
    assert "10 sections" in refusal(table, "squares 1 1 level=10")


def test_a_corrected_section_is_not_paid_twice(table):
    play(table, "squares 2; xp 2; squares 5")
    assert table.state.level == 1
    play(table, "xp +3")
    assert (table.state.level, table.state.skill_points, table.state.hp) == (2, 2, 11)


def test_the_growing_maximum(table):
    play(table, "hp 15; house growing-maximum; mp +4")
    assert (table.state.hp, table.state.mp) == (10, 10)
    play(table, "squares 3; xp 3; hp +5")
    assert (table.state.hp, table.state.mp) == (11, 11)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [("hp +15", "hp", 20), ("hp -15", "hp", 0), ("mp -15", "mp", 0), ("gold -20", "gold", 0), ("gold 30", "gold", 30)],
)
def test_corrections(table, line, field, value):
    play(table, line)
    assert summary(table)[field] == value


def test_every_bonus_counts_and_only_while_equipped(table):
    play(table, "take Sword slot=weapon strength=2; take Ring slot=ring strength=1 defense=1")
    assert summary(table)["strength"] == 4
    play(table, "equip sword; equip RING; companion Wolf cub strength=1; form wolf; learn young recruit")
    assert (summary(table)["strength"], summary(table)["defense"], summary(table)["bag"]) == (14, 7, [])
    assert "4 base + 1 Young Recruit + 2 Sword + 1 Ring + 1 Wolf cub + 5 werewolf" in play(table, "sheet")
    play(table, "unequip weapon; release; form human")
    assert summary(table)["strength"] == 6


def test_a_full_bag_refuses_more_and_a_swap_loses_nothing(table):
    play(table, "bag-size 2; take Club slot=weapon equipped; take Axe slot=weapon; take Rope")
    for line in ("take Key", "unequip club", "buy Key price=1", "take Bow slot=weapon equipped"):
        assert "bag is full" in refusal(table, line)
    assert "holds 2 items" in refusal(table, "bag-size 1")
    play(table, "equip axe; take Cap slot=helm equipped")
    assert (summary(table)["bag"], summary(table)["equipment"]) == (["Rope", "Club"], {"weapon": "Axe", "helm": "Cap"})


def test_buying_selling_and_using(table):
    assert "takes 21 Gold Pieces, and Eoras has 20" in refusal(table, "buy Elixir price=21")
    play(table, "buy Élixir d’été price=8 hp=4 mp=2; take Gem; sell gem price=3; use elixir d'ete")
    assert (table.state.gold, table.state.hp, table.state.mp, table.state.bag) == (15, 14, 12, ())


def test_items_with_one_name(table):
    play(table, "take Potion hp=2; take Potion hp=2; use potion; take Potion mp=5")
    assert "id=2 for Potion (+2 HP) or id=3 for Potion (+5 MP)" in refusal(table, "use potion")
    play(table, "item id=2 rename=Red potion hp=3; use potion; use red potion")
    assert (table.state.hp, table.state.mp) == (15, 15)


def test_a_companion_may_need_a_price_and_a_spin(table):
    play(table, "companion Corbin the raven bonus=scouts ahead price=5 needs=4-6; spin 3")
    assert (table.state.companion, table.state.gold) == (None, 20)
    play(table, "companion Corbin the raven bonus=scouts ahead price=5 needs=4+; spin 4")
    assert (table.state.companion.bonus, table.state.gold) == ("scouts ahead", 15)
    assert "in place of Corbin the raven" in play(table, "companion Fox")


def test_notes_are_searched_rewritten_and_erased(table):
    play(table, "note Le Château hp=4 # keeps every word; note The miller lies")
    assert play(table, "notes CHATEAU") == "1. Le Château hp=4 # keeps every word"
    play(table, "rewrite 2 The miller is honest; erase 1")
    assert play(table, "notes") == "2. The miller is honest"
    assert "no note 1" in refusal(table, "erase 1")


def test_counters_belong_to_a_run(table):
    play(table, "counter Silver Keys 2; counter silver keys +3; counter Days +1; counter DAYS -1")
    assert summary(table)["counters"] == {"Silver Keys": 5, "Days": 0}
    assert "between 0 and" in refusal(table, "counter days -1")
    assert "Did you mean Days?" in refusal(table, "drop-counter day")
    play(table, "drop-counter days")
    assert "Counters: Silver Keys 5" in play(table, "sheet")
    play(table, "new")
    assert summary(table)["counters"] == {}


def test_runs_show_how_each_ended(table):
    play(table, "panel 4; fight Ogre hp=99 strength=50")
    assert "Finish the fight" in refusal(table, "win")
    play(table, "attack; 1; new; panel 9; win")
    assert summary(table)["won"]
    assert "This run is won" in refusal(table, "gold +1")
    died, won, present = play(table, "new; runs").splitlines()[-3:]
    assert "Dead · Panel 4 · Beaten by Ogre" in died
    assert "Won · Panel 9" in won
    assert "Human form" in present


def test_squares_counted_once_are_offered_in_a_new_game_and_never_applied_unasked():
    for script in ("squares 5 8 12", "squares 5", "practice"):
        with LIBRARY.create() as other:
            play(other, script)
    with LIBRARY.create() as table:
        assert "squares 5 8 12" in play(table, "new")
        assert "squares 5 8 12" in play(table, "riddle 6")
        assert (table.state.squares, table.state.level) == ((), 1)
        offer = next(offer for offer in table.offers() if offer.group == "squares-question")
        assert table.do(offer.command).ok
        assert (table.state.squares, table.state.level) == ((5, 8, 12), 2)
        assert "another game" not in play(table, "squares 1; xp 99")


def test_the_practice_squares_are_never_offered():
    with LIBRARY.create() as other:
        play(other, "practice")
    with LIBRARY.create() as table:
        assert "another game" not in play(table, "new; riddle 6")


@pytest.mark.parametrize(
    ("typed", "number"), [("arrows - 1", 4), ("Arrows+1", 6), ("arrows = 9", 9), ("Arrows=+2", 7), ("arrows 1", 1)]
)
def test_a_counters_sign_is_never_taken_for_part_of_its_name(table, typed, number):
    play(table, f"counter Arrows 5; counter {typed}")
    assert summary(table)["counters"] == {"Arrows": number}


def test_an_option_of_two_words_needs_no_hyphen(table):
    play(table, "companion Owl Spell bonus=2; fight Rat hp=9 strength=1; enemy full hp=5")
    assert (table.state.companion.name, table.state.companion.spell_bonus) == ("Owl", 2)
    assert (table.state.fight.enemy.name, table.state.fight.enemy.hp) == ("Rat", 5)
