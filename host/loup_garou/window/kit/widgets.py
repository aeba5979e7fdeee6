"""Buttons, switches, headings and gauges. Each draws into the box that it is given."""

from collections.abc import Callable, Sequence
from typing import Literal

from ...core.messages import Text
from .action import Action, key_label
from .box import FILL, Box, Point, Space
from .canvas import Align
from .theme import BODY, BOLD, CAPS, ITALIC, LARGE, SMALL, TITLE, TextStyle, mix
from .ui import Control, Ui

type Kind = Literal["plain", "primary", "chosen", "danger"]

# The usual sizes
ICON = 20
BIG_ICON = 32
LINE = 24  # a heading, or a line of text that can be pressed
CHIP = 28
BUTTON = 34
FIELD = 38
TILE = 56
STEPPER = 56  # wide
_KEYCAP = 19
_KEYCAP_STYLE = BOLD.at(13)


# Grounds


def surface(ui: Ui, box: Box, action: Action, chosen: bool = False, radius: float = 8, tab: bool = True) -> str:
    """A plate that can be pressed. Draw its contents afterwards, in the colour that this returns."""
    control = ui.control(box, action, radius=radius, tab=tab)
    colors = ui.palette
    if action.why_not:
        ui.plate(box, None, colors.accent if chosen else mix(colors.line, colors.ground, 0.35), radius)
        return colors.soft
    fill = mix(colors.card, colors.accent, 0.09) if control.hot else colors.card
    ui.plate(box, fill, colors.accent if chosen or control.hot else colors.line, radius, 2 if chosen else 1)
    return colors.ink


def area(ui: Ui, box: Box, action: Action) -> Control:
    """A part of a sheet that can be pressed, and shows it only under the mouse. Draw its contents afterwards."""
    control = ui.control(box, action, radius=6)
    if control.hot and not action.why_not:
        ui.plate(box, ui.palette.card, ui.palette.line, 6)
    return control


def card(ui: Ui, box: Box, border: str | None = None) -> Box:
    """A raised plate. Returns the room inside."""
    ui.plate(box, ui.palette.card, border, 12)
    return box.inset(Space.L, Space.M)


# Things to press


def button(
    ui: Ui, box: Box, action: Action, kind: Kind = "plain", *, text: Text | None = None, tab: bool = True
) -> None:
    """`text` is shown in place of the label. If it is empty, the icon stands alone."""
    colors = ui.palette
    if kind in ("primary", "danger") and not action.why_not:
        hot = ui.control(box, action, tab=tab).hot
        fill = colors.accent if kind == "primary" else colors.bad
        ui.plate(box, mix(fill, colors.ink, 0.2) if hot else fill)
        color = colors.ground
    else:
        color = surface(ui, box, action, kind == "chosen", tab=tab)
    text = action.label if text is None else text
    if action.icon and not text:
        ui.icon(action.icon, box.inset(6), color)
        return
    inner = box.inset(min(10, box.w / 10), 0)
    icon_text(ui, inner, action.icon, text, BODY if kind == "plain" else BOLD, color, "center")


def button_width(ui: Ui, action: Action) -> float:
    return ui.width(action.label, BOLD) + Space.XL + (ICON + Space.S if action.icon else 0)


def option(ui: Ui, box: Box, action: Action, chosen: bool = False) -> None:
    """A wide button, with its icon and label at the left and its key at the right."""
    color = surface(ui, box, action, chosen)
    option_label(ui, box.inset(Space.M, 0), action, BOLD, color, bool(action.icon))


def option_label(ui: Ui, box: Box, action: Action, style: TextStyle, color: str, indented: bool) -> None:
    cap_width = keycap_width(ui, action.key) if action.key else 0
    mark, label, cap = box.row(ICON if indented else 0, FILL, cap_width)
    if action.icon:
        ui.icon(action.icon, mark, ui.palette.soft if action.why_not else ui.palette.accent)
    ui.text(action.label, label, style, color)
    if action.key:
        keycap(ui, cap, action.key)


