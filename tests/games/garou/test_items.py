import pytest

from loup_garou.games.garou.rules.catalogue import CHAPTER
from tests.garou import BANE, LOSE, TIE, WIN, new, result, state, wounds
from tests.playing import play, refusal

RATINGS = {
    "Baneskin": (3, 7),
    "Basket of Bones": (None, 8),
    "Blanket of Peaceful Dreams": (2, 7),
    "Clear Water": (None, 4),
    "Elk Tooth Necklace": (2, 5),
    "Gaia's Poultice": (2, 8),
    "Gnostic Bag": (4, 9),
    "Heart of the Spirit": (5, 10),
    "Key to the Umbra": (2, 8),
    "Kinship Doll": (2, 8),
    "Loon's Refund": (3, 8),
    "Moon Watch": (1, 4),
    "Nightshade": (None, 5),
    "Pine Dagger": (None, 6),
    "Rat's Tooth Necklace": (1, 4),
    "Sands of Sleep": (1, 3),
    "Stone of Wealth": (3, 8),
    "Tear of Renewal": (3, 6),
    "Wise Bag": (3, 4),
}
LUNA = "spirit Luna rage=1 gnosis=1 willpower=1 kind=incarna"
FETISHES = [name for name, (level, _) in RATINGS.items() if level]


def own(table, item):
    play(table, f"gain {item}" + f"; attune {item}; {WIN}" * (item in FETISHES))


def use(table, item, times=1):
    return play(table, "; ".join([f"activate {item}; {WIN}"] * times))


def test_the_catalogue():
    assert {kind.name: (kind.level, kind.gnosis) for kind in CHAPTER.values()} == RATINGS
    assert len(FETISHES) == 15


@pytest.mark.parametrize("item", FETISHES)
def test_a_fetish_is_attuned_against_its_gnosis(table, item):
    gnosis = RATINGS[item][1]
    play(table, f"{new(gnosis=gnosis - 1)}; gain {item.upper().replace(' ', '-')}")
    assert result(table, f"attune {item}; {TIE}") == "lose"
    assert refusal(table, f"activate {item}").startswith("Attune ")
    assert result(table, f"gnosis +1 permanent; attune {item}; {TIE}") == "win"
    play(table, f"gnosis -1; activate {item}")


def test_a_gnosis_activates_with_no_test(table):
    own(table, "Moon Watch")
    assert "auspice" in play(table, "activate moon watch spend")
    assert state(table, "gnosis", "awaiting") == (2, None)


@pytest.mark.parametrize(("item", "uses"), [("Basket of Bones", 3), ("Clear Water", 1), ("Nightshade", 1)])
def test_a_talen_needs_no_attunement_and_is_used_up(table, item, uses):
    play(table, f"gain {item}; activate {item}; {LOSE}")
    use(table, item, uses)
    assert "has no" in refusal(table, f"activate {item}")


def test_the_storyteller_can_waive_a_talen_s_test(table):
    play(table, "table-set talen test value=off; gain clear water; activate clear water")
    assert state(table, "items", "awaiting") == ([], None)


@pytest.mark.parametrize(
    "item", ["Basket of Bones", "Clear Water", "Kinship Doll", "Moon Watch", "Stone of Wealth", "Wise Bag"]
)
def test_the_storyteller_is_told_what_to_decide(table, item):
    own(table, item)
    assert "The Storyteller" in use(table, item)


def test_baneskin_works_unactivated_until_a_spirit_wins_against_seven(table):
    own(table, "Baneskin")
    assert "disguise fools Bane" in play(table, f"{BANE}; test baneskin who=Bane; {TIE}")
    assert "does not fool" in play(table, f"test baneskin vs=7; {TIE}")


def test_the_blanket_shuts_a_failed_intruder_out_for_the_night(table):
    item = "Blanket of Peaceful Dreams"
    own(table, item)
    use(table, item)
    assert result(table, f"test {item} who=Hag vs=7; {TIE}") == "lose"
    assert result(table, f"test {item} who=Hag vs=6; {TIE}") == "win"
    play(table, "next scene; next hour")
    assert "shut out" in refusal(table, f"test {item} who=hag vs=9")
    play(table, "next night")
    use(table, item)
    play(table, f"test {item} who=Hag vs=9")


@pytest.mark.parametrize(("item", "scenes"), [("Elk Tooth Necklace", 1), ("Nightshade", 2)])
def test_a_power_lasts_its_scenes(table, item, scenes):
    own(table, item)
    use(table, item)
    for _ in range(scenes):
        assert len(state(table, "effects")) == 1
        play(table, "next scene")
    assert state(table, "effects") == []


def test_nightshade_is_pierced_only_by_a_won_mental_challenge(table):
    own(table, "Nightshade")
    use(table, "Nightshade")
    assert "is hidden" in play(table, f"test nightshade vs=3; {TIE}")
    assert "out of place" in play(table, f"test nightshade vs=3; {TIE}")


