"""The character sheet. Whatever is written on it can be pressed."""

from functools import partial

from ....core.lines import Cue
from ....core.messages import Text, grouped, msg
from ....core.sums import Change, Sum
from ....window.kit import (
    BIG_ICON,
    BOLD,
    CAPS,
    FILL,
    ICON,
    ITALIC,
    LINE,
    SMALL,
    STEPPER,
    TITLE,
    Action,
    Box,
    Space,
    Stack,
    Ui,
    area,
    link,
    mix,
    pips,
    stepper,
)
from .. import text
from ..offers import Group
from ..rules import corrections
from ..rules.corrections import Correction
from ..rules.growth import CountSquares
from ..rules.runs import Retitle
from ..rules.sheet import LEVELS, TRACK, Sheet
from ..rules.wording import DEFENSE, GOLD_PIECES, STRENGTH, WOLF_WARNING
from . import belongings
from .controls import Controls

_GOLD = "#a87b1f"
_FIGURE = 80  # wide: an icon and a great number
_HOP = 28
_PARTS = 8
_NATURAL_HEIGHT = 618  # with ten places in the bag, and nothing between the parts


class SheetPage:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.controller = controls.controller

    def draw(self, stack: Stack) -> None:
        sheet = self.controls.sheet
        colors = stack.ui.palette
        extras = LINE * (sheet.form == "wolf") + belongings.COUNTERS_HEIGHT * bool(sheet.counters)
        spare = stack.box.h - _NATURAL_HEIGHT - extras
        stack.gap = min(Space.XL, max(1, spare / (_PARTS - 1)))
        self._head(stack, sheet)
        self._flash_if_hurt(stack)
        self._pool(stack, corrections.CorrectHp, colors.bad, self._hop(Cue.HURT, Cue.HEAL))
        self._pool(stack, corrections.CorrectMp, colors.magic, self._hop(Cue.SPELL))
        self._experience(stack, sheet)
        left, right = stack.row(CAPS.leading + 2 * ITALIC.leading, FILL, FILL, gap=Space.L)
        self._attribute(stack.ui, left, STRENGTH, corrections.CorrectStrength, sheet.strength)
        self._attribute(stack.ui, right, DEFENSE, corrections.CorrectDefense, sheet.defense)
        belongings.draw(self.controls, stack)

    def _head(self, stack: Stack, sheet: Sheet) -> None:
        ui = stack.ui
        gold = grouped(sheet.gold)
        coins_and_gold = BIG_ICON + Space.S + ui.width(gold, TITLE)
        purse_width = max(coins_and_gold, ui.width(GOLD_PIECES, SMALL)) + Space.L
        is_wolf = sheet.form == "wolf"
        head = stack.take(TITLE.leading + LINE + LINE * is_wolf)
        head, warning = head.cut_top(TITLE.leading + LINE)
        words, purse = head.row(FILL, purse_width, gap=Space.M)
        name, standing = words.cut_top(TITLE.leading)
        link(ui, name, self.controls.only(Group.RUN, Retitle), TITLE, text=sheet.name)
        ui.text(text.standing(sheet), standing, ITALIC, ui.palette.soft)
        area(ui, purse, self.controls.only(Group.NUMBER, corrections.CorrectGold))
        figure, caption = purse.cut_top(TITLE.leading)
        coins, amount = figure.middle(coins_and_gold, figure.h).row(BIG_ICON, FILL)
        ui.icon("two-coins", coins.moved(0, self._hop(Cue.GOLD)), _GOLD)
        ui.text(gold, amount, TITLE)
        ui.text(GOLD_PIECES, caption, SMALL, ui.palette.soft, "center")
        if is_wolf:
            ui.text(WOLF_WARNING, warning, ITALIC, ui.palette.accent)

    def _hop(self, *cues: Cue) -> float:
        """How far an icon is off the ground, while one of these cues plays."""
        shares = (self.controller.animations.progress(cue, 0.45) for cue in cues)
        share = next(filter(None, shares), 0)
        return -_HOP * share * (1 - share)

    def _flash_if_hurt(self, stack: Stack) -> None:
        share = self.controller.animations.progress(Cue.HURT)
        if share is not None:
            ui = stack.ui
            color = mix(ui.palette.bad, ui.palette.ground, round(share, 1))
            ui.plate(stack.rest.strip(0, 2 * LINE).inset(-Space.XS, -1), None, color, width=3)

    # Tracks

    def _track(self, stack: Stack, kind: type[Correction], color: str, hop: float) -> tuple[Box, Box]:
        """The icon, number and name of a track. Returns the room beside the name, and the room for its pips."""
        ui = stack.ui
        action = self.controls.only(Group.NUMBER, kind)
        figure, rest = stack.row(2 * LINE + Space.XS, _FIGURE, FILL)
        area(ui, figure.inset(-Space.XS, 0), action)
        _draw_figure(ui, figure, action.icon, kind.present(self.controller.state), color, hop)
        label, track, _ = rest.stack(LINE, LINE, Space.XS, gap=0)
        name, beside = label.row(ui.width(action.label, CAPS), FILL)
        ui.text(action.label, name, CAPS, ui.palette.soft)
        return beside, track.band(ICON)

    def _pool(self, stack: Stack, kind: type[Correction], color: str, hop: float) -> None:
        controller = self.controller
        sheet = controller.state
        beside, track = self._track(stack, kind, color, hop)
        less = controller.move(msg("{what} −1", what=kind.label), kind(change=Change(-1, relative=True)))
        more = controller.move(msg("{what} +1", what=kind.label), kind(change=Change(1, relative=True)))
        stepper(stack.ui, beside.cut_right(STEPPER)[0].inset(0, 1), less, more)
        settings = controller.cached((SheetPage, kind), partial(self._settings, kind))
        step = track.w / TRACK
        pips(stack.ui, track, kind.present(sheet), sheet.maximum, color, step=step, choose=settings.__getitem__)

    def _settings(self, kind: type[Correction]) -> dict[int, Action]:
        controller = self.controller
        return {
            count: controller.untried(
                msg("Set {what} to {count}", what=kind.label, count=count),
                kind(change=Change(count, relative=False)),
                hint=msg("Set to {count}", count=count),
            )
            for count in range(1, controller.state.maximum + 1)
        }

    def _experience(self, stack: Stack, sheet: Sheet) -> None:
        ui = stack.ui
        xp, squares = sheet.progress
        beside, track = self._track(stack, corrections.CorrectXp, ui.palette.soft, self._hop(Cue.LEVEL))
        count = self.controls.only(Group.RUN, CountSquares)
        if squares:
            link(ui, beside, count, ITALIC, ui.palette.soft, "right", text=text.next_level(sheet))
            pips(ui, track, xp, squares, ui.palette.ink, square=True, step=ICON)
        else:
            color = ui.palette.accent if sheet.squares_needed else ui.palette.soft
            all_counted = len(sheet.squares) == LEVELS
            words = msg("Every square is filled.") if all_counted else msg("Click to give your sheet's XP squares.")
            link(ui, track, count, ITALIC, color, text=words)

    def _attribute(self, ui: Ui, box: Box, name: Text, kind: type[Correction], parts: Sum) -> None:
        action = self.controls.only(Group.NUMBER, kind)
        area(ui, box.inset(-Space.XS, 0), action._replace(hint=f"{parts} = {parts.total}"))
        figure, words = box.row(_FIGURE, FILL)
        _draw_figure(ui, figure, action.icon, parts.total, ui.palette.ink)
        height = ui.height(str(parts), words.w, ITALIC, most=2)
        label, sum_of_parts = words.band(CAPS.leading + height).cut_top(CAPS.leading)
        ui.text(name, label, CAPS, ui.palette.soft)
        ui.paragraph(str(parts), sum_of_parts, ITALIC, ui.palette.soft, most=2)


def _draw_figure(ui: Ui, box: Box, icon: str, value: int, color: str, hop: float = 0) -> None:
    mark, number = box.row(BIG_ICON, FILL, gap=Space.XS)
    ui.icon(icon, mark.moved(0, hop), color)
    ui.text(str(value), number, TITLE if value < 1000 else BOLD, color, "center")
