"""The trail, the roads, and what each panel remembers."""

import random

import pytest

from loup_garou.games.gamebook.map_layout import lay_out
from loup_garou.games.gamebook.rules import atlas

from ...playing import play, refusal, summary


def roads(table):
    return [tuple(road.values()) for road in table.run("roads").extra["roads"]]


def known(table):
    return atlas.chart(table.situation)


def finds(table):
    return [offer for offer in table.offers() if offer.group == "find"]


def test_back_retraces_the_trail(table):
    assert "no earlier panel" in refusal(table, "back")
    play(table, "panel 1; panel 34; panel 207; back; panel 88; panel 9; undo")
    assert "1 › 34 › 88" in play(table, "trail")
    play(table, "back; back")
    assert table.state.panel == 1


def test_roads_are_one_way_and_only_turning_to_a_panel_draws_one(table):
    play(table, "panel 1; road 7 needs the horn; road 8; panel 2; back; jump 5; new; panel 3; panel 1; panel 8")
    assert table.run("roads").extra["roads"][0] == {"from": 1, "to": 2, "note": "", "taken": True}
    assert roads(table)[1:] == [(3, 1, "", True), (1, 8, "", True), (1, 7, "needs the horn", False)]
    assert [road["to"] for road in table.run("roads left").extra["roads"]] == [7]
    assert "5 panels seen. 1 road left" in play(table, "roads")


def test_a_roads_note_is_kept_until_another_is_given(table):
    assert "Turn to one first" in refusal(table, "road 7")
    play(table, "panel 1; road 7 locked; road 7; panel 7")
    assert roads(table) == [(1, 7, "locked", True)]
    play(table, "road 7 the key is at 9 from=1")
    assert roads(table) == [(1, 7, "the key is at 9", True)]
    assert "another panel" in refusal(table, "road 7")


def test_an_undone_turn_leaves_the_road_as_it_was_seen(table):
    play(table, "panel 1; road 7 locked; panel 7; undo")
    assert (roads(table), known(table).panels_seen) == ([(1, 7, "locked", False)], 1)
    play(table, "redo")
    assert (roads(table), known(table).panels_seen) == ([(1, 7, "locked", True)], 2)


def test_a_panel_with_a_note_outlives_undo(table):
    play(table, "panel 1; panel 54; note Lever is left; undo; undo; gold +0; bookmark 3")
    assert [note.text for note in known(table).places[54].notes] == ["Lever is left"]
    play(table, "redo; panel 1; redo")
    assert table.state.panel == 54


def test_a_route_is_the_shortest_and_follows_roads_forward(table):
    play(table, "panel 1; panel 2; panel 3; panel 4; panel 9; road 30 barred; jump 1; panel 7; road 9; jump 1")
    reply = table.run("route 30")
    assert reply.extra["route"] == [1, 7, 9, 30]
    assert "barred" in reply.say[-1]
    assert table.run("route 1").extra["route"] == [1]
    play(table, "jump 9")
    assert "No known road" in refusal(table, "route 1")


@pytest.mark.parametrize("seed", range(5))
def test_routes_agree_with_distances_worked_out_apart(table, seed):
    chance = random.Random(seed)
    pairs = {tuple(chance.sample(range(1, 16), 2)) for _ in range(30)}
    play(table, "; ".join(["panel 1", *(f"road {end} from={start}" for start, end in pairs)]))
    distance = {1: 0}
    for steps in range(15):
        distance = {end: steps + 1 for start, end in pairs if distance.get(start) == steps} | distance
    for panel in range(1, 16):
        route = table.run(f"route {panel}").extra.get("route", [])
        assert len(route) == distance.get(panel, -1) + 1
        assert set(zip(route, route[1:], strict=False)) <= pairs  # noqa: RUF007


@pytest.mark.parametrize("way_back", ["undo", "gold +1; restore-panel 45"])
def test_an_erased_panel_takes_its_roads_and_finds_and_can_be_put_back(table, way_back):
    play(table, "panel 1; panel 45; take Key; note mine; bookmark; road 6 later; panel 54")
    before = known(table)
    assert "notes are kept" in play(table, "erase-panel 45")
    assert (list(known(table).places), roads(table), table.state.panel) == ([1, 54], [], 54)
    assert "mine" in play(table, "notes")
    assert "not on the map" in refusal(table, "erase-panel 45")
    play(table, way_back)
    assert (known(table), table.state.panel) == (before, 54)
    assert "not been erased" in refusal(table, "restore-panel 45")


def test_leaving_an_erased_panel_does_not_draw_it_again(table):
    play(table, "panel 1; panel 45; erase-panel 45; panel 54")
    assert (list(known(table).places), roads(table)) == ([1, 54], [])