def test_the_poultice_heals_any_one_level_and_needs_an_hour(table):
    own(table, "Gaia's Poultice")
    play(table, f"damage 2 aggravated; damage 1 lethal; activate gaia’s poultice; {LOSE}")
    use(table, "gaias poultice")
    assert wounds(table) == (0, 1, 1)
    play(table, "next scene")
    assert "recharging" in refusal(table, "activate gaia's poultice")
    play(table, f"next hour; activate gaia's poultice wound=lethal; {WIN}")
    assert wounds(table) == (0, 0, 1)


def test_the_gnostic_bag_gives_nine_and_is_refilled(table):
    play(table, new(gnosis=10))
    own(table, "Gnostic Bag")
    play(table, "activate gnostic bag; gnosis 0" + "; activate gnostic bag" * 9)
    assert state(table, "gnosis") == 9
    assert "empty" in refusal(table, "activate gnostic bag")
    assert "cannot take Rage" in refusal(table, "store gnostic bag pool=rage")
    play(table, "gnosis 10; store gnostic bag count=9")
    assert state(table, "gnosis") == 1
    assert "room for 0" in refusal(table, "store gnostic bag")


def test_the_heart_stores_ten_of_one_pool_and_gives_one_a_turn_for_the_scene(table):
    item = "Heart of the Spirit"
    play(table, new(rage=12))
    own(table, item)
    assert "Activate the Heart" in refusal(table, f"store {item} pool=rage")
    use(table, item)
    assert "room for 10" in refusal(table, f"store {item} count=11 pool=rage")
    play(table, f"store {item} count=9 pool=rage; draw")
    assert "cannot take Willpower" in refusal(table, f"store {item} pool=willpower")
    assert "one Trait a turn" in refusal(table, "draw")
    play(table, "next turn; draw; next scene")
    assert state(table, "rage") == 5
    assert "Activate the Heart" in refusal(table, "draw")


def test_each_heart_needs_its_own_activation_and_gives_its_own_trait(table):
    item = "Heart of the Spirit"
    play(table, new(rage=6, gnosis=6))
    play(table, f"gain {item}; gain {item}; item {item} id=1 attuned=on; item {item} id=2 attuned=on")
    play(table, f"activate {item} spend; store {item} count=2 pool=rage")
    assert "Activate the Heart" in refusal(table, f"store {item} id=2 pool=willpower")
    assert "at work already" in refusal(table, f"activate {item} id=1 spend")
    play(table, f"activate {item} spend; store {item} count=2 pool=willpower; draw; draw")
    assert state(table, "rage", "willpower") == (5, 3)
    assert "one Trait a turn" in refusal(table, "draw")

    play(table, f"next scene; activate {item} id=2 spend; draw")
    assert state(table, "rage", "willpower") == (5, 4)
    assert "Activate the Heart" in refusal(table, "draw id=1")


def test_the_key_lowers_the_gauntlet_by_two_and_takes_a_passenger_for_three_gnosis(table):
    own(table, "Key to the Umbra")
    assert "Ask the Storyteller" in refusal(table, "sidestep the park")
    assert result(table, f"sidestep the park vs=5; {TIE}") == "lose"
    assert "Activate the Key" in refusal(table, "sidestep the park passenger")
    use(table, "Key to the Umbra")
    assert result(table, f"sidestep The Park passenger; {TIE}") == "win"
    assert state(table, "gnosis") == 0


def test_the_refund_risks_destruction_from_its_second_use_in_a_session(table):
    own(table, "Loon's Refund")
    use(table, "Loon's Refund", 2)
    play(table, f"{TIE}; next session")
    use(table, "Loon's Refund", 2)
    play(table, LOSE)
    assert state(table, "items") == []
    play(table, "undo")
    assert (len(state(table, "items")), state(table, "awaiting")) == (1, None)


@pytest.mark.parametrize(("willpower", "banished"), [(5, True), (6, False)])
def test_the_dagger_banishes_on_undoubled_willpower(table, willpower, banished):
    own(table, "Pine Dagger")
    use(table, "Pine Dagger")
    play(table, f"spirit Bane rage=1 gnosis=1 willpower={willpower}; test pine dagger who=Bane; {TIE}")
    assert table.state.spirits[0].banished == banished
    refusal(table, "test pine dagger who=Bane")


def test_the_rat_s_tooth_lends_three_traits_once_for_the_scene(table):
    own(table, "Rat's Tooth Necklace")
    use(table, "Rat's Tooth Necklace")
    assert state(table, "physical", "mental", "negative_traits") == (8, 4, ["Impatient"])
    assert result(table, f"form glabro; form crinos stress; {TIE}") == "lose"
    play(table, "form homid; next scene")
    assert state(table, "physical", "mental", "negative_traits") == (7, 3, [])


def test_the_sands_work_once_a_scene(table):
    own(table, "Sands of Sleep")
    use(table, "Sands of Sleep")
    assert "once in a scene" in refusal(table, "activate sands of sleep")
    play(table, "next scene; activate sands of sleep")


