"""Games saved by 0.1.0. Never regenerate them."""

import shutil
from pathlib import Path

import pytest

from loup_garou.games.gamebook.rules import atlas
from loup_garou.games.gamebook.rules.wording import ending_in_words, find_in_words
from loup_garou.table.importing import import_file

from ...playing import LIBRARY, play, refusal

RELEASED = Path(__file__).with_name("released")


def opened(name, folder):
    if name.endswith(".json"):
        return LIBRARY.open(import_file(LIBRARY, RELEASED / name).path)
    return LIBRARY.open(Path(shutil.copy(RELEASED / name, folder)))


@pytest.mark.parametrize("name", ["death-1.garou", "death-1.json"])
def test_the_map_is_whole(name, tmp_path):
    with opened(name, tmp_path) as table:
        known = atlas.chart(table.situation)
        assert [(road.start, road.end) for road in known.roads] == [(1, 2), (2, 3), (2, 4), (4, 5)]
        assert [panel for panel, place in known.places.items() if place.bookmarked] == [1]
        assert {panel: [str(find_in_words(find)) for find in place.finds] for panel, place in known.places.items()} == {
            1: [],
            2: ["Hatchet (Weapon, +3 Strength), for 2 GP", "Potion (+4 HP, −1 MP)"],
            3: ["Riddle: 2 XP"],
            4: ["Rat: 5 HP, Strength 1"],
            5: ["Ogre: 40 HP, Strength 7"],
        }
        assert "against Ogre" in str(ending_in_words(*known.places[5].endings))
        assert "Trail: 1 › 2 › 4 › 5" in play(table, "trail")
        assert "Met here: fight Rat hp=5 strength=1 loot=2 no-magic\n" in play(table, "new; panel 4; trail")


def test_an_old_death_can_be_retried_and_rewound(tmp_path):
    with opened("death-1.garou", tmp_path) as table:
        assert "retry" in [str(offer.command) for offer in table.offers() if offer.group == "ending"]
        play(table, "retry")
        assert (table.state.hp, table.state.fight.enemy_hp) == (10, 40)
        assert "done in this run: fight Rat" in play(table, "jump 4; leave; trail")
        play(table, "rewind 2")
        assert (table.state.gold, table.state.xp, len(table.state.bag)) == (18, 2, 2)


def test_an_old_export_has_no_earlier_sheets_and_says_so(tmp_path):
    with opened("death-1.json", tmp_path) as table:
        assert "no sheet to go back to" in refusal(table, "rewind 2")
        assert "no fight" in refusal(table, "retry")


def test_an_old_practice_keeps_its_sheet_and_log_and_offers_the_new_story(tmp_path):
    with opened("practice-1.garou", tmp_path) as table:
        old = table.state
        assert (old.panel, [item.name for item in old.bag]) == (4, ["Boat hook", "Nettle tonic"])
        assert "type practice" in play(table, "read")
        assert "type practice" in refusal(table, "choose 1")
        (offer,) = [offer for offer in table.offers() if offer.group == "new-story"]
        assert table.do(offer.command).ok
        assert "The silent village" in play(table, "read")
        assert table.history.past_runs() == [old]
        assert "Mire Toad is defeated" in play(table, "log 99")
        assert "an old clue" in play(table, "notes")
