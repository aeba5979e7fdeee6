"""Moves that the player did not mean, and the ways back from those that they did."""

import json

import pygame
import pytest

from loup_garou import settings
from loup_garou.core.notes import notes
from loup_garou.table.library import Library

from ..third_game.well import LISTING


def written(window):
    return [note.text for note in notes(window.table.situation)]


@pytest.mark.parametrize("key", ["Esc", "j", "?"])
def test_a_flick_does_nothing_under_a_dialog(well, key):
    well.click("Leap")
    well.press(key)
    well.flick_unheeded()
    assert "That spin did not count" in well.text
    assert well.state.depth == 20
    well.press("Esc")
    well.flick()
    assert well.state.depth < 20


def test_a_form_sends_only_what_was_changed(well, mocker):
    do = mocker.spy(well.table, "do")
    well.click("Correct", "Submit")
    assert (well.ui.dialogs, do.call_count) == ([], 0)
    well.click("Correct")
    well.type("\tToad\n")
    assert str(do.call_args.args[0]) == "correct name=Toad"


@pytest.mark.parametrize("opens", ["j", "/"])
def test_undo_in_a_field_undoes_typing_and_never_a_move(well, opens):
    well.run("leap; 3")
    well.press(opens)
    well.type("note red door")
    well.press("Ctrl+Z")
    assert "note red" in well.text
    assert "door" not in well.text
    well.press(*["Ctrl+Z"] * 5, "Ctrl+Y", "Ctrl+Shift+Z", "Enter")
    assert well.state.depth == 17
    assert written(well) == ["note red" if opens == "j" else "red"]


def test_a_double_click_acts_once_unless_the_button_is_for_repeating(well):
    well.run("leap; 1; leap; 2; leap; 3; undo; leap; 4; undo; leap; 5")
    well.click("History")
    newest = next(control.id for control in well.ui.controls if control.id.startswith("Branch"))
    well.double_click(newest)  # another branch slides under the pointer
    assert well.state.depth == 13
    well.double_click("Undo")
    assert well.state.depth == 19
    well.click("Correct")
    well.double_click("Key 7")
    well.click("Submit")
    assert well.state.depth == 77


def test_history_leads_to_each_branch_and_back(well):
    well.click("History")
    assert "If you undo and then play on" in well.text
    well.click("Leap", "Die 6", "Undo", "Leap", "Die 1")
    assert "Frog is 14 feet down." in well.text
    assert well.faults(allow_cut=False) == []
    for depth in (14, 19):
        well.enter(next(control.id for control in well.ui.controls if control.id.startswith("Branch")))
        assert well.state.depth == depth


def test_an_erased_or_rewritten_note_is_restored(well):
    well.type("jLever is left\n")
    well.click("Notes", "Note 1")
    well.type("Lever is right\n")
    well.click("Note 1", "Erase the note", "Erased and rewritten notes")
    assert written(well) == []
    assert well.faults(allow_cut=False) == []
    well.click("Lever is left")
    assert written(well) == ["Lever is left"]


def test_a_setting_that_cannot_be_written_is_reported_and_the_old_file_stays(well, mocker):
    before = settings.load()
    mocker.patch("os.fsync", side_effect=OSError(28, "No space left on device"))
    well.click("Menu", "Settings", "Large")
    assert "This setting will only last until you quit." in well.text
    assert "No space left on device" in well.text
    assert (well.ui.scale, settings.load()) == (1.125, before)


@pytest.fixture
def documents(tmp_path, mocker):
    folder = tmp_path / "Documents"
    (folder / "Saved").mkdir(parents=True)
    mocker.patch("platformdirs.user_documents_path", return_value=folder)
    return folder


def test_an_export_asks_before_it_replaces_a_file(well, documents):
    target = documents / "mine.json"
    target.write_text("mine", encoding="utf-8")
    for answer in ("Cancel", "Replace"):
        assert target.read_text(encoding="utf-8") == "mine"
        well.click("Menu", "Export the game as JSON")
        well.type("mine\n")
        well.click(answer)
    assert json.loads(target.read_bytes())["name"] == "Frog"


def test_an_export_is_imported_by_mouse_by_name_or_by_dropping_it(well, documents):
    well.run("leap; 4; note Mossy")
    well.click("Menu", "Export the game as JSON")
    well.type("Saved/été\n")
    ways = [
        lambda: well.click("Import a game", "Saved", "été.json"),
        lambda: well.type('i/"Saved/été.json"\n'),
        lambda: well.post(pygame.DROPFILE, file=str(documents / "Saved" / "été.json")),
    ]
    for way in ways:
        well.press("Ctrl+O")
        way()
        assert "The game is imported" in well.text
        well.press("Enter")
        assert (well.state.depth, written(well)) == (16, ["Mossy"])
    assert len(well.app.library.entries()) == 4


def test_a_file_that_is_no_export_is_refused_where_it_was_chosen(launch, documents):
    (documents / "recipe.json").write_text('{"eggs": 2}', encoding="utf-8")
    window = launch(games=[LISTING])
    window.click("Import a game", "recipe.json")
    assert "is not a JSON export of a game" in window.text
    assert window.faults() == []
    assert window.app.library.entries() == []


def test_a_damaged_game_is_recovered_and_left_alone(launch):
    with Library([LISTING]).create() as table:
        for line in ("leap", "5", "note Mossy"):
            table.run(line)
    path = table.save.path
    damaged = path.read_bytes()[:5000]
    path.write_bytes(damaged)
    window = launch(games=[LISTING])
    assert "damaged" in window.text
    assert window.faults() == []
    window.click("Recover")
    assert "The game is recovered" in window.text
    assert (window.state.depth, written(window), path.read_bytes()) == (15, ["Mossy"], damaged)


def test_a_double_click_on_equip_does_not_drink_the_potion_below(window):
    window.run("hp 3; take Cap slot=helm defense=1; take Potion hp=4")
    window.double_click("Equip Cap")
    assert (window.state.hp, [item.name for item in window.state.bag]) == (3, ["Potion"])


def test_undone_slips_do_not_bury_a_real_branch(well):
    well.run("leap; 1; leap; 2; leap; 3; undo; undo" + "; leap; 6; undo" * 30 + "; leap; 1")
    well.click("History")
    assert "Frog is 14 feet down." in well.text
    assert "Show 27 more, of one move each" in well.text
    well.click("Short branches")
    well.wheel(-999)
    well.click(next(control.id for control in reversed(well.ui.controls) if control.id.startswith("Branch")))
    assert well.state.depth == 13
