import pytest

from tests.garou import BANE, LOSE, TIE, WIN, new, result, state, wounds
from tests.playing import LIBRARY, play, refusal


def bo(**changes):
    return new(**changes).replace("Anna", "Bo Greymane")


@pytest.fixture
def pair(table):
    """Anna, who is present, and Bo, alike in all but name."""
    play(table, f"{bo()}; as Anna")
    return table


def of_bo(table, *fields):
    (found,) = [each for each in table.run("characters").extra["characters"] if each["name"] == "Bo Greymane"]
    return found[fields[0]] if len(fields) == 1 else tuple(found[field] for field in fields)


@pytest.mark.parametrize(
    ("script", "cast"),
    [("next turn", ["Anna"]), ("rage -1", ["Maren Stormcaller", "Anna"])],
    ids=["untouched", "played"],
)
def test_the_first_new_character_replaces_only_an_untouched_one(tmp_path, script, cast):
    with LIBRARY.open(tmp_path / "first.garou", "garou") as table:
        play(table, f"{script}; {new()}")
        assert state(table, "characters") == cast


def test_all_stay_playable_and_keep_their_own_sheets(pair):
    play(pair, "rage -2; as greymane; damage 1 lethal")
    assert state(pair, "name", "rage") == ("Bo Greymane", 5)
    play(pair, "as ANNA")
    assert (state(pair, "rage"), wounds(pair)) == (3, (0, 0, 0))


def test_names_tell_the_cast_apart(pair):
    play(pair, new())
    assert state(pair, "characters") == ["Anna", "Bo Greymane", "Anna 2"]
    assert "could be Anna or Anna 2" in refusal(pair, "as ann")
    assert "Did you mean Bo Greymane" in refusal(pair, "as Bo Graymane")
    assert "Another character" in refusal(pair, "character name=anna")
    play(pair, "retire Anna 2; retire bo")
    assert state(pair, "name") == "Anna"
    assert "only character" in refusal(pair, "retire Anna")


def test_one_clock_serves_everyone(pair):
    play(pair, f"form crinos; damage 2 lethal; as Bo; damage 2 bashing; actions; form glabro stress; {WIN}; as Anna")
    assert "Bo Greymane · Regeneration heals 1 bashing" in play(pair, "next turn")
    assert wounds(pair) == (0, 1, 0)
    play(pair, "as Bo")
    assert (state(pair, "form", "extra_actions"), wounds(pair)) == (("glabro", 0), (1, 0, 0))
    play(pair, "social -2; sands sleep; renown glory 20; convert glory; as Anna; next month; as Bo; convert glory")
    assert state(pair, "social", "asleep") == (5, False)


def test_each_character_s_reminders_reach_the_storyteller(pair):
    play(pair, "frenzy on; damage 8 lethal to=Bo")
    assert state(pair, "reminders") == ["In a frenzy.", "Bo Greymane: Rage Healing can be tried."]
    assert "Bo Greymane: Rage Healing can be tried." in play(pair, "sheet")
    assert "Rage Healing can be tried." in play(pair, "characters")


def test_the_health_track_must_hold_everyone_s_wounds(pair):
    play(pair, "damage 9 lethal to=Bo")
    assert "Bo Greymane" in refusal(pair, "table-set bruised levels value=1")


@pytest.mark.parametrize(
    ("setting", "throw", "outcome", "mine", "theirs"),
    [
        ("", WIN, "win", 7, 6),
        ("", LOSE, "lose", 6, 7),
        ("", TIE, "draw", 6, 6),
        ("as Bo; form glabro; as Anna;", TIE, "lose", 6, 11),
        ("damage 3 lethal to=Bo;", TIE, "win", 7, 6),
        ("damage 3 lethal;", TIE, "lose", 6, 7),
        ("physical 2; damage 6 lethal to=Bo;", TIE, "win", 2, 5),
        ("physical 9 permanent; damage 6 lethal;", TIE, "lose", 7, 7),
        ("physical 9 permanent; damage 6 lethal; damage 6 lethal to=Bo;", TIE, "win", 9, 5),
        ("as Bo; physical 0; as Anna;", WIN, "win", 7, 0),
    ],
)
def test_a_duel_uses_and_changes_both_sheets(pair, setting, throw, outcome, mine, theirs):
    assert result(pair, f"{setting} challenge physical against=Bo; {throw}") == outcome
    assert (state(pair, "physical"), of_bo(pair, "physical")) == (mine, theirs)


def test_undo_takes_back_both_sides_of_a_duel(pair):
    before = pair.state
    play(pair, f"challenge social against=Bo; call wrong; {TIE}; undo")
    assert pair.state == before


def test_a_duel_of_pools_compares_the_permanent_ones_and_costs_nothing(pair):
    assert result(pair, f"as Bo; rage 6 permanent; rage 0; as Anna; challenge rage against=Bo; {TIE}") == "lose"
    assert state(pair, "rage") == 5


def test_both_bids_can_be_named(pair):
    play(pair, "trait mental Wily; as Bo; trait mental Calm; as Anna")
    said = play(pair, f"challenge mental against=Bo bid=wily their-bid=calm; {TIE}")
    assert "Anna · Lost for the session: Wily" in said
    assert "Bo Greymane · Lost for the session: Calm" in said
    assert "no unspent Trait" in refusal(pair, "challenge mental against=Bo their-bid=calm")