@pytest.mark.parametrize(
    ("frenzy", "choice", "after"),
    [
        ("off", "resist", (3, ["Lethargic"], False)),
        ("on", "resist", (3, [], False)),
        ("on", "sleep", (4, [], True)),
    ],
)
def test_being_caught_in_the_sands(table, frenzy, choice, after):
    play(table, f"frenzy {frenzy}; sands {choice}")
    assert state(table, "willpower", "negative_traits", "asleep", "frenzy") == (*after, "calm")


@pytest.mark.parametrize("waking", ["next hour", "wake", "damage 1 bashing"])
def test_the_sleep_lasts_eight_hours_unless_broken(table, waking):
    play(table, "sands sleep; next hour 7")
    assert state(table, "asleep")
    play(table, waking)
    assert not state(table, "asleep")


def test_the_stone_gets_two_harder_each_use_won_or_lost(table):
    own(table, "Stone of Wealth")
    seen = []
    for then in (WIN, f"{LOSE}; next scene", f"{WIN}; next session", WIN):
        play(table, "activate stone of wealth")
        seen.append(table.state.awaiting.opponent.traits)
        play(table, then)
    assert seen == [8, 10, 12, 8]


def test_the_tear_gives_three_up_to_the_maximum_seven_times(table):
    own(table, "Tear of Renewal")
    play(table, f"gnosis 5 permanent; gnosis 0; activate tear of renewal; {LOSE}")
    use(table, "Tear of Renewal")
    assert state(table, "gnosis") == 3
    for _ in range(6):
        play(table, "gnosis 3")
        use(table, "Tear of Renewal")
        assert state(table, "gnosis") == 5
    play(table, "gnosis 0")
    assert "dead" in refusal(table, "activate tear of renewal")
    own(table, "Tear of Renewal")
    use(table, "Tear of Renewal")


def test_the_wise_bag_reads_by_a_mental_challenge_and_dies_without_a_piece(table):
    own(table, "Wise Bag")
    use(table, "Wise Bag")
    assert "names one Negative Trait of Bo" in play(table, f"test wise bag who=Bo vs=2; {TIE}")
    play(table, "piece lost; next day; piece found; next day; piece lost; next day")
    use(table, "Wise Bag")
    play(table, "next hour")
    assert "dead" in refusal(table, "activate wise bag")


@pytest.mark.parametrize(("hurt", "where"), [(0, ""), (2, " another")])
def test_the_poultice_on_someone_else_needs_its_hour_too(table, hurt, where):
    own(table, "Gaia's Poultice")
    assert "someone else" in play(table, f"wounds lethal {hurt}; activate gaia's poultice{where}; {WIN}")
    assert wounds(table) == (0, hurt, 0)
    assert "recharging" in refusal(table, "activate gaia's poultice")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("poultice", "Gaia's Poultice"), ("Rat Tooth Necklace", "Rat's Tooth Necklace"), ("KEY", "Key to the Umbra")],
)
def test_an_item_goes_by_a_short_name_too(table, typed, name):
    assert f"Gained: {name} (" in play(table, f"gain {typed}")


def test_a_word_that_two_items_share_names_neither(table):
    assert "Gnostic Bag or Wise Bag" in refusal(table, "gain bag")


def test_the_dagger_is_used_up_by_its_strike_and_not_by_being_made_ready(table):
    play(table, f"{BANE}; gain dagger; activate dagger; {WIN}; next scene")
    assert [item["status"] for item in state(table, "items")] == ["1 use left"]
    play(table, f"activate dagger; {WIN}; test dagger who=Bane; {LOSE}")
    assert state(table, "items", "effects") == ([], [])
    play(table, f"retest luck other; {WIN}")
    assert (state(table, "items"), table.state.spirits[0].banished) == ([], True)


def test_a_dagger_that_was_given_away_cannot_strike(table):
    play(table, "gain dagger; activate dagger spend; drop dagger")
    assert "no longer has" in refusal(table, "test dagger vs=3")


@pytest.mark.parametrize(
    "item",
    ["Rat's Tooth Necklace", "Elk Tooth Necklace", "Key to the Umbra", "Blanket of Peaceful Dreams", "Pine Dagger"],
)
@pytest.mark.parametrize("way", ["", " spend"])
def test_a_power_at_work_is_not_paid_for_again(table, item, way):
    own(table, item)
    use(table, item)
    assert "at work already" in refusal(table, f"activate {item}{way}")


def test_a_second_nightshade_is_drunk_only_when_it_would_add_a_scene(table):
    play(table, "gain nightshade x2; activate nightshade spend")
    assert "at work already" in refusal(table, "activate nightshade spend")
    play(table, "next scene; activate nightshade spend; next scene")
    assert state(table, "effects") == ["nightshade"]


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("gain tear; item tear attuned=on", "activate tear spend"),
        ("sands sleep", "sands resist"),
        (f"{LUNA}; gain dagger; activate dagger spend", "test dagger who=Luna"),
        (f"{LUNA}; gift Stare rank=1 cost=rage test=social", "invoke Stare against=Luna"),
        (f"ability Brawl 1; {LUNA}; defend Luna; {WIN}", "retest Brawl"),
    ],
)
def test_any_other_cost_that_buys_nothing_is_refused(table, script, line):
    play(table, script)
    assert "nothing" in refusal(table, line)
