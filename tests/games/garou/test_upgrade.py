"""The save was written by 0.1.0: never regenerate it. It ends just after a lost attack, with a Pine Dagger ready."""

import shutil
from pathlib import Path

import pytest

from tests.garou import WIN, state, wounds
from tests.playing import LIBRARY, play


@pytest.fixture
def old(tmp_path):
    with LIBRARY.open(Path(shutil.copy(Path(__file__).with_name("format-1-cast.garou"), tmp_path))) as table:
        yield table


def test_earlier_characters_join_the_cast_and_can_be_played(old):
    assert state(old, "characters") == ["Maren Stormcaller", "Anna 2", "Bo", "Anna"]
    assert state(old, "name", "breed") == ("Anna", "lupus")
    play(old, f"as Maren; challenge social against=Bo; {WIN}; as Bo")
    assert state(old, "social") == 6


def test_an_earlier_character_fits_the_table_and_the_clock_that_went_on_without_her(old):
    play(old, "as Anna 2; remove-trait Tough x3; sidestep park")
    assert (state(old, "health", "asleep", "physical"), wounds(old)) == (("mortally-wounded", False, 6), (0, 8, 0))
    assert old.state.awaiting.opponent.traits == 6


def test_the_last_throw_can_still_be_retested_and_the_dagger_still_strikes(old):
    assert wounds(old) == (0, 0, 2)
    play(old, f"retest Dodge; {WIN}; attack Bane; {WIN}; test dagger who=Bane; {WIN}")
    assert (wounds(old), old.state.spirits[0].wounds, old.state.spirits[0].banished) == ((0, 0, 0), 4, True)


def test_undo_leads_back_through_each_character_s_coming(old):
    casts = []
    while old.history.can_undo:
        play(old, "undo")
        casts.append(state(old, "characters"))
    assert list(dict.fromkeys(map(len, casts))) == [4, 3, 2, 1]