def link(
    ui: Ui,
    box: Box,
    action: Action,
    style: TextStyle = BODY,
    color: str | None = None,
    align: Align = "left",
    *,
    text: Text | None = None,
) -> float:
    """Text that can be pressed, only as wide as it needs. Returns its width."""
    text = action.label if text is None else text
    box = _aligned(box, ui.width(text, style), align)
    control = ui.control(box.inset(-3, 0), action, radius=4)
    color = ui.palette.soft if action.why_not else color or ui.palette.ink
    ui.text(text, box, style, color)
    if control.hot and not action.why_not:
        ui.fill(Box(box.x, box.center[1] + style.size * 0.55, box.w, 1), color)
    return box.w


def links(ui: Ui, box: Box, actions: Sequence[Action], style: TextStyle = ITALIC, color: str | None = None) -> Box:
    """Links at the right of the box. Returns the room that is left."""
    rest, *cells = box.row(FILL, *(ui.width(action.label, style) for action in actions), gap=Space.M)
    for cell, action in zip(cells, actions, strict=True):
        link(ui, cell, action, style, color)
    return rest


def tile(
    ui: Ui, box: Box, action: Action, detail: Text = "", foot: Text = "", chosen: bool = False, aside: Text = ""
) -> None:
    """A large button with an icon and its key. `detail` goes under the label, then `foot`, then `aside`."""
    color = surface(ui, box, action, chosen, 10)
    roomy = box.w >= 170
    inner = box.inset(Space.M if roomy else Space.S, Space.S if box.h >= 76 else Space.XS)
    top, foot_row, aside_row = inner.stack(FILL, _KEYCAP if foot else 0, _KEYCAP if aside else 0, gap=0)
    ui.text(aside, aside_row, ITALIC, ui.palette.soft)
    foot_width = ui.text(foot, foot_row, BOLD, ui.palette.accent if chosen else ui.palette.soft)
    if action.icon and box.w >= 130:
        mark, top = top.cut_left(min(36 if roomy else 24, top.h), Space.S)
        ui.icon(action.icon, mark, ui.palette.accent if chosen else color)
    style = LARGE if roomy and top.h >= 44 else BOLD
    _, head, under, _ = top.stack(FILL, style.leading, SMALL.leading if detail else 0, FILL, gap=0)
    if len(action.key) == 1:
        beside_key = head.w - _KEYCAP - Space.XS
        if ui.width(action.label, style) * 0.9 < beside_key:
            cap, head = head.cut_right(_KEYCAP, Space.XS)
            keycap(ui, cap, action.key)
        elif foot and foot_width < foot_row.w - _KEYCAP - Space.XS:
            keycap(ui, foot_row.cut_right(_KEYCAP)[0], action.key)
    ui.text(action.label, head, style, color)
    ui.text(detail, under, SMALL, ui.palette.soft)


def switch(ui: Ui, box: Box, action: Action, on: bool) -> None:
    """A box to tick, with its label."""
    area(ui, box, action)
    mark, label = box.inset(Space.XS, 0).row(ICON, FILL)
    colors = ui.palette
    if on:
        ui.plate(mark.middle(ICON), colors.accent, None, 4)
        tick(ui, mark.center, 11, colors.ground)
    else:
        ui.plate(mark.middle(ICON), colors.well, colors.soft, 4)
    ui.text(action.label, label, BODY, colors.soft if action.why_not else colors.ink)


def stepper(ui: Ui, box: Box, less: Action, more: Action) -> None:
    """A small − and + side by side."""
    cells = box.band(min(box.h, CHIP)).columns(2, Space.XS)
    for cell, action, sign in zip(cells, (less, more), "−+", strict=True):
        color = surface(ui, cell, action._replace(repeats=True), radius=6)
        ui.text(sign, cell, BOLD, color, "center")


# Things to read


def _aligned(box: Box, w: float, align: Align) -> Box:
    w = min(w, box.w)
    match align:
        case "left":
            return box.cut_left(w)[0]
        case "center":
            return box.middle(w, box.h)
        case "right":
            return box.cut_right(w)[0]


