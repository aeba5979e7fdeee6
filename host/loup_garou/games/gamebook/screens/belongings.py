"""The lower half of the sheet: the equipment, the bag, the companion and the counters."""

from ....core.messages import Text, grouped, msg
from ....core.sums import signed
from ....window.kit import (
    BOLD,
    BUTTON,
    CAPS,
    CHIP,
    FILL,
    ICON,
    ITALIC,
    LINE,
    STEPPER,
    TILE,
    Action,
    Box,
    Space,
    Stack,
    Ui,
    area,
    link,
    stepper,
)
from ..offers import Group, bag
from ..offers.sheet import for_counter
from ..rules.corrections import CorrectBagSize
from ..rules.skills import Effect
from ..rules.things import SLOTS, Counter, Item, Slot
from ..rules.wording import SLOT_LOOKS, companion_effects, item_effects, item_label
from . import icons, items
from .controls import Controls

COUNTERS_HEIGHT = LINE + CHIP + Space.M  # with one row of them
_BAG_ROW = 27
_USUAL_BAG = 10
_ROOMY_SLOT = 120
_SLOT_NAME = CAPS.at(12)


def draw(controls: Controls, stack: Stack) -> None:
    sheet = controls.sheet
    stack.heading(msg("Equipment"))
    for cell, slot in zip(stack.grid(len(SLOTS), 4, TILE - 2), SLOTS, strict=True):
        _draw_slot(controls, stack.ui, cell, slot)
    _draw_bag(controls, stack)
    _draw_companion(controls, stack.ui, stack.take(BUTTON))
    if sheet.counters:
        *changes, new = controls.actions(Group.COUNTER)
        stack.heading(msg("Counters"), "", new)
        cells = stack.grid(len(changes), 2, CHIP, Space.XS)
        for cell, counter, change in zip(cells, sheet.counters, changes, strict=True):
            _draw_counter(controls, stack.ui, cell, counter, change)


def _draw_slot(controls: Controls, ui: Ui, box: Box, slot: Slot) -> None:
    colors = ui.palette
    look = SLOT_LOOKS[slot]
    item = controls.sheet.worn(slot)
    action = items.item_menu(controls, item) if item else items.fill_slot(controls, slot)
    hot = ui.control(box, action, radius=6).hot
    if item or hot:
        ui.plate(box, colors.card, colors.soft, 6, 1 + hot)
    else:
        ui.plate(box, None, colors.line, 6)
    words = box.inset(Space.S, Space.XS)
    if box.w > _ROOMY_SLOT or not item:
        mark, words = words.row(LINE if box.w > _ROOMY_SLOT else ICON, FILL, gap=Space.XS + 2)
        ui.icon(look.icon, mark, colors.ink if item else colors.line)
    if not item:
        ui.text(look.name, words, _SLOT_NAME, colors.soft)
        return
    bonus = "/".join(signed(amount) for amount in (item.strength, item.defense) if amount)
    head, name = words.stack(FILL, FILL, gap=0)
    label, aside = head.row(FILL, min(head.w / 2, ui.width(bonus, BOLD)), gap=2)
    ui.text(look.name, label, _SLOT_NAME, colors.soft)
    ui.text(bonus, aside, BOLD, colors.accent, "right")
    ui.text(item.name, name, BOLD)


def _draw_bag(controls: Controls, stack: Stack) -> None:
    ui = stack.ui
    sheet = controls.sheet
    fullness = msg("{carried} of {size}", carried=len(sheet.bag), size=sheet.bag_size)
    resize = controls.only(Group.NUMBER, CorrectBagSize)
    thief = sheet.skills_with(Effect.OPEN_CHESTS)
    chests = msg("{skill}: locked chests open", skill=thief[0].name) if thief else ""
    stack.heading(msg("Bag"), chests, resize._replace(label=fullness, id=resize.name))
    places = min(sheet.bag_size, max(_USUAL_BAG, len(sheet.bag) + 1))
    rows = max(1, (places + 1) // 2)
    columns = stack.row(rows * _BAG_ROW, FILL, FILL, gap=Space.L)
    cells = [cell for column in columns for cell in column.grid(rows, 1, _BAG_ROW, 0)]
    for index, cell in enumerate(cells[: sheet.bag_size]):
        if not stack.near(cell):
            continue
        rule, line = cell.cut_bottom(1)
        ui.fill(rule, ui.palette.line)
        if index < len(sheet.bag):
            _draw_item(controls, ui, line, sheet.bag[index])
        elif index == len(sheet.bag):
            take = items.take(controls)
            link(ui, line.inset(Space.XS, 0), take, ITALIC, ui.palette.soft, text=msg("+ Take an item"))


def _quickest(controls: Controls, item: Item) -> tuple[Action, Text, Text] | None:
    """What the item is for, with its words in full and in short."""
    offer = bag.quickest_for(controls.sheet, item)
    if not offer:
        return None
    action = controls.action(controls.with_reason(offer))._replace(hint=offer.detail)
    if not item.is_usable:
        return action, msg("Equip"), msg("Equip")
    return action, msg("Use: {effects}", effects=item_effects(item)), msg("Use")


def _draw_item(controls: Controls, ui: Ui, box: Box, item: Item) -> None:
    label = item_label(item)
    quickest = controls.controller.cached((_quickest, item), lambda: _quickest(controls, item))
    action, in_full, in_short = quickest or (None, "", "")
    words = in_full if ui.width(label) + Space.XL + ui.width(in_full, ITALIC) <= box.w else in_short
    name, offer = box.row(FILL, ui.width(words, ITALIC))
    area(ui, name, items.item_menu(controls, item))
    ui.text(label, name.inset(Space.XS, 0))
    if action:
        link(ui, offer, action, ITALIC, ui.palette.accent, text=words)


def _draw_companion(controls: Controls, ui: Ui, box: Box) -> None:
    colors = ui.palette
    friend = controls.sheet.companion
    action = items.companion(controls)
    area(ui, box.inset(-Space.XS, 0), action)
    mark, label, rest = box.row(CHIP, ui.width(action.label, CAPS), FILL, gap=Space.M)
    ui.text(action.label, label, CAPS, colors.soft)
    if not friend:
        ui.icon("paw-print", mark, colors.line)
        ui.text(msg("none yet"), rest, ITALIC, colors.soft)
        return
    effects = companion_effects(friend)
    room = max(rest.w / 2, rest.w - ui.width(effects, ITALIC) - Space.M)
    name, about = rest.row(min(room, ui.width(friend.name, BOLD)), FILL, gap=Space.M)
    ui.icon(icons.creature(friend.name, "paw-print"), mark)
    ui.text(friend.name, name, BOLD)
    ui.text(effects, about, ITALIC, colors.soft)


def _draw_counter(controls: Controls, ui: Ui, box: Box, counter: Counter, change: Action) -> None:
    more, less = controls.tried(for_counter(counter)[:2])
    value = grouped(counter.number)
    words, buttons, _ = box.row(FILL, STEPPER, Space.XS, gap=Space.XS)
    area(ui, words, change)
    name, number = words.inset(Space.XS, 0).row(FILL, ui.width(value, BOLD))
    ui.text(counter.name, name)
    ui.text(value, number, BOLD)
    stepper(ui, buttons.inset(0, 2), less, more)
