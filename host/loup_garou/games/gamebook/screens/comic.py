"""The practice adventure's panel, which stands in for the book."""

from ....core.messages import joined
from ....window.kit import (
    BODY,
    BOLD,
    CHIP,
    FILL,
    ITALIC,
    LARGE,
    NIGHT,
    SMALL,
    Box,
    Palette,
    Space,
    Ui,
    mix,
)
from ..practice.commands import captions
from ..practice.story import Page, Prop

_PAPER = Palette(
    ground="#f8f5ec",
    card="#ffffff",
    well="#f7e7a6",
    line="#15151a",
    ink="#15151a",
    soft="#45454f",
    accent="#922420",
    good="#285a2a",
    bad="#922420",
    magic="#274c86",
)
_SKY = "#263350"
_EARTH = "#1a2338"
_ROOMY = 640
_HIDDEN_NUMBER = SMALL.at(12)


def draw_comic(ui: Ui, room: Box, page: Page, panel: int | None) -> Box:
    """At the top of the room. Returns what is left of it."""
    roomy = room.h > _ROOMY
    style = BODY if roomy else SMALL
    width = room.inset(Space.L).w
    to_enter = joined(captions(page), "\n")
    heights = (
        room.h * (0.2 if roomy else 0.17),
        LARGE.leading,
        ui.height(page.text, width, style),
        ui.height(to_enter, width - 2 * Space.S, BOLD) + Space.XS if to_enter else 0,
        ui.height(page.tip, width, ITALIC),
    )
    gaps = Space.XS * (sum(map(bool, heights)) - 1)
    box, rest = room.cut_top(sum(heights) + gaps + 2 * Space.M, Space.S)
    picture, title, story, caption, tip = box.inset(Space.L, Space.M).stack(*heights, gap=Space.XS)
    with ui.using(_PAPER):
        ui.plate(box, _PAPER.ground, None, 4)
        _draw_picture(ui, picture, page, panel)
        ui.text(page.title, title, LARGE)
        ui.paragraph(page.text, story, style)
        if to_enter:
            ui.plate(caption, _PAPER.well, _PAPER.line, 2)
            ui.paragraph(to_enter, caption.inset(Space.S, 2), BOLD)
        ui.paragraph(page.tip, tip, ITALIC, _PAPER.accent)
    return rest


def _draw_picture(ui: Ui, box: Box, page: Page, panel: int | None) -> None:
    sky, earth = box.stack(FILL, box.h / 4, gap=0)
    ui.fill(sky, _SKY)
    ui.fill(earth, _EARTH)
    with ui.clipped(box):
        for prop in page.picture:
            _draw_prop(ui, box, prop)
    if panel:
        corner = box.cut_top(BOLD.leading)[0].cut_left(ui.width(str(panel), BOLD) + Space.M)[0]
        ui.plate(corner, _PAPER.card, _PAPER.line, 0, 2)
        ui.text(str(panel), corner, BOLD, align="center")
    ui.plate(box, None, _PAPER.line, 0, 2)


def _draw_prop(ui: Ui, picture: Box, prop: Prop) -> None:
    middle = (picture.x + prop.x * picture.w, picture.y + prop.y * picture.h)
    box = Box.around(middle, prop.size * picture.h)
    ui.icon(prop.icon, box, mix(NIGHT.soft, NIGHT.ink, 0.5))
    if not prop.exit:
        return
    number = str(prop.exit)
    if prop.hidden:
        ui.text(number, Box.around((box.right + Space.S, box.center[1]), CHIP), _HIDDEN_NUMBER, NIGHT.soft, "center")
        return
    sign = Box.around((box.center[0], box.bottom), ui.width(number, BOLD) + Space.L, BOLD.leading)
    sign = sign.moved(0, min(0, picture.bottom - Space.XS - sign.bottom))
    ui.plate(sign, _PAPER.card, _PAPER.line, sign.h)
    ui.text(number, sign, BOLD, align="center")
