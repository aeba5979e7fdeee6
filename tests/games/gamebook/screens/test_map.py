import pygame

from loup_garou.window.kit import PARCHMENT

from .scenes import wander


def test_the_map_outlives_death_and_offers_what_was_met(window):
    window.run("panel 1; panel 7; take Rusty key; note Mind the step; fight Cave Bear hp=49 strength=30 loot=12 xp=8")
    window.run("attack; 1; new; panel 7")
    assert "Eoras died here in run 1, against Cave Bear." in window.text
    assert "Mind the step" in window.text
    window.click("Take Rusty key", "Fight Cave Bear")
    assert [item.name for item in window.state.bag] == ["Rusty key"]
    assert (window.state.fight.enemy_hp, window.state.fight.enemy.loot) == (49, 12)
    window.click("Map")
    assert "Cave Bear: 49 HP, Strength 30" in window.text


def test_panning_zooming_and_choosing_by_mouse(window):
    wander(window.table, 200)
    window.click("Map")
    camera, here = window.app.game.map.camera, window.state.panel
    x, y = camera.place_of(here)
    window.drag((500, 300), (500, 340), (500, 380))
    assert camera.place_of(here)[1] - y > 79
    window.click("Here")
    window.point(x, y)
    window.wheel(2)
    assert camera.row > 50
    assert abs(camera.place_of(here)[1] - y) < 2  # what is under the mouse stays there

    window.click("Whole map")
    frame = window.control("The map").box.inset(-5)
    assert all(frame.holds(camera.place_of(panel)) for panel in camera.layout.spots)
    window.drag(camera.place_of(1), camera.place_of(1))
    window.click("Turn to it")
    assert window.state.panel == 1


def test_finding_and_walking_by_keys(window):
    window.run("panel 10; panel 20; panel 30")
    window.press("Ctrl+3")
    window.type("f99\n")
    assert "Panel 99 is not on the map." in window.text
    window.press("Ctrl+A")
    window.type("10\n")
    window.tab_to("The map")
    window.press("Right", "k", "Enter")
    assert window.state.panel == 20
    assert "Unmark" in window.text


def test_undoing_the_chosen_panel_off_the_map(window):
    window.run("panel 10; panel 20")
    window.press("Ctrl+3", "Ctrl+Z")
    assert "Panel 10" in window.text
    window.click("Mend the map", "Erase the panel")
    assert "The map is blank" in window.text


def test_notes_are_searched_whatever_the_accents(window):
    window.run("note La forêt est hantée; note Red door")
    window.click("Notes", "Search the notes")
    window.type("FORET")
    assert [label for label in window.labels if label.startswith("Note ")] == ["Note 1"]
    window.click("Clear the search", "Search")
    window.tap("Words", "door")
    window.click("OK")
    assert [label for label in window.labels if label.startswith("Note ")] == ["Note 2"]


def test_two_enemies_with_no_name_are_both_offered(window):
    window.type("g7\ne4 2 0 0\nw6e49 30 12 8\nw1")
    window.run("new; panel 7")
    assert "Eoras died here in run 1, in a fight." in window.text
    assert [label for label in window.labels if label.startswith("Fight:")] == [
        "Fight: 4 HP, Strength 2",
        "Fight: 49 HP, Strength 30",
    ]
    window.press("b")
    assert window.state.fight.enemy_hp == 49


def test_an_enemy_is_offered_once_and_as_last_corrected(window):
    window.run("panel 7; fight hp=94 strength=2; enemy hp=49; enemy Boar; exception no-magic; exception clear")
    window.run("leave")
    assert [label for label in window.labels if label.startswith("Fight") and label != "Fight"] == ["Fight Boar"]
    window.press("a")
    assert (window.state.fight.enemy_hp, window.state.fight.exceptions.no_magic) == (49, False)


def test_an_untaken_road_is_on_the_card_and_the_map_until_it_is_taken(window):
    window.type("1\nn9 needs the horn\n7\n")
    window.press("Backspace")
    assert "Turn to 9" in window.text
    assert "needs the horn · not tried yet" in window.text
    window.click("Map")
    assert "2 panels seen. 1 road left to take." in window.text
    window.click("9")
    assert "You have never been here." in window.text
    window.click("Turn to it")
    assert "3 panels seen. 0 roads left to take." in window.text


def test_the_way_to_the_chosen_panel_is_said_and_lit(window):
    window.run("panel 1; panel 7; panel 9; road 30; jump 1; panel 2; back")
    window.click("Map")
    camera = window.app.game.map.camera

    def is_lit(start, end):
        (x, y), (other_x, _) = camera.place_of(start), camera.place_of(end)
        place = round((x + 1.2 * other_x) / 2.2), round(y)
        return window.ui.surface.get_at(place) == pygame.Color(PARCHMENT.accent)

    assert not is_lit(7, 9)
    window.type("f30\n")
    assert "The way: 1 › 7 › 9 › 30" in window.text
    assert is_lit(7, 9)


def test_find_looks_through_every_run_and_shows_the_panel(window):
    window.run("panel 4; take Épée rouillée; panel 5; road 8 besoin de l'épée; hp 0; new; panel 1")
    window.press("Ctrl+F")
    window.type("EPEE\n")
    assert "Épée rouillée Panel 4" in window.text
    assert "Panel 5" in window.text
    window.press("Enter")
    assert window.app.game.map.chosen == 4


def test_what_was_done_in_this_run_is_marked(window):
    window.run("panel 4; take Rope; panel 5; back")
    assert "already done" in str(window.control("Take Rope").action.hint)
    window.run("new; panel 4")
    assert "already done" not in str(window.control("Take Rope").action.hint)


def test_a_wrong_panel_is_rubbed_out_by_keys_and_undo_puts_it_back(window):
    window.type("1\n77\n7\n")
    window.press("Ctrl+F")
    window.type("77\n")
    window.press("Delete")
    window.enter("Erase the panel")
    assert "2 panels seen." in window.text
    window.press("Ctrl+Z")
    assert "3 panels seen." in window.text


def test_the_card_says_how_far_a_new_road_is_and_guides_to_a_chosen_panel(window):
    window.run("panel 1; panel 2; panel 3; road 30; jump 1; panel 5; panel 6; new; panel 1")
    assert window.text.count("new road in") == 1
    assert "new road in 2 steps" in window.text
    window.press("Ctrl+F")
    window.type("6\nw")
    window.press("Ctrl+1")
    assert "Turn to 5 the way to 6" in window.text
    window.press("b", "a", "Backspace")
    assert "the way to" not in window.text


def test_the_mark_follows_the_player_along_a_known_road(window):
    window.run("panel 1; panel 7; jump 1")
    window.click("Map")
    camera = window.app.game.map.camera

    def marked():
        places = {panel: camera.place_of(panel) for panel in (1, 7)}
        colors = {panel: window.ui.surface.get_at((round(x - 18), round(y))) for panel, (x, y) in places.items()}
        return [panel for panel, color in colors.items() if color == pygame.Color(PARCHMENT.accent)]

    assert marked() == [1]
    layout = camera.layout
    window.run("panel 7")
    assert marked() == [7]
    assert camera.layout is layout
