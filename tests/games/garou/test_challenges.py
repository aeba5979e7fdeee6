import pytest

from tests.garou import LOSE, TIE, WIN, new, result, state
from tests.playing import play, refusal, replies


@pytest.mark.parametrize(("strong", "weak"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")])
def test_signs_beat_each_other_and_the_loser_loses_the_bid(table, strong, weak):
    assert result(table, f"challenge social vs=9; throw {strong} {weak}") == "win"
    assert state(table, "social") == 5
    assert result(table, f"challenge social vs=1; throw {weak} {strong}") == "lose"
    assert state(table, "social", "physical") == (4, 7)


@pytest.mark.parametrize(
    ("challenge", "outcome", "physical"),
    [
        ("vs=6", "win", 7),
        ("vs=7", "draw", 6),
        ("vs=8", "lose", 6),
        ("vs=6 static", "win", 7),
        ("vs=7 static", "lose", 6),
    ],
)
def test_the_same_sign_compares_traits(table, challenge, outcome, physical):
    assert result(table, f"challenge physical {challenge}; {TIE}") == outcome
    assert state(table, "physical") == physical


def test_lost_traits_count_in_the_next_tie_and_return_next_session(table):
    assert (
        result(table, f"challenge physical vs=1; {LOSE}; next scene; next day; challenge physical vs=6; {TIE}")
        == "draw"
    )
    play(table, "next session")
    assert state(table, "physical") == 7


@pytest.mark.parametrize(("pool", "permanent"), [("rage", 5), ("gnosis", 3), ("willpower", 4)])
def test_pool_challenges_use_the_permanent_rating_risk_nothing_and_ignore_wounds(table, pool, permanent):
    play(table, f"{pool} 1; damage 7 lethal")
    assert result(table, f"challenge {pool} vs={permanent} static; {TIE}") == "win"
    assert result(table, f"challenge {pool} vs={permanent + 1} static; {TIE}") == "lose"
    assert result(table, f"challenge {pool} vs={permanent}; {TIE}") == "draw"
    assert state(table, pool) == 1
    play(table, f"challenge {pool} vs=2")
    assert "only in an opposed Physical" in refusal(table, "call right")


def test_winning_all_ties_is_ten_traits_in_physical_challenges_only(table):
    play(table, new(physical=14, mental=3))
    assert result(table, f"challenge physical vs=3 wins-ties; {TIE}") == "win"
    assert result(table, f"challenge physical vs=4 wins-ties; {TIE}") == "draw"
    assert result(table, f"challenge mental vs=2 wins-ties; {TIE}") == "win"


def test_the_ten_traits_count_in_overbids_both_ways(table):
    play(table, f"challenge physical vs=1 wins-ties; {LOSE}")
    assert "short of 22" in refusal(table, "overbid")
    play(table, f"challenge physical vs=3 wins-ties; {WIN}; overbid theirs")
    assert result(table, LOSE) == "lose"


def test_bruised_is_one_down_and_wounded_loses_ties_and_risks_two(table):
    assert result(table, f"damage 3 lethal; challenge physical vs=6; {TIE}") == "draw"
    assert result(table, f"damage 3 lethal; challenge physical vs=1; {TIE}") == "lose"
    assert state(table, "physical") == 4


@pytest.mark.parametrize(("throw", "outcome"), [(WIN, "win"), (TIE, "win"), (LOSE, "lose")])
def test_a_simple_test_passes_on_a_win_or_a_tie(table, throw, outcome):
    assert result(table, f"damage 7 lethal; simple test; {throw}") == outcome
    assert state(table, "physical") == 7


@pytest.mark.parametrize(("challenge", "chance"), [("vs=6", 2 / 3), ("vs=7", 1 / 3), ("vs=8", 1 / 3)])
def test_the_chance_is_given_before_the_throw_and_is_that_of_the_nine_throws(table, challenge, chance):
    assert table.run(f"challenge physical {challenge}").extra["chance"] == chance
    assert table.run("odds").extra["odds"]["win"] == chance
    wins = 0
    for mine in (1, 3, 5):
        for theirs in (2, 4, 6):
            wins += result(table, f"throw {mine} {theirs}") == "win"
            play(table, f"undo; challenge physical {challenge}")
    assert wins / 9 == chance


@pytest.mark.parametrize(
    ("face", "outcome"), [(1, "lose"), (2, "lose"), (3, "draw"), (4, "draw"), (5, "win"), (6, "win")]
)
def test_spins_give_my_sign_then_theirs(table, face, outcome):
    play(table, f"challenge physical vs=7; spin {face}")
    assert state(table, "awaiting") == "throw"
    assert result(table, "3") == outcome


def test_undo_takes_back_a_challenge_with_its_calls_and_spins(table):
    before = table.state
    play(table, "challenge physical vs=7; call wrong; spin 1; spin 3; undo")
    assert table.state == before
    play(table, "redo")
    assert state(table, "physical", "awaiting") == (5, None)


def test_a_throw_needs_a_challenge_and_a_challenge_needs_its_throw(table):
    assert "No challenge" in refusal(table, WIN)
    play(table, "challenge physical vs=7")
    assert "the throw comes first" in refusal(table, "next turn")
    assert "rock, paper or scissors" in refusal(table, "throw rock 7")
    assert result(table, "relent") == "lose"
    assert state(table, "physical") == 7


def test_a_named_bid_is_the_trait_lost(table):
    play(table, "trait physical Quick, Brawny")
    assert "Lost for the session: Brawny" in play(table, f"challenge physical vs=3 bid=brawny; {LOSE}")
    assert "no unspent Trait" in refusal(table, "challenge physical vs=3 bid=Brawny")
    assert state(table, "physical") == 6


def test_no_challenge_starts_without_a_trait_to_bid(table):
    play(table, "mental 0")
    assert "no Mental Trait left" in refusal(table, "challenge mental vs=1")


@pytest.mark.parametrize(
    ("call", "lost"), [("call right", 1), ("call wrong", 2), ("called tactless", 2), ("called Shy", 1)]
)
def test_negative_traits_raise_one_side_s_bid(table, call, lost):
    play(table, f"trait social Tactless negative; challenge social vs=5; {call}; {LOSE}")
    assert state(table, "social") == 5 - lost


def test_calls_can_come_with_the_challenge(table):
    assert "costs the opponent 3 Traits" in play(table, f"challenge social vs=5 call=right called=Shy; {WIN}")


@pytest.mark.parametrize("again", ["retest Brawl", "overbid", "retest luck theirs", "overbid theirs"])
@pytest.mark.parametrize("call", ["call right", "called Tactless"])
def test_no_negative_trait_is_called_after_a_retest(table, again, call):
    versus, throw = (20, WIN) if "theirs" in again else (1, LOSE)
    play(table, f"ability Brawl 1; trait social Tactless negative; challenge social vs={versus}; {throw}; {again}")
    assert "before the first sign" in refusal(table, call)


def test_no_negative_trait_is_called_after_the_first_sign_or_twice(table):
    play(table, "challenge social vs=5; called Shy")
    assert "called already" in refusal(table, "called shy")
    play(table, "sign rock")
    assert "before the first sign" in refusal(table, "call right")


def test_unnamed_negative_traits_leave_the_call_to_the_player(table):
    play(table, "negatives social 2; challenge social vs=5")
    assert "right or wrong" in refusal(table, "called Shy")
    play(table, f"called Shy right; {LOSE}")
    assert state(table, "social") == 3


def test_a_retest_spends_a_level_once_and_the_first_bid_stays_lost(table):
    play(
        table,
        f"ability Brawl 2; ability Melee 1; gift Luck rank=1; challenge physical vs=7; {LOSE}; retest brawl; {LOSE}",
    )
    assert state(table, "physical", "abilities") == (6, {"Brawl": 1, "Melee": 1})
    assert "one retest" in refusal(table, "retest Melee")
    play(table, f"retest Luck; {LOSE}")
    assert "one retest" in refusal(table, "retest luck")
    assert result(table, f"retest a charm other; {WIN}") == "win"
    play(table, "next session")
    assert state(table, "abilities")["Brawl"] == 2


def test_an_offer_lapses_with_the_next_move(table):
    play(table, f"ability Brawl 2; challenge physical vs=2; {LOSE}")
    assert len(state(table, "offers")) == 2
    play(table, "next turn")
    assert "no throw to retest" in refusal(table, "retest Brawl")


def test_an_overbid_needs_double_and_risks_a_new_trait(table):
    play(table, f"challenge physical vs=3; {LOSE}; overbid; {LOSE}")
    assert state(table, "physical") == 5
    assert "once" in refusal(table, "overbid")
    play(table, f"challenge physical vs=3; {LOSE}")
    assert "short of 6" in refusal(table, "overbid")


def test_rage_buys_actions_for_one_turn(table):
    play(table, "actions 2")
    assert state(table, "rage", "extra_actions") == (3, 2)
    assert "has 3" in refusal(table, "actions 4")
    play(table, "next turn")
    assert state(table, "extra_actions") == 0


def test_the_storyteller_can_change_wound_penalties_and_overbids(table):
    play(table, "table-set bruised penalty value=2; table-set wounded risk value=0; table-set overbid times value=3")
    assert result(table, f"damage 3 lethal; challenge physical vs=5; {TIE}") == "draw"
    play(table, f"refresh; damage 3 lethal; challenge physical vs=3; {LOSE}")
    assert state(table, "physical", "offers") == (6, [])
    assert "6 Physical is short of 9" in refusal(table, "overbid")


def test_the_terminal_says_what_to_type_next():
    script = "challenge physical vs=1\n1\nsign paper\ndamage 8 lethal"
    said = [reply["say"][-1] for reply in replies("--game", "garou", "--disc", "manual", script=script)]
    assert "throw rock paper" in said[0]
    assert said[2:] == [
        "You can type retest Brawl, retest Primal-Urge, retest Survival or overbid.",
        "You can type rage-heal.",
    ]


@pytest.mark.parametrize(
    ("my_wounds", "challenge", "outcome"),
    [
        (0, "vs=20 wounded", "win"),
        (0, "vs=7 bruised", "win"),
        (0, "vs=8 bruised", "draw"),
        (6, "vs=6 wounded", "win"),
        (6, "vs=8 wounded", "lose"),
        (6, "vs=1 bruised", "lose"),
    ],
)
def test_the_other_side_s_wounds_count_on_a_tie(table, my_wounds, challenge, outcome):
    assert result(table, f"wounds lethal {my_wounds}; challenge physical {challenge}; {TIE}") == outcome


def test_a_wounded_opponent_risks_two_and_only_in_attribute_challenges(table):
    assert "costs the opponent 2 Traits" in play(table, f"challenge social vs=9 wounded; {WIN}")
    assert result(table, f"challenge rage vs=9 wounded; {TIE}") == "lose"


def test_a_month_ends_the_session(table):
    play(table, f"ability Brawl 1; form crinos; challenge physical vs=1; {LOSE}; retest Brawl; {LOSE}; next month")
    assert state(table, "physical", "abilities") == (15, {"Brawl": 1})
    assert (state(table, "clock")["session"], state(table, "clock")["scene"]) == (2, 1)
