import pytest

from tests.garou import state
from tests.playing import play, refusal


@pytest.mark.parametrize(("approval", "limit"), [("low", 1), ("mid", 1), ("high", 2), ("top", 3)])
def test_conversions_are_limited_by_month_and_approval(table, approval, limit):
    play(table, "renown glory 500; renown honor +10" + f"; convert glory approval={approval}" * limit)
    assert state(table, "renown")["glory"] == {"permanent": limit, "temporary": 500 - 10 * limit}
    assert "this month" in refusal(table, "convert honor")
    play(table, "next month; convert honor")
    assert "High Approval" in refusal(table, "convert glory")


def test_a_conversion_takes_ten(table):
    play(table, "renown wisdom 9")
    assert "takes 10" in refusal(table, "convert wisdom")


def test_a_month_is_a_calendar_month(table):
    play(table, "clock date=2031-02-27; renown glory 30; convert glory; next day")
    refusal(table, "convert glory")
    play(table, "next day; convert glory")


def test_what_a_rank_needs_is_asked_for_and_remembered(table):
    assert "Ask the Storyteller" in refusal(table, "rank-up")
    play(table, "needs 2 glory=2 total=3; renown glory 2 permanent")
    assert "1 Renown in all" in refusal(table, "rank-up")
    play(table, "renown honor 1 permanent; rank-up")
    assert state(table, "rank") == 2


def test_losing_renown_loses_rank_and_warns_of_gifts(table):
    play(table, "renown glory 2 permanent; rank-up glory=2; gift Howl rank=2; rite Moot rank=1")
    assert "Renown" not in play(table, "invoke howl")
    assert "Howl" in play(table, "renown glory -1 permanent")
    assert state(table, "rank") == 1
    assert "may take Renown" in play(table, "invoke howl")
    assert "Renown" not in play(table, "invoke moot")


def test_a_loss_with_unknown_needs_asks_and_the_answer_settles_it(table):
    play(table, "rank 3; renown glory 5 permanent; renown glory 4 permanent")
    assert state(table, "rank") == 3
    assert "Ask the Storyteller" in state(table, "reminders")[0]
    play(table, "needs 2 glory=4; needs 3 glory=5")
    assert state(table, "rank", "reminders") == (2, [])


def test_the_elder_notice_has_a_deadline_and_contents(table):
    assert "due by 28 February 2031" in play(table, "clock date=2031-01-31; rank 4; rank-up total=0")
    assert "the challenge and the challenged" in refusal(table, "notice sent")
    assert "late" not in play(table, "next month")
    assert "is late" in play(table, "next day")
    play(table, "notice challenge=A hunt at dawn challenged=Old Greymane sent")
    assert state(table, "reminders") == []
    assert table.state.character.notice.challenged == "Old Greymane"


def test_giving_the_date_later_keeps_the_time_left(table):
    play(table, "rank 4; rank-up total=0; next day 10; clock date=2031-03-01")
    assert "due by 22 March 2031" in state(table, "reminders")[0]


@pytest.mark.parametrize("script", ["rank 5; notice date=2031-01-20", "rank 4; rank-up total=0 date=2031-01-20"])
def test_the_notice_s_month_runs_from_the_challenge(table, script):
    assert "is due by 20 February 2031" in play(table, f"clock date=2031-02-19; {script}; notice more=Soon")
    assert "is late" in play(table, "next day 2")
    assert "later than today" in refusal(table, "notice date=2031-03-01")


def test_a_challenge_s_date_stands_when_the_clock_is_dated_later(table):
    play(table, "rank 5; notice date=2031-01-20; clock date=2031-03-01")
    assert "was due by 20 February 2031" in state(table, "reminders")[0]
