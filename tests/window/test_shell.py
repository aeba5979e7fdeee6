"""What every game has: text fields, the command bar, the log, settings, exports and animations."""

import math

import pygame
import pytest

from loup_garou import settings
from loup_garou.core.notes import Note


def notes(window):
    return [note.text for note in window.table.situation.known(Note).values()]


def test_fields_take_accents_selection_and_the_clipboard(window):
    window.press("j")
    window.post(pygame.KEYDOWN, key=0, scancode=0, mod=0, unicode="")  # a dead key
    window.post(pygame.TEXTINPUT, text="e\u0301te\u0301")
    window.type(" à Noël")
    window.press("Ctrl+Shift+Left", "Ctrl+X", "Home", "Ctrl+V", "Space", "End", "Backspace", "Enter")
    assert notes(window) == ["Noël été à"]


def test_pasted_lines_become_one_and_the_mouse_selects(window):
    pygame.scrap.put_text("\ufeffred\r\ndoor\r\n")
    window.press("j", "Ctrl+V")
    field = window.control("Field text").box
    window.drag((field.x + 4, field.center[1]), (field.x + 12 + window.ui.width("red"), field.center[1]))
    window.type("blue\n")
    assert notes(window) == ["blue door"]


def test_too_long_a_paste_is_refused_whole(window):
    pygame.scrap.put_text("word " * 100_000)
    window.press("j", "Ctrl+V", "Enter")
    assert "can have 1,000 characters" in window.text
    assert notes(window) == []


def test_the_command_bar_completes_remembers_and_explains(window):
    window.type("/lea\t")
    window.press("Ctrl+A")
    window.type("lear\tsho\t\ngold +5\n")
    window.press("Up", "Enter")
    assert (window.state.skills, window.state.gold) == (("shock",), 30)
    window.type("atack\n")
    assert "Did you mean attack?" in window.text
    window.type("help\n")
    assert "Corrections: hp, mp, gold" in window.text
    assert window.faults(allow_cut=False) == []


def test_letters_in_a_field_are_not_shortcuts(window):
    window.type("/note ev 6?\n")
    assert (notes(window), window.state.form, window.ui.dialogs) == (["ev 6?"], "human", [])


def test_the_log_scrolls_by_wheel_bar_and_keys(window):
    window.run(";".join(f"panel {panel}" for panel in range(1, 101)))
    bar = window.control("Scroll the log").box
    window.point(bar.x - 100, bar.center[1])
    window.wheel(20)
    assert "Panel 70." in window.text
    assert "Panel 100." not in window.text
    window.drag(bar.center, (bar.center[0], bar.y))
    assert "Panel 1." in window.text
    window.press("PageDown", "PageDown")
    assert "Panel 3." in window.text
    window.run("panel 500")
    assert "Panel 500." in window.text


def test_the_focus_shows_and_tab_goes_round(window):
    before = pygame.image.tobytes(window.ui.surface, "RGB")
    window.press("Tab")
    assert pygame.image.tobytes(window.ui.surface, "RGB") != before
    stops = [control.id for control in window.ui.controls if control.tab]
    visited = []
    for _ in stops:
        visited.append(window.ui.focus)
        window.press("Tab")
    assert (visited, window.ui.focus) == (stops, stops[0])
    window.press("Shift+Tab")
    assert window.ui.focus == stops[-1]


def test_the_focus_scrolls_into_view(launch, tmp_path):
    window = launch(tmp_path / "game.garou", size=(1024, 640), text_size="Largest")
    assert "Companion" not in window.text
    window.tab_to("Companion")
    assert "Companion" in window.text


def test_settings_are_kept(window):
    window.click("Menu", "Settings", "Largest", "Sounds")
    assert window.ui.scale == 1.25
    assert (settings.load().text_size, settings.load().sounds) == ("Largest", True)
    window.press("Esc", "F11")
    assert settings.load().full_screen


@pytest.mark.parametrize(
    ("content", "size"),
    [
        ('{"format": 1, "text_size": "Large"}', "Large"),
        ('\ufeff{"text_size": "Large", "new": 1}', "Large"),
        ("{", "Normal"),
    ],
)
def test_settings_of_any_age_or_state_are_read(home, content, size):
    home.mkdir()
    (home / "settings.json").write_text(content, encoding="utf-8")
    assert settings.load().text_size == size


def test_an_export_that_cannot_be_written_can_be_tried_again(window, tmp_path):
    window.click("Menu", "Export the sheet as PDF")
    pygame.scrap.put_text(str(tmp_path / "missing" / "sheet"))
    window.press("Ctrl+V", "Enter")
    assert "cannot be written" in window.text
    (tmp_path / "missing").mkdir()
    window.press("Enter")
    assert (tmp_path / "missing" / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_the_transformation_changes_the_whole_sheet_and_then_the_window_rests(launch, tmp_path, mocker):
    window = launch(tmp_path / "game.garou", reduced_motion=False, disc="manual")
    brightness = lambda: sum(window.ui.surface.get_at((30, 400))[:3])  # noqa: E731
    assert brightness() > 500
    window.press("v")
    window.press("g")  # a moment is never in the way
    assert window.ui.dialogs
    window.press("Esc")
    window.until(lambda: window.ui.next_frame == math.inf)
    assert brightness() < 250
    assert "The wolf wakes" not in window.text

    draw = mocker.spy(window.app, "draw")
    for x in range(700, 760, 10):
        window.point(x, 60)
        window.step(0.02)
    draw.assert_not_called()


def test_reduced_motion_asks_for_no_animation(window):
    window.run("fight hp=30 strength=5; attack; 3")
    assert window.ui.next_frame == math.inf


def test_sounds_play_can_be_turned_off_and_need_no_device(launch, tmp_path, mocker, monkeypatch):
    window = launch(tmp_path / "game.garou", sounds=True)
    sound = mocker.patch("pygame.mixer.Sound", wraps=pygame.mixer.Sound)
    window.run("hp -1")
    window.change(sounds=False)
    window.run("hp -1")
    assert sound.call_count == 1

    window.change(sounds=True)
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window.run("hp -1")
    assert (sound.call_count, window.state.hp, window.ui.notice) == (1, 7, None)


def test_a_refused_number_is_typed_over(window):
    window.type("g15x\n")
    assert "whole number" in window.text
    window.type("152\n")
    assert window.state.panel == 152


def test_what_the_game_asks_for_has_a_key(window):
    window.type("r4\nx3\n")
    assert window.state.level == 2
    window.type("h-20\nn\n")
    assert (window.state.run, window.state.alive) == (2, True)
