"""The top bar's trail: the last panels, as many as fit, and then the one being read."""

from ....core.messages import msg
from ....window.kit import BODY, FILL, ITALIC, LARGE, TILE, Action, Box, Space, Ui, link
from ..offers import Group
from ..rules import trail
from ..rules.trail import GoBack, TurnTo
from .controls import Controls

_LONGEST = 6
_BACK = msg("‹ Back")


def _steps(controls: Controls) -> list[tuple[str, Action]]:
    """Each panel's number, and the way back to it."""
    controller = controls.controller
    hint = msg("Turn to this panel again")
    return [
        (str(panel), controller.untried(msg("Panel {panel}", panel=panel), trail.Jump(panel=panel), hint=hint))
        for panel in trail.recent(controller.situation, _LONGEST)
    ]


def draw_trail(controls: Controls, ui: Ui, box: Box) -> None:
    colors = ui.palette
    steps = controls.controller.cached(_steps, lambda: _steps(controls))
    go = controls.only(Group.TRAVEL, TurnTo)
    go_label = msg("Go to panel…")
    if not steps:
        link(ui, box.inset(Space.S, 0), go, ITALIC, colors.soft, "right", text=go_label)
        return
    *earlier, (present, _) = steps
    frame_width = max(TILE, ui.width(present, LARGE) + Space.XL)
    back_width = ui.width(_BACK) + Space.S
    if back_width + frame_width + ui.width(go_label, ITALIC) + Space.XL > box.w:
        go_label = msg("Go…")
    rest, frame, go_cell = box.row(FILL, frame_width, ui.width(go_label, ITALIC) + Space.S)
    widths = [ui.width(panel) + Space.L for panel, _ in earlier]
    while widths and back_width + sum(widths) > rest.w:
        del widths[0], earlier[0]
    _, back_cell, *cells = rest.row(FILL, back_width, *widths, gap=0)
    link(ui, back_cell, controls.only(Group.TRAVEL, GoBack), BODY, colors.soft, text=_BACK)
    for cell, (panel, turn) in zip(cells, earlier, strict=True):
        arrow, number = cell.cut_right(Space.L)
        link(ui, number, turn, BODY, colors.soft, text=panel)
        ui.text("›", arrow, BODY, colors.soft, "center")
    ui.plate(frame, None, colors.accent, width=1.5)
    ui.text(present, frame, LARGE, align="center")
    link(ui, go_cell, go, ITALIC, colors.soft, text=go_label)
