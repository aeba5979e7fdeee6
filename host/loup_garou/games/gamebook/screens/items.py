"""The menus of items and equipment slots, and the companion's form."""

from functools import partial

from ....core.messages import joined, msg
from ....core.offers import Unfilled
from ....window.kit import Action, Choices, Menu, menu, numbered
from ..offers import Group, bag
from ..rules.items import Take
from ..rules.things import SLOTS, Item, Slot
from ..rules.wording import SLOT_LOOKS, item_effects, item_label
from .controls import Controls
from .forms import ask


def take(controls: Controls) -> Action:
    return controls.only(Group.STORY, Take)._replace(label=msg("Take an item"))


def item_menu(controls: Controls, item: Item) -> Action:
    return controls.controller.cached((item_menu, item), lambda: _item_menu(controls, item))


def _item_menu(controls: Controls, item: Item) -> Action:
    def choices() -> Choices:
        return numbered(controls.tried(bag.for_item(controls.sheet, item)))

    slot = SLOT_LOOKS[item.slot].name if item.slot else ""
    facts = joined(filter(None, [slot, item_effects(item)]), " · ")
    return menu(controls.ui, item.name, choices, item_label(item), facts, hint=facts)


def fill_slot(controls: Controls, slot: Slot) -> Action:
    name = SLOT_LOOKS[slot].name

    def choices() -> list[Action]:
        return controls.tried(bag.for_slot(controls.sheet, slot))

    def choose() -> None:
        first, *others = choices()
        if others:
            controls.ui.open(Menu(name, lambda: numbered(choices())))
        else:
            first.run()

    label = msg("{slot} slot", slot=name)
    return Action(label, choose, take(controls).why_not, hint=msg("Equip something here"))


def wear(controls: Controls) -> Action:
    """A key, the slot's digit, and then the new item's form."""

    def new_item(slot: Slot) -> Action:
        look = SLOT_LOOKS[slot]
        return controls.tried(bag.for_slot(controls.sheet, slot))[-1]._replace(label=look.name, icon=look.icon)

    def choices() -> Choices:
        return numbered([new_item(slot) for slot in SLOTS])

    title = msg("Where does the new item go?")
    hint = msg("Take a new weapon or something to wear, and put it on")
    why_not = take(controls).why_not
    return menu(controls.ui, msg("Gear"), choices, title, why_not=why_not, key="W", hint=hint, icon="breastplate")


def companion(controls: Controls) -> Action:
    change, *release = controls.offers(Group.COMPANION)
    action = controls.action(change)
    if isinstance(change.command, Unfilled):
        others = map(controls.action, release)
        return action._replace(run=partial(ask, controls.controller, change.label, change.command, *others))
    return action