@pytest.mark.parametrize("way_back", ["undo", "gold +1; restore-road 1 2"])
def test_an_erased_road_leaves_its_panels_and_can_be_put_back(table, way_back):
    play(table, "panel 1; road 2 steep; panel 2; panel 1; erase-road 1 2")
    assert (list(known(table).places), roads(table)) == ([1, 2], [(2, 1, "", True)])
    assert "no road from 1 to 2" in refusal(table, "erase-road 1 2")
    play(table, way_back)
    assert (1, 2, "steep", True) in roads(table)


def test_the_book_is_remembered_after_death_without_that_runs_bonuses(table):
    play(table, "panel 1; bookmark; panel 7; take Key count=2 uses=3 hp=spin; riddle 2")
    play(table, "fight Ogre hp=99 strength=50 no-magic strength-bonus=3; attack; spin 1; new; panel 1; panel 7")
    assert known(table).places[1].bookmarked
    assert [ending.killer for ending in known(table).places[7].endings] == ["Ogre"]
    typed = ["fight Ogre hp=99 strength=50 no-magic", "take Key hp=spin count=2 uses=3", "riddle 2"]
    assert [str(offer.command) for offer in finds(table)] == typed
    assert table.do(finds(table)[0].command).ok
    assert (summary(table)["strength"], table.state.fight.exceptions.no_magic) == (4, True)


def test_a_panels_offers_show_what_was_done_in_this_run(table):
    play(table, "panel 7; take Key; fight Rat hp=1 strength=0; leave")
    assert [offer.marked for offer in finds(table)] == [False, True]
    play(table, "fight Rat hp=1 strength=0; panel 8; attack; 1; back")
    assert [offer.marked for offer in finds(table)] == [True, True]
    play(table, "new; panel 7")
    assert [offer.marked for offer in finds(table)] == [False, False]
    play(table, "take key; gold +1; undo; undo")
    assert [offer.marked for offer in finds(table)] == [False, False]


def test_corrections_are_remembered_in_place_of_the_typos(table):
    play(table, "panel 3; buy Axe price=2 slot=weapon strength=1; item axe strength=3 rename=Hatchet")
    play(table, "fight hp=90 strength=2; enemy hp=9; enemy Rat; enemy Cat; undo; leave")
    assert [(str(offer.command), offer.marked) for offer in finds(table)] == [
        ("fight Rat hp=9 strength=2", False),
        ("buy Hatchet price=2 slot=weapon strength=3 equipped", True),
    ]


def test_an_item_changed_further_on_is_still_offered_as_it_was_found(table):
    play(table, "panel 3; take Axe strength=1; panel 4; item axe strength=5; back")
    assert [str(offer.command) for offer in finds(table)] == ["take Axe strength=1"]


def test_find_searches_every_run_whatever_the_case_and_accents(table):
    play(table, "panel 3; take Clé dorée; panel 4; fight Gardien de la CLE hp=9 strength=99; attack; 1; new")
    play(table, "panel 5; road 6 needs the clé; note la cle est au 3; take Rope")
    found = table.run("find CLE").extra["found"]
    assert [(each["kind"], each["panel"]) for each in found] == [("note", 5), ("item", 3), ("enemy", 4), ("road", 5)]
    assert play(table, "find doree cle") == "Panel 3: Clé dorée"
    assert table.run("find dragon").extra["found"] == []


def test_a_roads_note_is_taken_as_it_is_written(table):
    play(table, "panel 1; road 6 the code = 3, hp=4 from 2 on")
    assert roads(table) == [(1, 6, "the code = 3, hp=4 from 2 on", False)]


def test_a_number_alone_is_never_taken_for_a_panel(table):
    assert "type panel and its number" in refusal(table, "34")


def test_a_road_walked_both_ways_is_laid_out_once_and_says_so(table):
    play(table, "panel 1; panel 2; panel 1; panel 3; road 1")
    tracks = [(track.road.start, track.road.end, track.both_ways) for track in lay_out(known(table)).tracks]
    assert tracks == [(1, 2, True), (1, 3, False), (3, 1, False)]


def test_several_mends_in_a_row_are_undone_one_by_one_before_any_move(table):
    def roads():
        return [(road["from"], road["to"]) for road in table.run("roads").extra["roads"]]

    play(table, "panel 1; panel 2; panel 3; erase-road 1 2; erase-road 2 3; restore-road 1 2")
    for expected in ([], [(2, 3)], [(1, 2), (2, 3)]):
        assert play(table, "undo") == "The last change to the map is undone."
        assert (roads(), table.state.panel) == (expected, 3)
    assert play(table, "undo") == "Undone: Panel 3."
