"""Real X key events under four layouts. Keys are pressed by their place, as a finger does."""

import os
import subprocess
from unittest import mock

import pygame
import pytest

from .. import outside
from ..playing import LIBRARY
from ..third_game.well import LISTING
from .driver import Driver
from .x11 import virtual_screen

# X's codes for the places, named as on a US keyboard
PLACES = {
    **{key: code for code, key in enumerate("1234567890-=", 10)},
    **{key: code for code, key in enumerate("qwertyuiop", 24)},
    **{key: code for code, key in enumerate("asdfghjkl", 38)},
    **{key: code for code, key in enumerate("\\zxcvbnm,./", 51)},
    "Enter": 36,
    "Ctrl": 37,
    "Shift": 50,
    "Esc": 66,
    "Pad4": 83,
}
# Where each layout has Z, the comma, / and ?, and what the place of Q types
LAYOUTS = {
    "us": ("z", ",", "/", "Shift+/", "q"),
    "fr": ("w", "m", "Shift+.", "Shift+m", "a"),
    "de": ("y", ",", "Shift+7", "Shift+-", "q"),
    "ru": ("z", ",", "Shift+\\", "Shift+7", "й"),
}


@pytest.fixture(scope="module")
def display():
    for program in ("Xvfb", "xdotool", "setxkbmap"):
        outside.program(program)
    pygame.display.quit()
    with virtual_screen() as variables, mock.patch.dict(os.environ, variables):
        yield
        pygame.display.quit()  # before its server goes


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=60).stdout


@pytest.fixture(params=LAYOUTS)
def layout(request, display):
    pygame.display.quit()
    subprocess.run(["setxkbmap", "-layout", request.param, "-option", "caps:escape"], check=True)
    return LAYOUTS[request.param]


@pytest.fixture
def window(layout, tmp_path):
    with Driver(tmp_path / "well.garou", games=[LISTING], disc="manual") as window:
        found = xdotool("search", "--sync", "--onlyvisible", "--pid", os.getpid())
        xdotool("windowfocus", "--sync", found.split()[-1])
        window.until(lambda: window.app.window.focused)
        yield window


def press(window, *chords):
    """The window has seen each key go down, or up, before the next one moves."""
    with mock.patch.object(window.app, "_handle", wraps=window.app._handle) as handle:
        for chord in chords:
            codes = [PLACES[key] for key in chord.split("+")]
            downs = [("keydown", pygame.KEYDOWN, code) for code in codes[:-1]]
            ups = [("keyup", pygame.KEYUP, code) for code in codes[:-1]]
            for verb, kind, code in [*downs, ("key", pygame.KEYUP, codes[-1]), *ups]:
                handle.reset_mock()
                xdotool(verb, code)
                window.until(lambda kind=kind: any(call.args[0].type == kind for call in handle.call_args_list))


def test_shortcuts_digits_and_text(window, layout):
    z, comma, slash, question, letter = layout
    for key, depth in (("6", 14), ("Pad4", 10)):
        window.click("Leap")
        press(window, key)
        assert window.state.depth == depth
    press(window, f"Ctrl+{z}")
    assert window.state.depth == 14

    window.click("Correct")
    press(window, "6", "Pad4", "0", "Enter")
    assert window.state.depth == 640

    press(window, "j", "q", "Enter", "Ctrl+2")
    assert f"Noted: {letter}" in window.text
    assert "1 note" in window.text
    press(window, question)
    assert "These keys" in window.text
    press(window, "Esc", f"Ctrl+{comma}")
    assert "Text size" in window.text
    press(window, "Esc", slash, "q")
    assert window.app.game.command_bar.field.text == letter


@pytest.mark.parametrize("layout", ["fr"], indirect=True)
def test_a_french_keyboard_turns_to_a_panel_and_still_has_its_minus(window, tmp_path):
    window.app.open_game(LIBRARY.open(tmp_path / "book.garou"))
    window.step()
    press(window, "6", "6", "2", "Enter", "h", "6", "3", "Enter", "o", "Shift+6", "6", "Enter")
    assert (window.state.panel, window.state.hp, window.state.gold) == (662, 10 - 3, 20 + 66)


@pytest.mark.parametrize("layout", ["us"], indirect=True)
def test_the_desktop_is_left_as_it_was(window):
    assert pygame.display.get_allow_screensaver()
    found = xdotool("search", "--onlyvisible", "--pid", os.getpid()).split()[-1]
    properties = subprocess.run([outside.program("xprop"), "-id", found], capture_output=True, text=True).stdout
    assert "_NET_WM_PID" in properties
    assert "BYPASS_COMPOSITOR" not in properties


@pytest.mark.parametrize("layout", ["us"], indirect=True)
def test_the_system_sends_text_only_while_a_field_has_the_focus(window):
    def texts_sent():
        with mock.patch.object(window.app, "_handle", wraps=window.app._handle) as handle:
            press(window, "q")
        return [call.args[0].text for call in handle.call_args_list if call.args[0].type == pygame.TEXTINPUT]

    assert texts_sent() == []
    press(window, "j")
    assert texts_sent() == ["q"]
    press(window, "Esc")
    assert texts_sent() == []
