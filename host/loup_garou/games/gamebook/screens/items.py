"""What can be done with items and the companion."""

from collections.abc import Mapping

from msgspec.structs import asdict

from ...rules.gamebook.items import effects
from ...rules.gamebook.sheet import Item, Sheet, Slot
from ...table.grammar import command
from ..kit.dialogs import Menu
from ..kit.form import Form
from ..kit.ui import Action
from ..play import Play, input_for
from .looks import SLOT_ICONS

_NUMBERS = ("strength", "defense", "hp", "mp")
_LABELS = {"hp": "HP on use", "mp": "MP on use", "price": "Price, if it is bought", "equipped": "Equip it now"}


def take(play: Play[Sheet], slot: Slot | None = None) -> Action:
    """Take an item or, given a price, buy it. For a slot, it goes straight on."""

    def submit(values: Mapping[str, str]) -> str | None:
        return play.submit(command("buy" if "price" in values else "take", **values))

    def ask() -> None:
        params = {param.name: param for param in play.table.verbs["buy"].params}
        filled = {"slot": slot, "equipped": True} if slot else {}
        inputs = [
            input_for(params[name], filled.get(name), _LABELS.get(name, ""))._replace(required=name == "name")
            for name in ("name", *_NUMBERS, "price", "slot", "equipped")
        ]
        Form("Take or buy an item", inputs, submit, "Take").show(play.ui)

    return Action("Take an item", ask, play.ruled_out("take"), "" if slot else "T", icon="swap-bag")


def equip(play: Play[Sheet], item: Item) -> Action:
    if item.slot:
        return play.move("Equip", command("equip", id=item.id), icon=SLOT_ICONS[item.slot])
    return play.form("Equip", "equip", title=f"Equip {item.name}", fixed={"id": item.id}, only=["slot"], icon="gloves")


def use(play: Play[Sheet], item: Item) -> Action:
    return play.move("Use", command("use", id=item.id), icon="hearts")


def quickest(play: Play[Sheet], item: Item) -> Action | None:
    """The one thing that an item in the bag is for, if that is plain."""
    if item.hp or item.mp:
        return use(play, item)._replace(label=f"Use {item.name}", hint=effects(item))
    return equip(play, item)._replace(label=f"Equip {item.name}", hint=effects(item)) if item.slot else None


def item_menu(play: Play[Sheet], item: Item) -> Action:
    def actions() -> list[Action | None]:
        this, worn = {"id": item.id}, item in play.table.state.equipment
        facts = {name: value for name, value in asdict(item).items() if value}
        return [
            play.move("Unequip", command("unequip", id=item.id), icon="swap-bag") if worn else equip(play, item),
            use(play, item),
            play.form("Sell", "sell", title=f"Sell {item.name}", fixed=this, only=["price"], icon="two-coins"),
            play.move("Drop", command("drop", id=item.id), icon="trash-can"),
            play.form(
                "Correct",
                "item",
                title=f"Correct {item.name}",
                fixed=this,
                values={**facts, "rename": item.name},
                blanks=dict.fromkeys(_NUMBERS, 0),
                only=["rename", *_NUMBERS, "slot"],
                labels={**_LABELS, "rename": "Name"},
                icon="quill-ink",
            ),
        ]

    facts = " · ".join(filter(None, [item.slot and item.slot.capitalize(), effects(item)]))
    return Action(item.name, lambda: play.ui.open(Menu(item.name, actions, facts)), hint=facts)


def fill_slot(play: Play[Sheet], slot: Slot) -> Action:
    def fitting() -> list[Item]:
        return [item for item in play.table.state.bag if item.slot == slot]

    def actions() -> list[Action | None]:
        return [*(equip(play, item)._replace(label=f"Equip {item.name}") for item in fitting()), take(play, slot)]

    def ask() -> None:
        if fitting():
            play.ui.open(Menu(slot.capitalize(), actions))
        else:
            take(play, slot).run()

    return Action(f"{slot.capitalize()} slot", ask, play.ruled_out("equip"), hint="Equip something here")


def companion(play: Play[Sheet]) -> Action:
    present = play.table.state.companion
    return play.form(
        "Companion",
        "companion",
        values={name: value for name, value in asdict(present).items() if value} if present else {},
        only=["name", "bonus", "strength", "defense", "price", "needs"],
        labels={"bonus": "Bonus, in words", "needs": "Faces needed, as in 4-6, if the book asks for a spin"},
        others=[play.move("Release", command("release"))] if present else [],
        hint="Change or release the companion" if present else "Gain a companion",
    )
