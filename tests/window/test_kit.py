"""The kit by itself: how room is divided, and what is reported when it is too little."""

import random
from gettext import NullTranslations

import pygame
import pytest

from loup_garou import languages
from loup_garou.core.messages import msg, plural, speak
from loup_garou.window.kit import (
    BODY,
    BOLD,
    CAPS,
    FILL,
    ITALIC,
    NIGHT,
    SMALL,
    Action,
    Box,
    Share,
    Stack,
    Ui,
    art,
    scrolling,
)


@pytest.fixture
def ui():
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(800, 600))
    ui = Ui()
    ui.start(window.get_surface(), 1, NIGHT)
    yield ui
    window.destroy()


class Shouting(NullTranslations):
    def gettext(self, message):
        return message + "!"

    def ngettext(self, one, many, count):
        return many + "!"


def test_shares_take_what_fixed_sizes_leave():
    cells = Box(10, 0, 430, 20).row(100, FILL, 0, Share(3), Share(most=20), gap=10)
    assert [cell.w for cell in cells] == [100, 70, 0, 210, 20]
    assert [cell.x for cell in cells] == [10, 120, 200, 200, 420]


def test_cells_never_overlap_or_leave_their_box():
    chance = random.Random(1)
    for _ in range(500):
        box = Box(5, 7, 30, chance.uniform(50, 400))
        kinds = [0, chance.uniform(1, 200), FILL, Share(2, most=chance.uniform(1, 90))]
        bottom = box.y
        for cell in box.stack(*chance.choices(kinds, k=5)):
            if cell.h:
                assert bottom - 1e-6 <= cell.y < cell.bottom <= box.bottom + 1e-6
                bottom = cell.bottom


def test_what_does_not_fit_is_reported(ui):
    ui.text("Fits", Box(0, 0, 100, 20))
    with scrolling(ui, "list", Box(400, 0, 100, 50)) as stack:
        stack.text("It scrolls, so it may be as long as it likes, and longer.")
    assert ui.misfits() == []
    ui.text("Far too long for its box", Box(0, 30, 50, 20))
    ui.paragraph("Two lines here", Box(0, 100, 70, 22))
    Stack(ui, Box(0, 200, 200, 20)).buttons(Action("Tall"))
    assert ui.misfits() == ["cut short: 'Far too long for its box'", "overflows: 'Two lines here'", "overflows: 'Tall'"]


def test_a_control_is_the_same_one_in_every_language(ui):
    action = Action(msg("Drop {what}", what=plural("{count} coin", "{count} coins", 2)))
    speak(Shouting(), understood=list)
    try:
        Stack(ui, ui.whole).buttons(action)
    finally:
        languages.use(languages.ENGLISH)
    assert [each.text for each in ui.written] == ["Drop 2 coins!!"]
    assert [control.id for control in ui.controls] == ["Drop 2 coins"]


@pytest.mark.parametrize("style", [BODY, BOLD, ITALIC, SMALL, CAPS])
def test_digits_are_as_tall_as_capitals(ui, style):
    def top(text):
        return art.words(text, style.font, round(style.size), "white").get_bounding_rect(100).top

    assert max(map(top, "0123456789")) <= top("H")