@pytest.mark.parametrize(("call", "left"), [("call shy", (4, 3)), ("call Lame", (3, 4)), ("called Shy", (4, 3))])
def test_the_sheets_judge_each_call_in_a_duel(pair, call, left):
    play(pair, f"as Bo; trait social Shy negative; as Anna; challenge social against=Bo; {call}; {TIE}")
    assert (state(pair, "social"), of_bo(pair, "social")) == left


def test_each_side_of_a_duel_retests_once_with_its_own_abilities(pair):
    play(pair, "ability Brawl 2; as Bo; ability Dodge 2; merit Luck; as Anna")
    play(pair, f"challenge physical against=Bo; {WIN}")
    assert "retest Dodge theirs" in pair.game.hint(pair.state)
    assert "no Ability" in refusal(pair, "retest Brawl theirs")
    play(pair, f"retest Dodge theirs; {LOSE}; retest Brawl; {WIN}")
    assert "one retest" in refusal(pair, "retest Dodge theirs")
    play(pair, f"retest Luck theirs; {LOSE}")
    assert state(pair, "physical", "abilities") == (6, {"Brawl": 1})
    play(pair, "as Bo")
    assert state(pair, "physical", "abilities") == (6, {"Dodge": 1})


def test_the_loser_of_a_duel_can_take_it_up_from_their_own_side(pair):
    play(pair, f"as Bo; ability Dodge 1; as Anna; challenge physical against=Bo; {WIN}; as Bo")
    assert result(pair, f"retest Dodge; {WIN}") == "win"
    play(pair, "as Anna")
    assert (state(pair, "physical"), of_bo(pair, "physical")) == (6, 6)


def test_nobody_takes_up_another_s_throw_against_a_spirit(pair):
    play(pair, f"{BANE}; defend Bane; {LOSE}; as Bo")
    assert "no throw to retest" in refusal(pair, "retest luck other")


def test_an_overbid_in_a_duel_counts_the_other_sheet(pair):
    play(pair, f"challenge physical against=Bo; {WIN}")
    assert "6 Physical is short of 14" in refusal(pair, "overbid theirs")
    play(pair, f"as Bo; form crinos; as Anna; physical 6; challenge physical against=Bo; {WIN}; overbid theirs; {WIN}")
    assert of_bo(pair, "physical") == 14 - 2


def test_the_other_side_can_relent(pair):
    assert result(pair, "challenge social against=Bo; relent theirs") == "win"
    assert of_bo(pair, "social") == 5


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("challenge social against=Anna", "takes two"),
        ("challenge social against=Cai", "no character"),
        ("challenge social against=Bo vs=3", "only one"),
        ("challenge social against=Bo static", "difficulty"),
        ("challenge social against=Bo wounded", "on the sheet"),
        ("challenge social vs=3 their-bid=Shy", "against=NAME"),
        ("challenge social vs=3 call=Shy", "right or wrong"),
        ("challenge social vs=3 static wounded", "no other side"),
    ],
)
def test_a_bad_challenge_names_its_cause(pair, line, cause):
    assert cause in refusal(pair, line)


def test_the_poultice_heals_another_of_the_cast_and_a_retest_takes_that_back(pair):
    play(pair, "gain poultice; item poultice attuned=on")
    assert "no wound" in refusal(pair, "activate poultice on=Bo")
    play(pair, f"damage 3 lethal to=Bo; activate poultice on=Bo; {WIN}")
    assert of_bo(pair, "health") == "healthy"
    play(pair, f"retest a curse theirs; {LOSE}")
    assert of_bo(pair, "health") == "bruised"


def test_an_item_s_test_reads_another_character_s_sheet(pair):
    play(pair, "gain wise bag; item wise bag attuned=on; activate wise bag spend; as Bo; mental 2; as Anna")
    assert result(pair, f"test wise bag who=Bo Greymane; {TIE}") == "win"
    assert of_bo(pair, "mental") == 1


@pytest.mark.parametrize(
    "correction",
    ["rage 5", "physical +0", "wounds lethal 0", "rank Cliath", "ability brawl 2", "form homid", "xp 0", "character"],
)
def test_a_correction_that_changes_nothing_keeps_the_retest_and_redo(table, correction):
    play(table, f"ability Brawl 2; challenge physical vs=3; {LOSE}; retest Brawl; undo; {correction}; redo")
    assert state(table, "awaiting") == "throw"
    play(table, f"undo; {correction}; retest Brawl")


def test_a_rival_who_is_down_is_mentioned(table):
    play(table, f"{new().replace('Anna', 'Bo')}; damage 8 lethal; as Anna")
    assert "Bo is down" in play(table, "challenge physical against=Bo")


def test_an_item_s_test_takes_a_part_of_a_character_s_name(table):
    play(table, f"{new(willpower=9).replace('Anna', 'Bo Greymane')}; as Anna")
    play(table, "gain blanket; item blanket attuned=on; activate blanket spend")
    assert "against 9" in play(table, f"test blanket who=bo; {WIN}")
    assert "Bo Greymane is shut out" in refusal(table, "test blanket who=greymane")


def test_a_duel_taken_up_by_the_other_side_names_them_first(table):
    play(table, f"{new(abilities='Dodge').replace('Anna', 'Bo')}; as Anna; challenge physical against=Bo; {WIN}")
    assert "Bo against Anna: 33% to win" in play(table, "as Bo; retest Dodge")
