"""Fetishes and talens."""

from functools import partial

from ....window.kit import Action, Choices, Dialog, Stack
from ..offers import items as offers
from ..offers import scene, sheet
from ..rules import gifts, items, reminders
from ..rules.character import Effect, Gift, Item
from ..rules.design import Design
from ..rules.english import capital
from ..rules.items import Gain
from .controls import Troupe, action, offers_menu, only_or_menu, ruled, whose


def draw(troupe: Troupe, stack: Stack) -> None:
    world = troupe.state
    character = world.character
    stack.title("Fetishes and Talens", _catalogue(troupe), whose(world))
    if character.effects:
        stack.heading("At Work")
        for effect in character.effects:
            shut_out = f"shut out: {', '.join(effect.barred)}" if effect.barred else ""
            stack.line(reminders.lasting(world, effect), shut_out, partial(_at_work, troupe, effect))
        stack.skip()
    stack.heading("Carried")
    for item in character.items:
        design = world.design(item.design)
        status = capital(items.status(world, item))
        stack.entry(design.icon, design.name, design.rating, status, design.text, partial(_item, troupe, item))
    if not character.items:
        stack.note("Nothing yet. Gain shows the chapter's fetishes and talens, and takes the troupe's own.")
    stack.heading("Used on You")
    stack.buttons(offers_menu(troupe, "Caught in the Sands of Sleep", lambda _: [scene.SANDS], icon="powder-bag"))


def _catalogue(troupe: Troupe) -> Action:
    ui = troupe.ui

    def gain(design: Design) -> Action:
        return dialog.closing(ui, action(troupe, offers.gain(design)))

    def body(stack: Stack) -> None:
        stack.buttons(dialog.closing(ui, action(troupe, offers.GAIN_OWN)))
        for design in sorted(troupe.state.catalogue, key=lambda design: design.name.casefold()):
            stack.entry(design.icon, design.name, design.rating, "", design.text, partial(gain, design))

    dialog = Dialog("Gain a fetish or talen", body, 640)
    return Action("Gain", partial(ui.open, dialog), Gain.ruled_out(troupe.state), hint="A fetish or talen")


def usable(troupe: Troupe) -> Choices:
    """Each item, each power at work that leads to more, and each Gift, for a menu."""
    world = troupe.state
    character = world.character
    working = [effect for effect in character.effects if offers.follow_ups(world, world.design(effect.design))]
    return ruled(
        [_item(troupe, item) for item in character.items],
        [_at_work(troupe, effect) for effect in working],
        [_gift(troupe, gift) for gift in character.gifts],
        [_catalogue(troupe)],
    )


def _gift(troupe: Troupe, gift: Gift) -> Action:
    use = only_or_menu(troupe, gift.name, sheet.uses_of(troupe.state, gift), icon="magic-swirl")
    return use._replace(hint=gifts.described(troupe.state.character, gift))


def _at_work(troupe: Troupe, effect: Effect) -> Action:
    design = troupe.state.design(effect.design)
    label = reminders.lasting(troupe.state, effect)
    return offers_menu(
        troupe, label, lambda world: [offers.follow_ups(world, design)], design.name, design.text, design.icon
    )


def _item(troupe: Troupe, item: Item) -> Action:
    design = troupe.state.design(item.design)
    return offers_menu(
        troupe,
        design.name,
        lambda world: [offers.uses(world, item), offers.corrections(world, item)],
        note=f"{design.rating}: {items.status(troupe.state, item)}.",
        icon=design.icon,
    )