def icon_text(
    ui: Ui,
    box: Box,
    icon: str,
    text: Text,
    style: TextStyle = BODY,
    color: str | None = None,
    align: Align = "left",
    icon_color: str | None = None,
) -> None:
    """Text after an icon of its own height, if there is one."""
    if not icon:
        ui.text(text, box, style, color, align)
        return
    size = max(ICON, style.size)
    mark, words = _aligned(box, size + Space.S + ui.width(text, style), align).row(size, FILL)
    ui.icon(icon, mark, icon_color or color)
    ui.text(text, words, style, color)


def stat(ui: Ui, box: Box, icon: str, value: Text, color: str | None = None) -> None:
    """An icon and a large number."""
    mark, number = box.row(BIG_ICON, FILL, gap=Space.XS)
    ui.icon(icon, mark, color)
    ui.text(value, number, TITLE, color, "center")


def heading(
    ui: Ui, box: Box, title: Text, aside: Text = "", actions: Sequence[Action] = (), color: str | None = None
) -> None:
    """A title and a rule, with a remark and links at the right."""
    colors = ui.palette
    rest = links(ui, box, actions, ITALIC, colors.accent)
    name, rest = rest.row(ui.width(title, CAPS), FILL)
    rule, remark = rest.row(FILL, ui.width(aside, ITALIC))
    ui.text(title, name, CAPS, color or colors.accent)
    ui.text(aside, remark, ITALIC, colors.soft)
    if rule.w:
        ui.fill(rule.band(1), colors.line)


def keycap_width(ui: Ui, key: str) -> float:
    return _KEYCAP if len(key) == 1 else ui.width(key_label(key), _KEYCAP_STYLE) + Space.M


def keycap(ui: Ui, box: Box, key: str) -> None:
    """In the middle of the box."""
    cap = box.middle(keycap_width(ui, key), _KEYCAP)
    ui.plate(cap, None, ui.palette.line, 4)
    ui.text(key_label(key), cap, _KEYCAP_STYLE, ui.palette.soft, "center")


def badge_width(ui: Ui, text: Text) -> float:
    return max(ICON, ui.width(text, _KEYCAP_STYLE) + Space.M) if text else 0


def badge(ui: Ui, box: Box, text: Text) -> None:
    """A count on a small pill, in the middle of the box."""
    pill = box.middle(badge_width(ui, text), ICON)
    ui.plate(pill, ui.palette.accent, None, ICON)
    ui.text(text, pill, _KEYCAP_STYLE, ui.palette.ground, "center")


def tick(ui: Ui, center: Point, size: float, color: str) -> None:
    x, y = center
    ui.line([(x - size / 2, y), (x - size / 7, y + size / 2.8), (x + size / 2, y - size / 2.6)], color, 2)


def bar(ui: Ui, box: Box, share: float, color: str, trough: str | None = None) -> None:
    ui.plate(box, trough or ui.palette.well, None, box.h)
    if share > 0:
        with ui.clipped(box.cut_left(max(3, box.w * min(1, share)))[0]):
            ui.plate(box, color, None, box.h)


def pips(
    ui: Ui,
    box: Box,
    filled: int,
    count: int,
    color: str,
    *,
    square: bool = False,
    step: float = 24,
    choose: Callable[[int], Action] | None = None,
) -> None:
    """A track of circles or squares; a bar if they would be too small. `choose` gives a click on the nth."""
    step = min(step, box.w / max(1, count))
    if step < 9:
        bar(ui, box.band(Space.M), filled / max(1, count), color)
        return
    size = min(box.h, step * 0.74)
    radius = 3 if square else size
    empty_edge = mix(ui.palette.line, ui.palette.soft, 0.3)
    for index in range(count):
        cell = Box(box.x + index * step, box.y, step, box.h)
        pip = Box(cell.x, cell.center[1] - size / 2, size, size)
        fill = color if index < filled else None
        if choose and ui.control(cell, choose(index + 1), tab=False).hot:
            ui.plate(pip, fill, ui.palette.ink, radius, 2)
        else:
            ui.plate(pip, fill, fill or empty_edge, radius)
